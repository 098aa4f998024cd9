package match3

import (
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/sim"
)

// From this depth on, new tiles make no match of their own, so that even a cascade of four kinds runs out.
const calmCascade = 12

// stack is the last falling tile moved in a column, going up it.
type stack struct {
	top, speed int // its top edge, in units down the board
	found      bool
	landed     bool // a tile of the column has landed in this tick
}

func top(cell int, t *Tile) int { return cell/grid.Size*CellUnits - int(t.Lift) }

// drop moves a falling tile, which never runs into the one below it.
func (p *play) drop(cell int, below *stack) {
	t := &p.Tiles[cell]
	speed := min(int(t.Speed)+p.rules.Tile.Gravity, p.rules.Tile.TopSpeed)
	way := min(speed, int(t.Lift))
	if room := below.top - CellUnits - top(cell, t); below.found && room < way {
		way, speed = max(room, 0), min(speed, below.speed)
	}
	t.Lift, t.Speed, t.Age = t.Lift-int16(way), int16(speed), min(t.Age, 254)+1
	below.top, below.speed, below.found = top(cell, t), speed, true
	if t.Lift > 0 {
		return
	}
	t.enter(Landed)
	p.stirred = true
	if !below.landed {
		below.landed = true
		p.emit(TileLanded, Happening{Cell: cell, Amount: speed})
	}
}

// fall sends tiles down into the empty cells, and new ones after them.
func (p *play) fall(empty grid.Set) {
	for empty != 0 {
		column := grid.Column(empty.First())
		p.fallColumn(column.First())
		empty &^= column
	}
}

// fallColumn works upward. A tile that is busy stays where it is, and holds up those above it.
func (p *play) fallColumn(x int) {
	var gaps [grid.Size]int // the empty cells that can be reached from above are gaps[first:end], lowest first
	first, end, depth, highest := 0, 0, uint8(0), 0
	for cell := grid.At(x, grid.Size-1); cell >= 0; cell -= grid.Size {
		t := &p.Tiles[cell]
		if !p.Open.Has(cell) {
			continue
		}
		highest = min(highest, top(cell, t))
		switch {
		case t.Phase == Empty:
			depth = max(depth, t.Cascade)
		case !t.loose():
			first, depth = end, 0
			continue
		case first == end:
			continue
		default:
			p.lower(*t, top(cell, t), gaps[first], depth)
			*t = Tile{Cascade: depth}
			first++
		}
		gaps[end] = cell
		end++
	}
	for _, cell := range gaps[first:end] {
		highest -= CellUnits
		p.lower(p.newTile(p.refill(cell, depth)), highest, cell, depth)
	}
}

// lower puts a tile in a cell, to fall there from where its top edge is.
func (p *play) lower(t Tile, from, cell int, depth uint8) {
	if t.Phase != Falling {
		t.enter(Falling)
		t.Speed = 0
	}
	t.Lift, t.Cascade = int16(cell/grid.Size*CellUnits-from), max(t.Cascade, depth)
	p.Tiles[cell], p.stirred = t, true
}

func (p *play) refill(cell int, depth uint8) grid.Kind {
	random, kinds := &p.refills[cell%grid.Size], p.state.Level.Kinds
	switch {
	case p.imagined:
		return grid.NoKind
	case depth < calmCascade:
		return grid.Kind(random.Below(kinds))
	}
	v := p.survey()
	return quietKind(v.kinds[:kinds], cell, random)
}

// quietKind draws a kind that would be in no line in a cell, given where each kind is.
func quietKind(kinds []grid.Set, cell int, random *sim.Random) grid.Kind {
	var quiet grid.Set // of kinds, not cells
	for kind, cells := range kinds {
		if !(cells | grid.Only(cell)).Lines().Has(cell) {
			quiet |= grid.Only(kind)
		}
	}
	return grid.Kind(quiet.Nth(random.Below(quiet.Count())))
}

func (b *Board) newTile(kind grid.Kind) Tile {
	for taken := true; taken; {
		b.lastID++
		taken = b.lastID == 0
		for cell := range b.Tiles { // a tile in a corner can outlast the count
			taken = taken || b.Tiles[cell].ID == b.lastID
		}
	}
	return Tile{ID: b.lastID, Kind: kind}
}
