package view

import (
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/effects"
	"gamebox/internal/games/sokoban"
	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/sim"
)

const (
	// What is held repeats after a delay, and undo and redo speed up.
	walkDelayTicks, swipeDelayTicks, buttonDelayTicks = 13, 26, 20
	buttonTicks, quickButtonTicks, quickAfterTicks    = 6, 2, 90

	restartHoldTicks = 45
	panSquares       = 3
	lookSpeed        = 6 // units a tick
)

// The buttons on the screen.
const (
	undoButton = iota
	redoButton
	restartButton
	hintButton
	buttons
)

var (
	ways       = [...]sim.Buttons{board.Left: sim.Left, board.Up: sim.Up, board.Right: sim.Right, board.Down: sim.Down}
	padButtons = [buttons]sim.Buttons{undoButton: sim.A, redoButton: sim.B}
	commands   = [...]sim.Command{undoButton: sokoban.Undo, redoButton: sokoban.Redo, restartButton: sokoban.Restart}
	panKeys    = []string{board.Left: "J", board.Up: "I", board.Right: "L", board.Down: "K"}
)

// hands is what a seat's player is in the middle of.
type hands struct {
	queue []sim.Command // a tick carries only one

	before   sim.Buttons // held in the last tick
	way      sim.Buttons
	repeatIn int
	held     [buttons]int // for how many ticks
	hintHeld int          // the key or pad button, which restarts if it is held on

	touch
	picked  board.Square // a crate
	targets []board.Square
	hover   board.Square
}

// Input implements cabinet.View.
func (v *view) Input(state sim.State, seat int, h cabinet.Hands) sim.Input {
	s := v.open(state)
	t := &v.seats[seat]
	if h.Interrupted {
		// The match may stand still, and would lose a command.
		t.touch, t.hintHeld, t.held = touch{}, 0, [buttons]int{}
		return sim.Input{}
	}
	if t.zoom > 0 {
		v.readPointers(s, t, &h)
		v.readKeys(s, t, &h)
	}
	if h.Held.Has(sim.C) && t.cropped() {
		t.lookAround(h.Held)
	} else {
		v.readWays(t, &h)
	}
	v.readButtons(s, t, &h)
	t.before = h.Held
	if s.Phase != sokoban.Playing || !s.Players[seat].Racing() {
		t.queue, t.picked = t.queue[:0], nowhere
	}
	if len(t.queue) == 0 {
		return sim.Input{Command: v.coach.playOn(v.now)}
	}
	command := t.queue[0]
	t.queue = slices.Delete(t.queue, 0, 1)
	return sim.Input{Command: command}
}

// order queues what the player asked for, unless a solution is playing: then it only stops that.
func (v *view) order(t *seat, command sim.Command) {
	if !v.coach.stop() {
		t.queue, t.picked = append(t.queue, command), nowhere
	}
}

func (v *view) step(t *seat, way sim.Buttons) {
	if d := slices.Index(ways[:], way); d >= 0 {
		v.order(t, sokoban.Step(board.Dir(d)))
	}
}

func (v *view) readWays(t *seat, h *cabinet.Hands) {
	for _, way := range h.Presses {
		v.step(t, way)
	}
	way, delay := h.Newest, walkDelayTicks
	if way == 0 {
		way, delay = t.swipe, swipeDelayTicks
	}
	t.repeatIn--
	switch {
	case slices.Contains(h.Presses, way):
		t.repeatIn = delay
	case way != t.way:
		// A key that was down all along only carries on.
		if t.repeatIn = delay; !t.before.Has(way) {
			v.step(t, way)
		}
	case t.repeatIn <= 0:
		t.repeatIn = stepTicks
		v.step(t, way)
	}
	t.way = way
}

// lookAround pans while the hint button is held, which then neither hints nor restarts.
func (t *seat) lookAround(held sim.Buttons) {
	for d, way := range ways {
		if held.Has(way) {
			t.pan(stride(board.Dir(d)).Times(-lookSpeed / float32(side)))
			t.hintHeld, t.way = restartHoldTicks, 0
		}
	}
}

func (v *view) readButtons(s *sokoban.State, t *seat, h *cabinet.Hands) {
	for button, pad := range padButtons {
		if slices.Contains(h.Presses, pad) || t.onButton[button] && t.age == 0 {
			t.held[button] = 0
		}
		if !h.Held.Has(pad) && !t.onButton[button] {
			t.held[button] = 0
			continue
		}
		ticks, every := t.held[button], buttonTicks
		if ticks > quickAfterTicks {
			every = quickButtonTicks
		}
		if t.held[button]++; ticks == 0 || pad != 0 && ticks >= buttonDelayTicks && ticks%every == 0 {
			v.press(s, t, button)
		}
	}
	if h.Held.Has(sim.C) {
		if t.hintHeld++; t.hintHeld == restartHoldTicks {
			v.press(s, t, restartButton)
		}
		return
	}
	if t.hintHeld > 0 && t.hintHeld < restartHoldTicks*2/3 {
		v.press(s, t, hintButton)
	}
	t.hintHeld = 0
}

func (v *view) press(s *sokoban.State, t *seat, button int) {
	if button != hintButton {
		v.order(t, commands[button])
	} else if mayHelp(s) {
		v.hint(s)
	} else if s.Mode == sokoban.Race {
		v.order(t, sokoban.Restart)
	}
}

func (v *view) readKeys(s *sokoban.State, t *seat, h *cabinet.Hands) {
	for _, key := range h.Keys {
		switch key {
		case "U", "Backspace":
			v.press(s, t, undoButton)
		case "Y":
			v.press(s, t, redoButton)
		case "R":
			v.press(s, t, restartButton)
		case "Equal", "NumpadAdd":
			t.magnify(zoomPerStep, t.onScreen(t.place()))
		case "Minus", "NumpadSubtract":
			t.magnify(1/zoomPerStep, t.centre())
		case "Digit0", "Numpad0":
			t.toggle()
		}
		if d := slices.Index(panKeys, key); d >= 0 {
			t.pan(stride(board.Dir(d)).Times(-panSquares * t.zoom))
		}
	}
	if notches := effects.Clamp(h.Wheel, -2, 2); notches != 0 {
		t.following = false
		t.magnify(1+notches*(zoomPerStep-1)/2, effects.Pt(h.MouseX, h.MouseY))
	}
}
