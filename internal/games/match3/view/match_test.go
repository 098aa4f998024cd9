package view

import (
	"slices"
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/screens"
	"gamebox/internal/games"
	"gamebox/internal/games/match3"
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/sim"
)

var (
	desktop = headless.Options{}
	phone   = headless.Options{Width: 390, Height: 844, Traits: screens.Traits{Touch: true}}

	person, idle = screens.Player{}, screens.Player{Idle: true}
)

// match is the whole client playing Match Three, with the view and the state laid open.
type match struct {
	*headless.Box
	view   *view
	state  *match3.State
	played []string
	t      *testing.T
}

// spy tells a match which view is showing which state.
type spy struct {
	*view
	match *match
}

func (s spy) Input(state sim.State, seat int, hands cabinet.Hands) sim.Input {
	s.match.view, s.match.state = s.view, state.(*match3.State)
	return s.view.Input(state, seat, hands)
}

type ear struct {
	cabinet.Silence
	played *[]string
}

func (e ear) Play(name string) { *e.played = append(*e.played, name) }

// start plays until the boards have dropped in and take swaps.
func start(t *testing.T, on headless.Options, options sim.Options, players ...screens.Player) *match {
	t.Helper()
	m, cab := &match{t: t}, Cabinet(games.Match3)
	cab.NewView = func(c *canvas.Canvas, _ cabinet.Sound) cabinet.View {
		return spy{newView(c, ear{played: &m.played}).(*view), m}
	}
	m.Box = headless.New(t, []cabinet.Cabinet{cab}, on)
	options.Seats = len(players)
	if err := m.Play(match3.ID, screens.Plan{Options: options, Players: players, FixedSeed: true}); err != nil {
		t.Fatal(err)
	}
	m.Wait(1)
	if on.Traits.Touch {
		m.Tap("Start")
	} else {
		m.Press("Enter")
	}
	m.until("play", func() bool { return m.state != nil && m.state.Phase == match3.Playing && m.state.Boards[0].Settled })
	return m
}

func (m *match) until(what string, met func() bool) {
	m.t.Helper()
	for tick := 0; !met(); tick++ {
		if m.Wait(1); tick > 3000 {
			m.t.Fatalf("no %s came", what)
		}
	}
}

// pixel is the middle of a cell of the first board, on the device.
func (m *match) pixel(cell int) (x, y float32) {
	at := m.view.layout.spots[0].place(middle(cell)).Times(m.UI.Scale)
	return at.X, at.Y
}

func (m *match) hint(seat int) match3.Move {
	m.t.Helper()
	move, ok := m.state.Boards[seat].Hint()
	if !ok {
		m.t.Fatal("the board has no move")
	}
	return move
}

func (m *match) expectSwaps(want ...int32) {
	m.t.Helper()
	m.Wait(2 * m.state.Rules.Tile.SwapTicks)
	for seat, swaps := range want {
		if b := &m.state.Boards[seat]; b.Swaps != swaps || (b.Score > 0) != (swaps > 0) {
			m.t.Fatalf("seat %d has %d points from %d swaps, want %d swaps", seat, b.Score, b.Swaps, swaps)
		}
	}
}

func (m *match) expectSound(name string) {
	m.t.Helper()
	if !slices.Contains(m.played, name) {
		m.t.Errorf("%s is not among %v", name, m.played)
	}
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
