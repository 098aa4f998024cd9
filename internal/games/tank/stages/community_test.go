//go:build community

package stages

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// Stage files of other remakes, which are not ours to commit. Run these tests with -tags community.
const communityData = "../../../../../shared/data/tank"

func TestCommunitySetsAgree(t *testing.T) {
	if _, err := os.Stat(communityData); err != nil {
		t.Fatal("../shared/data/tank is missing")
	}
	// The three authors transcribed these stages a little differently.
	want := []int{2, 3, 5, 10, 13, 15, 17}
	var differing []int
	for n := 1; n <= 20; n++ {
		grid := readFile(t, filepath.Join(communityData, "grid", fmt.Sprint(n)))
		tokens := readFile(t, filepath.Join(communityData, "blocks-json", fmt.Sprintf("stage-%d.json", n)))
		regions := readFile(t, filepath.Join(communityData, "regions-json", fmt.Sprintf("%02d.json", n)))
		for _, s := range []Stage{grid, tokens, regions} {
			checkRingCutsNothingOff(t, fmt.Sprint("stage ", n), s)
		}
		if grid.Terrain != tokens.Terrain || grid.Terrain != regions.Terrain {
			differing = append(differing, n)
		}
		if len(grid.Queue) != 20 || len(tokens.Queue) != 20 || len(regions.Queue) != 20 {
			t.Errorf("stage %d: queues of %d, %d and %d", n, len(grid.Queue), len(tokens.Queue), len(regions.Queue))
		}
		if n == 1 && !slices.Equal(tokens.Queue, regions.Queue) {
			t.Errorf("stage 1: the queues differ: %v and %v", tokens.Queue, regions.Queue)
		}
	}
	if !slices.Equal(differing, want) {
		t.Errorf("the sets differ on stages %v, want %v", differing, want)
	}
}
