package view

import (
	"slices"
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/games/match3"
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/sim"
)

// hold plays some ticks with the first player's hands.
func (s *stand) hold(hands cabinet.Hands, ticks int) {
	for range ticks {
		var events sim.Events
		s.state.Step([]sim.Input{s.view.Input(s.state, 0, hands)}, &events)
		s.view.Update(s.state, events)
	}
}

func (s *stand) point(p cabinet.Pointer, at point) {
	p.X, p.Y = at.X, at.Y
	s.hold(cabinet.Hands{Pointers: []cabinet.Pointer{p}}, 1)
}

func (s *stand) place(cell int) point { return s.view.layout.spots[0].place(middle(cell)) }

func (s *stand) click(cell int) {
	s.point(cabinet.Pointer{Began: true}, s.place(cell))
	s.point(cabinet.Pointer{Ended: true}, s.place(cell))
}

// drag leaves the pointer down.
func (s *stand) drag(move match3.Move) {
	for step := range 30 {
		s.point(cabinet.Pointer{Began: step == 0}, s.place(move.From).Toward(s.place(move.To), float32(step)/10))
	}
}

func (s *stand) picked() int { return find(&s.state.Boards[0], s.view.tables[0].picked) }

func TestPointersSwapOnce(t *testing.T) {
	for name, test := range map[string]struct {
		act   func(*stand, match3.Move)
		swaps int32
	}{
		"a long drag": {(*stand).drag, 1},
		"a far click, and then two neighbours": {func(s *stand, m match3.Move) {
			s.click((m.From + grid.Cells/2) % grid.Cells)
			s.click(m.From)
			s.click(m.To)
		}, 1},
		"a second click puts the tile down": {func(s *stand, m match3.Move) {
			s.click(m.From)
			s.click(m.From)
			s.click(m.To)
		}, 0},
		"a drag from beside the picked tile": {func(s *stand, m match3.Move) {
			s.click((grid.Only(m.From).Around() &^ grid.Only(m.To)).First())
			s.drag(m)
		}, 1},
		"a swipe within one tick": {func(s *stand, m match3.Move) {
			way := s.place(m.To).Minus(s.place(m.From))
			s.point(cabinet.Pointer{Began: true, Ended: true, DX: way.X, DY: way.Y}, s.place(m.To))
		}, 1},
	} {
		s := newStand(t, sim.Options{}, 1)
		move, _ := s.state.Boards[0].Hint()
		test.act(s, move)
		s.hold(cabinet.Hands{}, 30)
		if swaps := s.state.Boards[0].Swaps; swaps != test.swaps || slices.Contains(s.played, "nope") {
			t.Errorf("%s made %d swaps, with the sounds %v", name, swaps, s.played)
		}
	}
}

func TestAHeldKeyRepeatsAndStopsAtTheEdge(t *testing.T) {
	s := newStand(t, sim.Options{Mode: match3.Zen}, 1)
	s.hold(cabinet.Hands{Held: sim.Right | sim.Up}, 60)
	if hand := &s.view.tables[0].hand; hand.cursor != grid.At(grid.Size-1, 0) || hand.onFinish {
		t.Errorf("the hand is %+v", hand)
	}
}

func TestASwapThatMatchesNothingShakesItsHead(t *testing.T) {
	s, move := newStand(t, sim.Options{}, 1), match3.Move{From: 0, To: 1}
	for s.state.Boards[0].WouldMatch(move) {
		move.From, move.To = move.From+grid.Size, move.To+grid.Size
	}
	s.drag(move)
	p := s.view.painter(s.canvas, s.state, &s.frame)
	if stage := p.stage(0); p.pose(&stage, move.From).mood != cross || !slices.Contains(s.played, "nope") {
		t.Errorf("the tile does not mind, to the sounds %v", s.played)
	}
}

func TestTheSelectionFollowsATileAsItFalls(t *testing.T) {
	s := newStand(t, sim.Options{}, 1)
	s.click(0)
	s.state.Boards[0].Tiles[grid.Size] = match3.Tile{}
	if s.hold(cabinet.Hands{}, 2); s.picked() != grid.Size {
		t.Errorf("cell %d is picked", s.picked())
	}
}

func TestZenFinishesByKeysAndByTouch(t *testing.T) {
	s := newStand(t, sim.Options{Mode: match3.Zen}, 1)
	presses := append(slices.Repeat([]sim.Buttons{sim.Right}, grid.Size), sim.A)
	if s.hold(cabinet.Hands{Held: sim.Right | sim.A, Presses: presses}, 1); s.state.Reason != match3.Retired {
		t.Error("keys did not finish the game")
	}
	s = newStand(t, sim.Options{Mode: match3.Zen}, 1)
	button := s.view.layout.finishButton()
	s.point(cabinet.Pointer{Touch: true, Began: true, Ended: true}, point{X: button.MidX(), Y: button.MidY()})
	if s.state.Reason != match3.Retired {
		t.Error("a tap did not finish the game")
	}
}
