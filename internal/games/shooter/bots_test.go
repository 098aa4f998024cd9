package shooter_test

import (
	"testing"
	"time"

	"gamebox/internal/games/dodge"
	dodgebot "gamebox/internal/games/dodge/bot"
	"gamebox/internal/games/thunder"
	pilot "gamebox/internal/games/thunder/bot"
	"gamebox/internal/sim"
	"gamebox/internal/sim/simtest"
)

// BenchmarkTheHardBot times its every tick in a whole match on hard.
func BenchmarkTheHardBot(b *testing.B) {
	for _, game := range []*sim.Game{dodge.NewGame(dodgebot.New), thunder.NewGame(pilot.New)} {
		b.Run(game.ID, func(b *testing.B) {
			// Each round plays the same match, and a tick's quickest time counts: the others hold pauses.
			var quickest []time.Duration
			for b.Loop() {
				for tick, took := range timeMatch(b, game) {
					if tick == len(quickest) {
						quickest = append(quickest, took)
					}
					quickest[tick] = min(quickest[tick], took)
				}
			}
			var total, worst time.Duration
			for _, took := range quickest {
				total, worst = total+took, max(worst, took)
			}
			b.ReportMetric(float64(total)/float64(len(quickest)), "ns/op")
			b.ReportMetric(float64(worst), "worst-ns")
		})
	}
}

func timeMatch(b *testing.B, game *sim.Game) (ticks []time.Duration) {
	state := simtest.Start[sim.State](b, game, sim.Options{Seed: 1, Difficulty: sim.Hard})
	for bot := game.NewBot(sim.Hard, 0, 1); !state.Over(); {
		began := time.Now()
		input := bot.Input(state)
		ticks = append(ticks, time.Since(began))
		state.Step([]sim.Input{input}, nil)
	}
	return ticks
}
