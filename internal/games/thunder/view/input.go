package view

import (
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/games/thunder"
	"gamebox/internal/sim"
)

// Input implements cabinet.View. A pointer that drags the ship also fires, so one thumb is enough to play.
func (v *view) Input(state sim.State, seat int, hands cabinet.Hands) sim.Input {
	s := state.(*thunder.State)
	var input sim.Input
	if s.Mode == thunder.Pattern {
		input.Command = v.console.take(s, &hands)
	}
	fires := len(hands.Pointers) > 0 && s.Mode != thunder.Pattern
	if s.Ships[seat].Life == thunder.Down {
		// Here firing takes a continue, so only a new tap does it.
		fires = slices.ContainsFunc(hands.Pointers, began)
	}
	if life := s.Ships[seat].Life; life != thunder.Flying && life != thunder.Struck {
		// A drag that began while the ship was still below the field would pull it back there.
		hands.Pointers = nil
	}
	input.Held = v.steering.Held(seat, hands, &s.Ships[seat].Ship, thunder.Bounds)
	if fires {
		input.Buttons |= thunder.SpreadButton
	}
	return input
}

func began(p cabinet.Pointer) bool { return p.Began }
