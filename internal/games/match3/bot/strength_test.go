package bot

import (
	"flag"
	"testing"

	"gamebox/internal/games/match3"
	"gamebox/internal/games/match3/levels"
	"gamebox/internal/sim"
)

var seeds = flag.Int("seeds", 24, "how many matches each measurement of strength plays")

// None of these seeds was used to set the puzzles' moves and stars.
const firstSeed = 7_000_000

// solves counts a bot's results on a puzzle, by their stars.
func solves(t *testing.T, stage int, skill sim.Difficulty) (stars [4]int) {
	for seed := range uint64(*seeds) {
		stars[play(t, sim.Options{Mode: match3.Puzzle, Stage: stage, Seed: firstSeed + seed}, skill).Stars()]++
	}
	return stars
}

func TestTheHardBotWinsEveryPuzzleAndTheLaterOnesLessOften(t *testing.T) {
	var wins [3]int // by tens of levels
	for i, level := range levels.Puzzles() {
		stars := solves(t, i+1, sim.Hard)
		t.Logf("%2d %-18s lost, and won by stars: %v", i+1, level.Title[0], stars)
		if stars[3] == 0 {
			t.Errorf("level %d was never won with three stars", i+1)
		}
		wins[i/10] += *seeds - stars[0]
	}
	t.Logf("wins of %d, by tens of levels: %v", 10**seeds, wins)
	if wins[1] >= wins[0] || wins[2] >= wins[1] {
		t.Error("each ten should be won less often than the ten before")
	}
}

func TestTheFirstPuzzlesAreGentleAndTheLastHardButFair(t *testing.T) {
	for _, c := range []struct {
		skill           sim.Difficulty
		from, low, high int
	}{{sim.Easy, 1, 80, 100}, {sim.Normal, 11, 65, 90}, {sim.Normal, 21, 35, 65}} {
		wins := 0
		for stage := c.from; stage < c.from+10; stage++ {
			wins += *seeds - solves(t, stage, c.skill)[0]
		}
		percent := 10 * wins / *seeds
		t.Logf("the %v bot wins %d%% of levels %d to %d", c.skill, percent, c.from, c.from+9)
		if percent < c.low || percent > c.high {
			t.Errorf("want %d%% to %d%%", c.low, c.high)
		}
	}
}

func TestEachBotBeatsTheOneBelowInARace(t *testing.T) {
	for _, pair := range [][2]sim.Difficulty{{sim.Hard, sim.Normal}, {sim.Normal, sim.Easy}} {
		wins, ticks := 0, 0
		for seed := range *seeds {
			seat := seed % 2
			s := play(t, sim.Options{Mode: match3.Versus, Seed: firstSeed + uint64(seed)}, pair[seat], pair[1-seat])
			if ticks += s.Tick(); s.Result().Outcome(seat) == sim.Won {
				wins++
			}
		}
		t.Logf("%v beats %v in %d of %d, in %d s", pair[0], pair[1], wins, *seeds, ticks / *seeds / sim.TicksPerSecond)
		if 100*wins < 70**seeds {
			t.Error("want 70% or more")
		}
	}
}

func TestARaceOfNormalBotsTakesAboutTwoMinutes(t *testing.T) {
	for _, c := range []struct {
		mode  string
		seats int
	}{{match3.Versus, 2}, {match3.Versus, 4}, {match3.Teams, 4}} {
		ticks := 0
		for seed := range uint64(*seeds) {
			normals := make([]sim.Difficulty, c.seats)
			ticks += play(t, sim.Options{Mode: c.mode, Seed: firstSeed + seed}, normals...).Tick()
		}
		seconds := ticks / *seeds / sim.TicksPerSecond
		if t.Logf("%s for %d: %d s", c.mode, c.seats, seconds); seconds < 90 || seconds > 150 {
			t.Error("want 90 to 150 s")
		}
	}
}
