package view

import (
	"strings"

	"gamebox/internal/cabinet"
	"gamebox/internal/effects"
	"gamebox/internal/games/artillery"
	"gamebox/internal/sim"
)

const (
	itemKeys = "01234"
	lookKey  = "M"

	noButton button = -1

	panSpeed = 14 // pixels of the map a tick
)

// buttonHolds is what each of the console's buttons holds down.
var buttonHolds = [buttonCount]sim.Buttons{
	leftButton: sim.Left, rightButton: sim.Right, lowerButton: sim.Down, raiseButton: sim.Up, fireButton: sim.A,
}

// hands is what the players at this screen are doing. They share every device, so there is one for them all.
type hands struct {
	own      [sim.MaxSeats]bool
	lastSeat int       // that was asked for its input
	input    sim.Input // of this tick, for whichever seat is to play

	held    sim.Buttons // on keys and pads, in the last tick
	grips   []grip
	pressed [buttonCount]bool
	cursor  button // the pad's place among the items
	hover   button

	aimAxis, turnAxis int16 // held, so that the network carries only changes
	cancelling        bool  // until the state shows it, since a paused match takes no input
}

// Input implements cabinet.View.
func (v *view) Input(state sim.State, seat int, now cabinet.Hands) sim.Input {
	s, h := state.(*artillery.State), &v.hands
	h.own[seat] = true
	// Seats are asked in order, so one that is no later than the last begins a tick.
	if seat <= h.lastSeat {
		fresh := now.Held &^ h.held
		if h.held, h.input = now.Held, (sim.Input{}); s.Phase == artillery.Picking {
			v.pick(s, &now, fresh)
		} else {
			v.play(s, &now, fresh)
		}
	}
	h.lastSeat = seat
	if s.Phase == artillery.Picking && seat == h.chooser(s) || s.Phase == artillery.Aiming && seat == int(s.Turn) {
		return h.input
	}
	return sim.Input{}
}

// chooser is the first seat at this screen that has yet to pick, or -1.
func (h *hands) chooser(s *artillery.State) int {
	for seat := range s.Seats {
		if h.own[seat] && !s.Fighters[seat].Ready {
			return seat
		}
	}
	return -1
}

// attended is the button under the mouse, or else the pad's.
func (h *hands) attended() button {
	if h.hover != noButton {
		return h.hover
	}
	return h.cursor
}

func (v *view) play(s *artillery.State, now *cabinet.Hands, fresh sim.Buttons) {
	h := &v.hands
	playing := h.own[s.Turn] && s.Phase == artillery.Aiming
	buttons := steady(now) | v.pointers(s, now, playing)
	v.tools(now, fresh)
	switch {
	case !playing:
		h.aimAxis, h.turnAxis = 0, 0
		if way := panning(buttons); way != (point{}) && !h.own[s.Turn] {
			v.camera.look(s, v.camera.at.Plus(way.Times(panSpeed/chaseEase)))
		}
	case buttons.Has(sim.Directions):
		h.aimAxis, h.turnAxis, v.camera.looking = 0, 0, false
	}
	if h.cancelling = playing && s.Charging() && (h.cancelling || now.Interrupted); h.cancelling {
		h.input.Command = sim.Command{Kind: artillery.Cancel}
	}
	h.input.Held = sim.Held{Buttons: buttons, X: h.aimAxis, Y: h.turnAxis}
	for b := leftButton; b < buttonCount; b++ {
		h.pressed[b] = playing && buttons.Has(buttonHolds[b])
	}
}

// steady keeps a stick that leans both ways from walking while it aims.
func steady(now *cabinet.Hands) sim.Buttons {
	held := now.Held & (sim.Directions | sim.A)
	switch across, down := now.StickX*now.StickX, now.StickY*now.StickY; {
	case across > down:
		return held &^ (sim.Up | sim.Down)
	case down > across:
		return held &^ (sim.Left | sim.Right)
	}
	return held
}

func panning(buttons sim.Buttons) (way point) {
	for i, step := range [...]point{effects.Pt(0, -1), effects.Pt(0, 1), effects.Pt(-1, 0), effects.Pt(1, 0)} {
		if buttons.Has(sim.Up << i) {
			way = way.Plus(step)
		}
	}
	return way
}

// tools reads the keys, pad buttons and wheel that take items and show the whole map.
func (v *view) tools(now *cabinet.Hands, fresh sim.Buttons) {
	h := &v.hands
	for _, key := range now.Keys {
		digit := strings.TrimPrefix(strings.TrimPrefix(key, "Digit"), "Numpad")
		if item := strings.Index(itemKeys, digit); item >= 0 && len(digit) == 1 {
			v.use(button(item))
		} else if key == lookKey {
			v.use(lookButton)
		}
	}
	if fresh.Has(sim.B) || fresh.Has(sim.C) && h.cursor == noButton {
		h.cursor, h.hover = (h.cursor+1)%(lookButton+1), noButton
	} else if fresh.Has(sim.C) {
		v.use(h.cursor)
	}
	if now.Wheel != 0 {
		v.camera.wide = now.Wheel < 0
	}
}

func (v *view) use(tool button) {
	if tool == lookButton {
		v.camera.wide, v.camera.looking = !v.camera.wide, false
	} else {
		v.hands.input.Command = sim.Command{Kind: artillery.UseItem, A: int16(tool)}
	}
}
