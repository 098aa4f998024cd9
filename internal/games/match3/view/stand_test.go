package view

import (
	"slices"
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/canvas/worldfont"
	"gamebox/internal/games"
	"gamebox/internal/games/match3"
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/sim"
)

type ear struct {
	cabinet.Silence
	played *[]string
}

func (e ear) Play(name string) { *e.played = append(*e.played, name) }

// stand is a view and a state, with no client around them.
type stand struct {
	canvas *canvas.Canvas
	view   *view
	state  *match3.State
	frame  cabinet.Frame
	played []string
}

// newStand seats so many players at a screen of 1280 by 720, and plays until their boards take swaps.
func newStand(t testing.TB, options sim.Options, players int) *stand {
	t.Helper()
	setup, err := games.Match3.Setup(options)
	if err != nil {
		t.Fatal(err)
	}
	state, err := games.Match3.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	s := &stand{canvas: canvas.New(worldfont.Glyph), state: state.(*match3.State)}
	s.view, s.frame.Area = newView(s.canvas, ear{played: &s.played}).(*view), canvas.Rect{W: 640, H: 360}
	for seat := range setup.Seats {
		s.frame.Seats = append(s.frame.Seats, cabinet.Seat{Own: seat < players})
	}
	for s.state.Phase == match3.Ready || !s.state.Boards[0].Settled {
		s.state.Step(make([]sim.Input, setup.Seats), nil)
	}
	s.state.PhaseTicks += goTicks
	s.draw(s.state)
	return s
}

func (s *stand) draw(state sim.State) {
	s.canvas.Begin(1280, 720)
	s.canvas.Zoom(2)
	s.view.Draw(s.canvas, state, &s.frame)
}

func (s *stand) quads() []canvas.Quad {
	s.draw(s.state)
	return slices.Clone(s.canvas.Quads())
}

// loadBoard makes the worst that a swap can set off: half the tiles are of one kind,
// the rest are specials, and a rainbow is about to turn that kind into bombs.
func loadBoard(b *match3.Board) sim.Command {
	for cell := range b.Tiles {
		t := &b.Tiles[cell]
		if x, y := grid.XY(cell); (x+y)%2 == 0 {
			t.Kind = grid.Red
		} else {
			t.Kind, t.Special = grid.Yellow+grid.Kind(cell%5), grid.RowClearer+grid.Special(cell%3)
		}
	}
	move := match3.Move{From: grid.At(0, 7), To: grid.At(1, 7)}
	b.Tiles[move.From].Kind, b.Tiles[move.From].Special = grid.NoKind, grid.Rainbow
	b.Tiles[move.To].Special = grid.Bomb
	return b.Command(move)
}
