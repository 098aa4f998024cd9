package view

import (
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/cup"
	"gamebox/internal/sim"
)

const pressable = sim.A | sim.B | sim.C

// hands is what the view remembers of one player's.
type hands struct {
	held     sim.Buttons
	leftover sim.Buttons // pressed on the card, and nothing to the game until let go
	givingUp bool
}

// Input implements cabinet.View.
func (v *view) Input(state sim.State, seat int, now cabinet.Hands) (input sim.Input) {
	s, h := v.follow(state), &v.hands[seat]
	pressed := now.Held &^ h.held & pressable
	asks := pressed != 0 || slices.ContainsFunc(now.Pointers, func(p cabinet.Pointer) bool { return p.Began })
	h.held, h.leftover = now.Held, h.leftover&now.Held
	if s.Phase != cup.Playing {
		if h.leftover, h.givingUp = h.leftover|pressed, false; asks && s.Waiting() {
			input.Command.Kind = cup.GoOn
		}
		return input
	}
	if h.givingUp && !now.Interrupted {
		h.givingUp, v.hurrying, input.Command.Kind = false, true, cup.GiveUp
		return input
	}
	v.hurrying = v.hurrying || asks && v.allOut(s)
	index, inner := v.round.Where(seat)
	b := &v.booths[index]
	now.Held &^= h.leftover
	return b.view.Input(s.Copies()[index], inner, b.localize(now))
}

// allOut reports whether there are players at this screen, and none has any more to do in the round.
func (v *view) allOut(s *cup.State) (out bool) {
	for seat := range s.Seats {
		if v.own[seat] {
			if out = s.Merit(seat).Out; !out {
				break
			}
		}
	}
	return out
}

// GiveUp implements cabinet.Medley.
func (v *view) GiveUp() {
	for seat := range v.hands {
		v.hands[seat].givingUp = true
	}
}

// Skipping implements cabinet.Skipper.
func (v *view) Skipping() bool { return v.skipping }
