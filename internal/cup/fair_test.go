//go:build long

package cup_test

import (
	"flag"
	"testing"

	"gamebox/internal/cup"
	"gamebox/internal/games"
	"gamebox/internal/sim"
)

var seeds = flag.Int("seeds", 100, "rounds to play of each game, for each number of seats")

// A seat's mean may stray this far from the mean of all, in points: about four standard errors of 100 rounds.
const mostFavour = 1.4

// Equal bots play each game's round.
func TestNoSeatIsFavoured(t *testing.T) {
	for _, game := range games.All {
		t.Run(game.ID, func(t *testing.T) {
			for seats := 2; seats <= sim.MaxSeats; seats++ {
				weigh(t, game, seats)
			}
		})
	}
}

func weigh(t *testing.T, game *sim.Game, seats int) {
	means, overall, total, longest := make([]float64, seats), 0.0, 0, 0
	for seed := range uint64(*seeds) {
		m := begin(t, only(game), sim.Options{Mode: cup.Short, Seats: seats, Seed: seed}).withBots(sim.Normal)
		m.until(cup.Playing)
		ticks := m.until(cup.Whistle)
		total, longest = total+ticks, max(longest, ticks)
		for seat, points := range m.Result().Scores() {
			means[seat] += float64(points) / float64(*seeds)
			overall += float64(points) / float64(*seeds*seats)
		}
	}
	t.Logf("%d seats: points %.1f; %d s on average, and %d s at most",
		seats, means, total / *seeds / sim.TicksPerSecond, longest/sim.TicksPerSecond)
	for seat, mean := range means {
		if max(mean-overall, overall-mean) > mostFavour {
			t.Errorf("seat %d of %d averages %.1f points, and all of them %.1f", seat+1, seats, mean, overall)
		}
	}
}
