package view

import (
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/games/thunder"
	"gamebox/internal/sim"
)

// A thumb that was dodging a moment ago must not spend a continue, and with it the score.
const offerGuardTicks = 45

// Input implements cabinet.View. A pointer that drags the ship also fires, so one thumb is enough to play.
func (v *view) Input(state sim.State, seat int, hands cabinet.Hands) sim.Input {
	s := state.(*thunder.State)
	var input sim.Input
	if s.Mode == thunder.Pattern {
		input.Command = v.console.take(s, seat, &hands)
	}
	input.Held = v.steering.Held(seat, hands, &s.Ships[seat].Ship, thunder.ShipBounds)
	fires := len(hands.Pointers) > 0 && s.Mode != thunder.Pattern
	if s.Phase == thunder.Offer {
		fires = s.PhaseTicks > offerGuardTicks && slices.ContainsFunc(hands.Pointers, began)
	}
	if fires {
		input.Buttons |= thunder.SpreadButton
	}
	return input
}

func began(p cabinet.Pointer) bool { return p.Began }
