package artillery

import (
	"testing"

	"gamebox/internal/sim"
	"gamebox/internal/sim/simtest"
)

// Each seat takes its whole clock, and then lobs a shell as high as it can.
func TestEverySeatHasAllItsTurnsWithinAPartyRound(t *testing.T) {
	game := NewGame(nil)
	overrides, err := game.ReadRules(roundFile)
	if err != nil {
		t.Fatal(err)
	}
	for seats := 2; seats <= sim.MaxSeats; seats++ {
		options := sim.Options{Mode: partyRound.Mode(seats), Seats: seats, Overrides: overrides}
		s := simtest.Start[*State](t, game, options)
		for inputs := make([]sim.Input, seats); !partyRound.Decided(s) && !s.Over(); s.Step(inputs, nil) {
			clear(inputs)
			inputs[s.Turn].X = MaxAngle + 1
			if left := s.TicksLeft(); left > 2 && left <= s.Rules.Aim.ChargeTicks+2 {
				inputs[s.Turn].Buttons = sim.A
			}
		}
		if s.Tick() > partyRound.Ticks {
			t.Errorf("%d seats need %d ticks", seats, s.Tick())
		}
		for seat, f := range s.Fighters[:seats] {
			if f.Shots != roundTurns[seats] {
				t.Errorf("seat %d of %d fired %d times", seat, seats, f.Shots)
			}
		}
	}
}
