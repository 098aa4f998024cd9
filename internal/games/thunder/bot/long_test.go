//go:build long

package bot

import (
	"flag"
	"testing"

	"gamebox/internal/games/thunder/stages"
	"gamebox/internal/sim"
)

var difficulty = flag.String("difficulty", "normal", "what every level of bot plays against")

func TestEveryLevelAgainstADifficulty(t *testing.T) {
	rules, err := sim.ParseDifficulty(*difficulty)
	if err != nil {
		t.Fatal(err)
	}
	below := 0
	for _, skill := range sim.Difficulties {
		wins := 0
		for i := range stages.Campaign() {
			wins += measure(t, i+1, rules, skill).wins
		}
		if wins < below {
			t.Errorf("the %v bot won %d, and the level below %d", skill, wins, below)
		}
		below = wins
	}
}
