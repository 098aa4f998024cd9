package bot

import (
	"flag"
	"slices"
	"testing"

	"gamebox/internal/games/dodge"
	"gamebox/internal/sim"
	"gamebox/internal/sim/simtest"
)

var (
	seeds      = flag.Int("seeds", 30, "how many runs each measure of strength plays")
	firstSeed  = flag.Uint64("first-seed", 1, "the seed of the first")
	difficulty = flag.String("difficulty", "normal", "of the runs that -record plays")
	toTheEnd   = flag.Bool("record", false, "also play every level of bot on until it falls")
)

var game = dodge.NewGame(New)

const minute = 60 * sim.TicksPerSecond

func start(t testing.TB, options sim.Options) *dodge.State {
	t.Helper()
	return simtest.Start[*dodge.State](t, game, options)
}

// play runs until the match is decided or its clock reaches a limit, and counts the changes of input.
// Seats without a bot are idle.
func play(s *dodge.State, limit int, bots ...sim.Bot) (changes int) {
	inputs := make([]sim.Input, s.Seats)
	for s.Phase < dodge.Ending && int(s.Clock) < limit {
		for seat, b := range bots {
			if input := b.Input(s); input != inputs[seat] {
				inputs[seat] = input
				changes++
			}
		}
		s.Step(inputs, nil)
	}
	return changes
}

// runs is the sorted times of one bot, or of an idle plane, over all the seeds.
type runs struct {
	ticks          []int
	total, changes int
}

func measure(t *testing.T, rules sim.Difficulty, limit int, skill ...sim.Difficulty) runs {
	t.Helper()
	var r runs
	for i := range *seeds {
		seed := *firstSeed + uint64(i)
		s := start(t, sim.Options{Seed: seed, Difficulty: rules})
		var bots []sim.Bot
		for _, level := range skill {
			bots = append(bots, New(level, 0, seed))
		}
		r.changes += play(s, limit, bots...)
		r.ticks, r.total = append(r.ticks, int(s.Clock)), r.total+int(s.Clock)
	}
	slices.Sort(r.ticks)
	t.Logf("bot %v: %d%% last 60 s and %d%% 15 s; least %d s, median %d s, most %d s; %.1f changes a second",
		skill, r.percentLasting(minute), r.percentLasting(minute/4), r.ticks[0]/sim.TicksPerSecond,
		r.ticks[*seeds/2]/sim.TicksPerSecond, r.ticks[*seeds-1]/sim.TicksPerSecond, r.changeRate())
	return r
}

func (r runs) percentLasting(ticks int) int {
	fallen, _ := slices.BinarySearch(r.ticks, ticks)
	return 100 * (len(r.ticks) - fallen) / len(r.ticks)
}

func (r runs) changeRate() float64 { return float64(r.changes*sim.TicksPerSecond) / float64(r.total) }

func TestEachLevelOfBotLastsLongerThanTheOneBelow(t *testing.T) {
	idle := measure(t, sim.Normal, minute)
	easy := measure(t, sim.Normal, minute, sim.Easy)
	normal := measure(t, sim.Normal, minute, sim.Normal)
	hard := measure(t, sim.Normal, minute, sim.Hard)
	if got := hard.percentLasting(minute); got < 80 {
		t.Errorf("the hard bot lasted 60 s in %d%% of runs, want 80%% or more", got)
	}
	if got := easy.percentLasting(minute); got >= 30 {
		t.Errorf("the easy bot lasted 60 s in %d%% of runs, want under 30%%", got)
	}
	if got := idle.percentLasting(minute / 4); got > 20 {
		t.Errorf("an idle plane lasted 15 s in %d%% of runs, want at most 20%%", got)
	}
	if idle.total >= easy.total || easy.total >= normal.total || normal.total >= hard.total {
		t.Error("a level did not outlast the one below")
	}
	for _, r := range []runs{easy, normal, hard} {
		if r.changeRate() > 7 {
			t.Errorf("a bot jitters: its input changed %.1f times a second", r.changeRate())
		}
	}
}

func TestEvenTheHardBotFallsWithinFiveMinutes(t *testing.T) {
	rules, err := sim.ParseDifficulty(*difficulty)
	if err != nil {
		t.Fatal(err)
	}
	s := start(t, sim.Options{Seed: *firstSeed, Difficulty: rules})
	if play(s, 5*minute, New(sim.Hard, 0, 1)); s.Phase != dodge.Ending || s.Clock <= minute {
		t.Errorf("after %d ticks the phase is %d", s.Clock, s.Phase)
	}
	if *toTheEnd {
		for _, skill := range sim.Difficulties {
			measure(t, rules, 10*minute, skill)
		}
	}
}
