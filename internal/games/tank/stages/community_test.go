package stages

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
)

const communityData = "../../../../../shared/data/tank"

func readFile(t *testing.T, path string) Stage {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return mustRead(t, string(text))
}

// mustRead reads a file of one stage, and checks that converting it loses nothing.
func mustRead(t *testing.T, text string) Stage {
	t.Helper()
	levels, err := Read(text)
	if err != nil || len(levels) != 1 || levels[0].Err != nil {
		t.Fatalf("Read = %v, %v; want one playable stage", levels, err)
	}
	if again, err := Read(levels[0].Text); err != nil || !reflect.DeepEqual(again, levels) {
		t.Fatalf("read again = %v, %v; want %v", again, err, levels)
	}
	stage, err := Parse(levels[0].Text)
	if err != nil {
		t.Fatal(err)
	}
	return stage
}

func TestCommunitySetsAgree(t *testing.T) {
	if _, err := os.Stat(communityData); err != nil {
		t.Skip("../shared/data/tank is missing")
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
