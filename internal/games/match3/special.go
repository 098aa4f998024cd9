package match3

import "gamebox/internal/games/match3/grid"

// specials gives each special the feat of making it and the shape that it clears.
var specials = [grid.Specials]struct {
	feat  feat
	shape Shape
}{
	grid.RowClearer:    {madeLine, RowSweep},
	grid.ColumnClearer: {madeLine, ColumnSweep},
	grid.Bomb:          {madeBomb, Blast},
	grid.Rainbow:       {madeRainbow, KindSweep},
}

// pairings is what two specials clear when they are swapped, the lesser one first.
var pairings = [grid.Specials][grid.Specials]Shape{
	grid.Plain:         {grid.Rainbow: KindSweep},
	grid.RowClearer:    {NoShape, Cross, Cross, WideCross, KindSweep},
	grid.ColumnClearer: {grid.ColumnClearer: Cross, WideCross, KindSweep},
	grid.Bomb:          {grid.Bomb: BigBlast, KindSweep},
	grid.Rainbow:       {grid.Rainbow: BoardSweep},
}

// around is the cells that a shape covers from one. A KindSweep has none of its own.
func (shape Shape) around(cell int) grid.Set {
	switch shape {
	case RowSweep:
		return grid.Row(cell)
	case ColumnSweep:
		return grid.Column(cell)
	case Blast:
		return grid.Only(cell).Grown()
	case Cross:
		return grid.Row(cell) | grid.Column(cell)
	case WideCross:
		return Cross.around(cell).Grown()
	case BigBlast:
		return Blast.around(cell).Grown()
	case BoardSweep:
		return grid.All
	}
	return 0
}

// setOff fires a special by itself. A rainbow that was not swapped takes the commonest kind.
func (p *play) setOff(cell int) {
	t := &p.Tiles[cell]
	sweep := Sweep{Shape: specials[t.Special].shape, Cell: uint8(cell), Kind: t.Kind, Depth: t.Cascade}
	if sweep.Cells = sweep.Shape.around(cell); sweep.Shape == KindSweep {
		v := p.survey()
		for kind, cells := range v.kinds[:grid.Kinds] {
			if cells.Count() > sweep.Cells.Count() {
				sweep.Kind, sweep.Cells = grid.Kind(kind), cells
			}
		}
	}
	p.sweep(sweep, 0)
}

// combine fires two swapped tiles together, if they are a pairing. The picked one is in cell.
func (p *play) combine(cell, other int) bool {
	lesser, greater := other, cell
	if p.Tiles[lesser].Special > p.Tiles[greater].Special {
		lesser, greater = greater, lesser
	}
	partner := p.Tiles[lesser]
	shape := pairings[partner.Special][p.Tiles[greater].Special]
	if shape == NoShape {
		return false
	}
	sweep := Sweep{Shape: shape, Cell: uint8(cell), Kind: partner.Kind, Depth: 1, Cells: shape.around(cell)}
	points := p.spend(greater)
	if shape == KindSweep {
		sweep.Cell, sweep.Cells = uint8(greater), p.survey().kinds[partner.Kind]
		p.spread(partner.Special, sweep.Cells)
	} else {
		points += p.spend(lesser)
	}
	if partner.Special != grid.Plain {
		points += p.achieve(pairedSpecials, cell)
	}
	p.sweep(sweep, points)
	return true
}

// spend pops a special without setting it off, and returns the tile's points.
func (p *play) spend(cell int) int {
	p.Tiles[cell].spent = true
	p.pop(cell, 1)
	return p.rules.Points.Tile
}

// spread gives a special to the plain tiles in some cells. Line clearers take turns to lie across and upright.
func (p *play) spread(special grid.Special, cells grid.Set) {
	turned := [grid.Specials]grid.Special{
		grid.RowClearer: grid.ColumnClearer, grid.ColumnClearer: grid.RowClearer, grid.Bomb: grid.Bomb,
	}
	for cell := range cells.Each() {
		if t := &p.Tiles[cell]; t.Special == grid.Plain {
			special = turned[special]
			t.Special = special
		}
	}
}

// sweep lights the fuse of every tile that it covers, and scores them with some points besides.
// A special that is still forming is spared.
func (p *play) sweep(sweep Sweep, points int) {
	sweep.Cells &= p.Open
	for cell := range sweep.Cells.Each() {
		if t := &p.Tiles[cell]; t.Fuse == 0 && t.Phase >= Idle && t.Phase <= Returning {
			t.Fuse, t.Cascade = uint8(1+p.rules.SweepTicks(&sweep, cell)), sweep.Depth
			points += p.rules.Points.Tile
		}
	}
	p.stirred = true
	for i := range p.Sweeps {
		if p.Sweeps[i].Shape == NoShape {
			p.Sweeps[i] = sweep
			p.sweeping++
			break
		}
	}
	depth := int(sweep.Depth)
	p.emit(Swept, Happening{
		Cell: int(sweep.Cell), Shape: sweep.Shape, Kind: sweep.Kind, Cascade: depth, Amount: p.award(points, depth),
	})
}

func (p *play) ageSweeps() {
	for i := 0; i < MaxSweeps && p.sweeping > 0; i++ {
		sweep := &p.Sweeps[i]
		if sweep.Shape == NoShape {
			continue
		}
		reach := 0
		for cell := range sweep.Cells.Each() {
			reach = max(reach, p.rules.SweepTicks(sweep, cell))
		}
		if sweep.Age++; int(sweep.Age) >= reach+p.rules.Tile.PopTicks {
			*sweep = Sweep{}
			p.sweeping--
		}
	}
}
