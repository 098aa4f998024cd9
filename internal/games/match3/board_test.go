package match3

import (
	"strings"
	"testing"

	"gamebox/internal/games/match3/grid"
	"gamebox/internal/sim"
	"gamebox/internal/sim/simtest"
)

var game = NewGame(nil)

// table is a match under test, with everything that has happened in it.
type table struct {
	*State
	t   testing.TB
	log sim.Events
}

// begin plays a match up to its first swap.
func begin(t testing.TB, options sim.Options) *table {
	t.Helper()
	g := &table{State: simtest.Start[*State](t, game, options), t: t}
	g.until("play begins", func() bool { return g.Phase == Playing && g.settled() })
	return g
}

func puzzle(t testing.TB, text string) sim.Options {
	t.Helper()
	all, err := game.ReadLevels(text)
	if err != nil {
		t.Fatal(err)
	}
	return sim.Options{Mode: Puzzle, Levels: all}
}

func rule(key string, value int) []sim.RuleLine { return []sim.RuleLine{{Key: key, Value: value}} }

// drawn begins a zen game on a board drawn as for draw.
func drawn(t testing.TB, rows ...string) *table {
	t.Helper()
	return begin(t, sim.Options{Mode: Zen}).draw(0, rows...)
}

// draw sets a board's top left corner. r and y are red and yellow; - | * are red specials and @ a rainbow.
// Dots and all other cells hold the other five kinds, in a pattern with no match and no move.
func (g *table) draw(seat int, rows ...string) *table {
	g.log = g.log[:0]
	for cell := range g.Boards[seat].Open.Each() {
		x, y := grid.XY(cell)
		tile := &g.Boards[seat].Tiles[cell]
		*tile = Tile{ID: tile.ID, Phase: Idle, Kind: grid.Green + grid.Kind((x+2*y)%5)}
		if y >= len(rows) || x >= len(rows[y]) || rows[y][x] == '.' {
			continue
		}
		tile.Kind = grid.Kind(strings.Count(rows[y][x:x+1], "y"))
		tile.become(grid.Special(1 + strings.IndexByte("-|*@", rows[y][x])))
	}
	return g
}

func (g *table) board() *Board { return &g.Boards[0] }

func (g *table) tile(x, y int) *Tile { return &g.board().Tiles[grid.At(x, y)] }

func (g *table) send(seat int, command sim.Command) *table {
	var inputs [sim.MaxSeats]sim.Input
	inputs[seat].Command = command
	g.Step(inputs[:], &g.log)
	return g
}

func (g *table) wait(ticks int) *table {
	for range ticks {
		g.send(0, sim.Command{})
	}
	return g
}

func (g *table) until(what string, done func() bool) *table {
	g.t.Helper()
	for start := g.Tick(); !done(); g.wait(1) {
		if g.Over() || g.Tick() > start+maxClockTicks {
			g.t.Fatalf("waited in vain until %s", what)
		}
	}
	return g
}

func move(x0, y0, x1, y1 int) Move { return Move{grid.At(x0, y0), grid.At(x1, y1)} }

// swap asks for a swap on the first board.
func (g *table) swap(x0, y0, x1, y1 int) *table {
	return g.send(0, g.board().Command(move(x0, y0, x1, y1)))
}

// judge waits for a swap that has just begun to end.
func (g *table) judge() *table { return g.wait(g.Rules.Tile.SwapTicks) }

func (g *table) rest() *table { return g.until("the boards settle", g.settled) }

func (g *table) finish() *table { return g.until("the match is over", g.Over) }

func (g *table) all(kind sim.EventKind) (found []Happening) {
	for _, event := range g.log {
		if event.Kind == kind {
			found = append(found, Read(event))
		}
	}
	return found
}

func (g *table) first(kind sim.EventKind) Happening {
	g.t.Helper()
	g.until("an event", func() bool { return len(g.all(kind)) > 0 })
	return g.all(kind)[0]
}

// cells are those of a seat whose tiles pass a test.
func (g *table) cells(seat int, test func(*Tile) bool) (cells grid.Set) {
	for cell := range grid.Cells {
		if test(&g.Boards[seat].Tiles[cell]) {
			cells |= grid.Only(cell)
		}
	}
	return cells
}

// doomed is the cells whose tiles are popping or about to.
func (g *table) doomed() grid.Set {
	return g.cells(0, func(t *Tile) bool { return t.Phase == Popping || t.Fuse != 0 })
}

// box is a rectangle of cells, corners included.
func box(x0, y0, x1, y1 int) (cells grid.Set) {
	for y := y0; y <= y1; y++ {
		for x := x0; x <= x1; x++ {
			cells |= grid.Only(grid.At(x, y))
		}
	}
	return cells
}

func want[T comparable](t testing.TB, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %+v, want %+v", what, got, wanted)
	}
}
