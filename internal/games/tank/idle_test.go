package tank

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"gamebox/internal/sim"
)

// Stage files of other remakes, which are not ours to commit.
const communityStages = "../../../../shared/data/tank"

func TestAnIdleSeatLosesEveryCommunityStageWithinFiveMinutes(t *testing.T) {
	paths, _ := filepath.Glob(communityStages + "/*/*")
	paths = slices.DeleteFunc(paths, func(path string) bool {
		return slices.Contains([]string{"LICENSE.txt", "SOURCE.txt"}, filepath.Base(path))
	})
	if len(paths) == 0 {
		t.Skip("there are no stage files in ../shared/data/tank")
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

func TestAnIdleSeatLosesEveryBuiltInStageWithinFiveMinutes(t *testing.T) {
	for _, level := range NewGame(nil).BuiltIn("classic") {
		wantIdleLosses(t, level.Title[0], level)
	}
}

func wantIdleLosses(t *testing.T, name string, level sim.Level) {
	t.Helper()
	game := NewGame(nil)
	for seed := range uint64(6) {
		difficulty := [...]sim.Difficulty{sim.Normal, sim.Normal, sim.Hard}[seed%3]
		setup, err := game.Setup(sim.Options{Levels: []sim.Level{level}, Seed: seed, Difficulty: difficulty})
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		state, err := game.Start(setup)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for idle := make([]sim.Input, 1); !state.Over() && state.Tick() < 5*60*sim.TicksPerSecond; {
			state.Step(idle, nil)
		}
		if outcome := state.Result().Outcome(0); outcome != sim.Lost {
			t.Errorf("%s, %v, seed %d: %s after five minutes", name, difficulty, seed, outcome)
		}
	}
}
