//go:build community

package tank

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// Stage files of other remakes, which are not ours to commit. Run these tests with -tags community.
const communityStages = "../../../../shared/data/tank"

func TestAnIdleSeatLosesEveryCommunityStageWithinFiveMinutes(t *testing.T) {
	paths, _ := filepath.Glob(communityStages + "/*/*")
	paths = slices.DeleteFunc(paths, func(path string) bool {
		return slices.Contains([]string{"LICENSE.txt", "SOURCE.txt"}, filepath.Base(path))
	})
	if len(paths) == 0 {
		t.Fatal("there are no stage files in ../shared/data/tank")
	}
	want(t, "stage files", len(paths), 60)
	game := NewGame(nil)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		levels, err := game.ReadLevels(string(text))
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		wantIdleLosses(t, path, levels[0])
	}
}
