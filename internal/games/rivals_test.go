package games_test

import (
	"testing"

	"gamebox/internal/games"
	"gamebox/internal/sim"
)

// A rated match relies on this: whoever gives up first, in play, soon loses, even if the other leaves too.
func TestTheFirstOfTwoRivalsToForfeitLoses(t *testing.T) {
	const settleTicks = 15 * sim.TicksPerSecond
	for _, game := range games.All {
		mode, _ := game.ModeForMatch()
		if !mode.Rivals() {
			continue
		}
		for _, quits := range []int{200, 300} {
			for _, follows := range []int{3, settleTicks} {
				setup, err := game.Setup(sim.Options{Mode: mode.ID, Seats: 2, Seed: 1})
				if err != nil {
					t.Fatal(err)
				}
				state, err := game.Start(setup)
				if err != nil {
					t.Fatal(err)
				}
				bot, forfeit := game.NewBot(sim.Normal, 0, 1), sim.Input{Command: sim.Command{Kind: sim.Forfeit}}
				for tick := 0; tick < quits+settleTicks && !state.Over(); tick++ {
					var inputs [2]sim.Input
					switch {
					case tick < quits:
						inputs[0] = bot.Input(state)
					case tick == quits:
						inputs[0] = forfeit
					case tick == quits+follows:
						inputs[1] = forfeit
					}
					state.Step(inputs[:], nil)
				}
				result := state.Result()
				if result.Outcome(0) != sim.Lost || result.Outcome(1) != sim.Won {
					t.Errorf("%s: forfeits at tick %d and %d later give %+v", game.ID, quits, follows, result)
				}
			}
		}
	}
}
