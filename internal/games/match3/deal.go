package match3

import (
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/games/match3/levels"
	"gamebox/internal/sim"
)

const (
	// How much later each row and each column of a new board drops in, as height.
	dropStagger = CellUnits / 2

	// About one order in six of a full board will do. After so many, the tiles change their kinds instead.
	shuffleTries = 64
)

// newBoard deals a board with no match and at least one move, and holds it above its cells.
func newBoard(level *levels.Level, random *sim.Random) Board {
	b := Board{Open: level.Open, Ice: level.Ice, shuffles: sim.Random(random.Next())}
	for x := range b.refills {
		b.refills[x] = sim.Random(random.Next())
	}
	for cell := range b.Open.Each() {
		x, y := grid.XY(cell)
		t := b.newTile(grid.Red)
		t.Phase, t.Lift = Falling, int16(grid.Size*CellUnits+(x+grid.Size-1-y)*dropStagger)
		t.become(level.Specials[cell])
		b.Tiles[cell] = t
	}
	b.deal(level.Kinds)
	return b
}

// deal gives every tile but the rainbows a kind, so that none match and there is a move.
func (b *Board) deal(count int) {
	var kinds [grid.Kinds]grid.Set
	room := b.Open.Room()
	opening := b.Open.Opening(room.Nth(b.shuffles.Below(room.Count())))
	planted := grid.Kind(b.shuffles.Below(count))
	kinds[planted] = opening
	for cell := range b.Open.Each() {
		switch t := &b.Tiles[cell]; {
		case t.Special == grid.Rainbow: // in the opening, it is a move by itself
		case opening.Has(cell):
			t.Kind = planted
		default:
			t.Kind = quietKind(kinds[:count], cell, &b.shuffles)
			kinds[t.Kind] |= grid.Only(cell)
		}
	}
}

// shuffle rearranges a board that has no move.
func (p *play) shuffle() {
	var cells [grid.Cells]int
	count := 0
	for cell := range p.Open.Each() {
		p.Tiles[cell].From, cells[count] = uint8(cell), cell
		count++
	}
	playable := false
	for try := 0; try < shuffleTries && !playable; try++ {
		for i, cell := range cells[:count] {
			other := cells[p.shuffles.Below(i+1)]
			p.Tiles[cell], p.Tiles[other] = p.Tiles[other], p.Tiles[cell]
		}
		v := p.survey()
		playable = v.matches() == 0 && v.swaps(p.Open).Any()
	}
	if !playable {
		p.deal(p.state.Level.Kinds)
	}
	for _, cell := range cells[:count] {
		p.Tiles[cell].enter(Shuffling)
	}
	p.emit(Shuffled, Happening{})
}
