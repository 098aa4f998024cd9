// Package simtest checks that a game keeps the contract of package sim. It is for tests only, and names no game.
package simtest

import (
	"fmt"
	"runtime/debug"
	"testing"
	"time"

	"gamebox/internal/sim"
)

const (
	matchTicks = 3000

	// How many matches a game plays under random rule values, shared among its modes and numbers of seats.
	ruleTrials = 40

	// Only a hang takes this long, however busy the machine.
	patience = time.Minute
)

// Run checks every mode of a game, with every number of seats and at every difficulty.
// It counts allocations, so no other test may run in parallel with it.
func Run(t *testing.T, game *sim.Game) {
	t.Helper()
	random, ways := sim.Random(1), 0
	for _, mode := range game.Modes {
		ways += mode.MaxSeats - mode.MinSeats + 1
	}
	for _, mode := range game.Modes {
		for seats := mode.MinSeats; seats <= mode.MaxSeats; seats++ {
			pick := func(t *testing.T, difficulty sim.Difficulty) sim.Setup {
				t.Helper()
				stage := 1 + random.Below(max(len(game.LevelsOf(mode)), 1))
				setup, err := game.Setup(sim.Options{
					Mode: mode.ID, Seats: seats, Difficulty: difficulty, Seed: random.Next(), Stage: stage,
				})
				if err != nil {
					t.Fatal(err)
				}
				return setup
			}
			for _, difficulty := range sim.Difficulties {
				t.Run(fmt.Sprintf("%s/%d/%v", mode.ID, seats, difficulty), func(t *testing.T) {
					if err := Check(game, pick(t, difficulty)); err != nil {
						t.Error(err)
					}
				})
			}
			t.Run(fmt.Sprintf("%s/%d/random rules", mode.ID, seats), func(t *testing.T) {
				for range max(ruleTrials/ways, 1) {
					if err := CheckAnyRules(game, pick(t, sim.Normal)); err != nil {
						t.Fatal(err)
					}
				}
			})
		}
	}
}

// Check plays one setup with random inputs and then with bots, and returns the first breach of the contract.
func Check(game *sim.Game, setup sim.Setup) error {
	for _, players := range []players{mashers, bots} {
		err := guard(func() error {
			m, err := record(game, setup, players)
			if err != nil {
				return err
			}
			for _, check := range []func() error{m.checkRepeat, m.checkRewind, m.checkAllocations} {
				if err := check(); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return fmt.Errorf("stage %d, seed %d, played by %s: %w", setup.FirstStage, setup.Seed, players.name, err)
		}
	}
	return nil
}

// CheckAnyRules plays a setup under rule values drawn from its seed, often the least or the greatest allowed.
func CheckAnyRules(game *sim.Game, setup sim.Setup) error {
	random, usual := sim.Random(setup.Seed), setup.Rules
	setup.Rules = sim.Rules{}
	for _, spec := range game.Rules {
		// Half stay as they were: with every timer drawn from its whole range, little would happen.
		choices := [...]int{
			spec.Min, spec.Max, spec.Min + random.Below(spec.Max-spec.Min+1),
			usual[spec.Key], usual[spec.Key], usual[spec.Key],
		}
		setup.Rules[spec.Key] = choices[random.Below(len(choices))]
	}
	for _, players := range []players{mashers, bots} {
		err := guard(func() error {
			_, err := record(game, setup, players)
			return err
		})
		if err != nil {
			return fmt.Errorf("stage %d, seed %d, played by %s under %v: %w",
				setup.FirstStage, setup.Seed, players.name, setup.Rules, err)
		}
	}
	return nil
}

// guard turns a panic or a hang into an error.
func guard(check func() error) error {
	done, timeout := make(chan error, 1), time.After(patience)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				done <- fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
		}()
		done <- check()
	}()
	select {
	case err := <-done:
		return err
	case <-timeout:
		return fmt.Errorf("it hangs: no end after %v", patience)
	}
}
