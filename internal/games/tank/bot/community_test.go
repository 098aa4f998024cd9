//go:build community

package bot

import (
	"os"
	"path/filepath"
	"testing"

	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// Stage files of other remakes, which are not ours to commit. Run these tests with -tags community.
const communityData = "../../../../../shared/data/tank"

func communityLevels(t testing.TB) []sim.Level {
	t.Helper()
	grids, _ := filepath.Glob(communityData + "/grid/[0-9]*")
	others, _ := filepath.Glob(communityData + "/*/*.json")
	if len(grids) == 0 {
		t.Fatal("../shared/data/tank is missing")
	}
	var levels []sim.Level
	for _, path := range append(grids, others...) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		read, err := stages.Read(string(text))
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		levels = append(levels, read...)
	}
	return levels
}

func TestWinRatesOnCommunityStages(t *testing.T) { checkWinRates(t, communityLevels(t)) }

func TestNoCommunityStageStallsIt(t *testing.T) { checkEasyWins(t, communityLevels(t)) }
