//go:build long

package cup_test

import (
	"flag"
	"testing"

	"gamebox/internal/cup"
	"gamebox/internal/games"
	"gamebox/internal/sim"
)

var (
	seeds   = flag.Int("seeds", 40, "rounds to play of each game, for each number of seats")
	byStage = flag.Bool("stages", false, "give each stage a line of its own")
)

// Equal bots play each game's round, and each seat's share of the points is logged.
func TestNoSeatIsFavoured(t *testing.T) {
	type tally struct {
		rounds, ties, ticks, longest int
		points                       [sim.MaxSeats]int
	}
	for _, game := range games.All {
		t.Run(game.ID, func(t *testing.T) {
			for seats := 2; seats <= sim.MaxSeats; seats++ {
				var tallies [sim.MaxLevels]tally
				for seed := range uint64(*seeds) {
					m := begin(t, cup.NewGame([]*sim.Game{game}), sim.Options{Seats: seats, Seed: seed}).withBots(sim.Normal)
					m.until(cup.Playing)
					ticks, sum := m.until(cup.Whistle), &tallies[0]
					if *byStage {
						sum = &tallies[m.Round().Setup.FirstStage]
					}
					sum.rounds, sum.ticks, sum.longest = sum.rounds+1, sum.ticks+ticks, max(sum.longest, ticks)
					if m.Result()[0].TieBreak+m.Result()[1].TieBreak > 1 {
						sum.ties++
					}
					for seat := range seats {
						sum.points[seat] += int(m.Players[seat].Points)
					}
				}
				for stage, sum := range tallies {
					if sum.rounds == 0 {
						continue
					}
					var means []float64
					for _, points := range sum.points[:seats] {
						means = append(means, float64(points)/float64(sum.rounds))
					}
					t.Logf("%d seats, stage %d, %d rounds: points %.1f, %d s on average and %d s at most, %d ties", seats, stage,
						sum.rounds, means, sum.ticks/sum.rounds/sim.TicksPerSecond, sum.longest/sim.TicksPerSecond, sum.ties)
				}
			}
		})
	}
}
