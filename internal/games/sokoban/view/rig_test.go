package view

import (
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/canvas/worldfont"
	"gamebox/internal/games/sokoban"
	"gamebox/internal/games/sokoban/bot"
	"gamebox/internal/sim"
	"gamebox/internal/sim/simtest"
)

var game = sokoban.NewGame(bot.New)

// rig is a view over a match, as the client runs one.
type rig struct {
	*view
	t      testing.TB
	state  *sokoban.State
	canvas *canvas.Canvas
	frame  cabinet.Frame
	events sim.Events
	heard  ear
}

type ear map[string]int

func (e ear) Play(name string) { e[name]++ }
func (ear) Music(string)       {}
func (ear) Hum(string)         {}

func newRig(t testing.TB, level string, options sim.Options) *rig {
	t.Helper()
	if level != "" {
		var err error
		if options.Levels, err = game.ReadLevels(level); err != nil {
			t.Fatal(err)
		}
	}
	r := &rig{t: t, canvas: canvas.New(worldfont.Glyph), heard: ear{}}
	r.state = simtest.Start[*sokoban.State](t, game, options)
	r.view = newView(r.canvas, r.heard).(*view)
	r.frame = cabinet.Frame{Area: canvas.Rect{W: 640, H: 360}, Seats: make([]cabinet.Seat, len(r.state.Players))}
	r.frame.Seats[0].Own = true
	r.draw()
	return r
}

func (r *rig) draw() {
	r.canvas.Begin(1280, 720)
	r.canvas.Zoom(2)
	r.Draw(r.canvas, r.state, &r.frame)
}

// hold plays some ticks with the same hands.
func (r *rig) hold(hands cabinet.Hands, ticks int) {
	for range ticks {
		var inputs [sim.MaxSeats]sim.Input
		inputs[0], r.events = r.Input(r.state, 0, hands), r.events[:0]
		r.state.Step(inputs[:len(r.seats)], &r.events)
		r.Update(r.state, r.events)
		r.draw()
	}
}

func (r *rig) wait(ticks int) { r.hold(cabinet.Hands{}, ticks) }

// keys taps directions in LURD, a for undo, b for redo and c for a hint.
func (r *rig) keys(letters string) {
	for _, letter := range letters {
		button := map[rune]sim.Buttons{
			'l': sim.Left, 'u': sim.Up, 'r': sim.Right, 'd': sim.Down, 'a': sim.A, 'b': sim.B, 'c': sim.C,
		}[letter]
		r.hold(cabinet.Hands{Held: button, Newest: button & sim.Directions}, 1)
		r.wait(1)
	}
}

// at is where a square is on the screen.
func (r *rig) at(x, y int) point {
	return r.seats[0].onScreen(middle(r.state.Board, r.state.Board.At(x, y)))
}

// stroke lands a pointer on the first place, and lifts it on the last.
func (r *rig) stroke(touch bool, places ...point) {
	for i, p := range places {
		pointer := cabinet.Pointer{ID: 1, Touch: touch, X: p.X, Y: p.Y, Began: i == 0, Ended: i == len(places)-1}
		r.hold(cabinet.Hands{Pointers: []cabinet.Pointer{pointer}}, 1)
	}
	r.wait(1)
}

func (r *rig) expect(moves string) {
	r.t.Helper()
	if got := r.state.Players[0].Moves().String(); got != moves {
		r.t.Fatalf("the moves are %q, want %q", got, moves)
	}
}

// advice asks for a hint, and returns how many ticks it took.
func (r *rig) advice() (ticks int) {
	r.keys("c")
	for ticks = 1; r.coach.task == thinking; ticks++ {
		r.wait(1)
	}
	r.wait(1)
	return ticks
}
