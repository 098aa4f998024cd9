//go:build long

package bot

import (
	"flag"
	"testing"

	"gamebox/internal/games/artillery"
	"gamebox/internal/sim"
)

var matches = flag.Int("matches", 200, "how many matches each pairing plays")

// TestStrength is the long measurement: go test -tags long -run Strength -v.
func TestStrength(t *testing.T) {
	const easy, normal, hard = sim.Easy, sim.Normal, sim.Hard
	for _, c := range []struct {
		name, mode  string
		levels      []sim.Difficulty
		least, most int // percent: of wins for the first skill or, between equals, for the first seat
	}{
		{"hard-normal", artillery.Duel, []sim.Difficulty{hard, normal}, 70, 100},
		{"normal-easy", artillery.Duel, []sim.Difficulty{normal, easy}, 70, 100},
		{"easy", artillery.Duel, []sim.Difficulty{easy, easy}, 40, 60},
		{"normal", artillery.Duel, []sim.Difficulty{normal, normal}, 40, 60},
		{"hard", artillery.Duel, []sim.Difficulty{hard, hard}, 40, 60},
		{"teams", artillery.TeamPlay, []sim.Difficulty{normal, normal, normal, normal}, 40, 60},
		{"three", artillery.Free, []sim.Difficulty{normal, normal, normal}, 23, 43},
		{"four", artillery.Free, []sim.Difficulty{normal, normal, normal, normal}, 15, 35},
	} {
		t.Run(c.name, func(t *testing.T) {
			n := *matches
			sum := series(t, c.mode, n, c.levels...)
			wins := sum.wins
			if c.levels[0] == c.levels[1] {
				wins = sum.firstSeat
			}
			for character := range sum.prevailed {
				sum.prevailed[character] = 100 * sum.prevailed[character] / max(sum.picked[character], 1)
			}
			t.Logf("won %d%%, %d draws; median %d s, longest %d s; accuracy %d%%; %d px walked a match",
				100*wins/n, sum.draws, sum.ticks[n/2]/sim.TicksPerSecond, sum.ticks[n-1]/sim.TicksPerSecond,
				sum.accuracy/n, sum.walked/n)
			t.Logf("%d drowned, %d floods, %d timeouts; items %v; characters won %v%%; first seat's wins by map %v",
				sum.drowned, sum.flooded, sum.timeouts, sum.items, sum.prevailed, sum.firstByMap)
			if 100*wins < c.least*n || 100*wins > c.most*n {
				t.Errorf("it should win %d%% to %d%%", c.least, c.most)
			}
		})
	}
}
