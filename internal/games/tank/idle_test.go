package tank

import (
	"testing"

	"gamebox/internal/sim"
)

func TestAnIdleSeatLosesEveryBuiltInStageWithinFiveMinutes(t *testing.T) {
	for _, level := range NewGame(nil).BuiltIn("classic") {
		wantIdleLosses(t, level.Title[0], level)
	}
}

func wantIdleLosses(t *testing.T, name string, level sim.Level) {
	t.Helper()
	game := NewGame(nil)
	for seed := range uint64(6) {
		difficulty := [...]sim.Difficulty{sim.Normal, sim.Normal, sim.Hard}[seed%3]
		setup, err := game.Setup(sim.Options{Levels: []sim.Level{level}, Seed: seed, Difficulty: difficulty})
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		state, err := game.Start(setup)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for idle := make([]sim.Input, 1); !state.Over() && state.Tick() < 5*60*sim.TicksPerSecond; {
			state.Step(idle, nil)
		}
		if outcome := state.Result().Outcome(0); outcome != sim.Lost {
			t.Errorf("%s, %v, seed %d: %s after five minutes", name, difficulty, seed, outcome)
		}
	}
}
