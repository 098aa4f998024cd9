package bot

import (
	"testing"

	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// Every run here also checks that it ends, and that no bot shoots the base.

func TestWinRates(t *testing.T) { checkWinRates(t, stages.Campaign()) }

func checkWinRates(t *testing.T, all []sim.Level) {
	options := sim.Options{Seed: 7_000_000}
	idle := playAll(t, all, 1, options)
	easy := playAll(t, all, 1, options, sim.Easy)
	normal := playAll(t, all, 2, options, sim.Normal)
	hard := playAll(t, all, 2, options, sim.Hard)
	options.Difficulty = sim.Hard
	againstHard := playAll(t, all, 1, options, sim.Hard)
	if got := playAll(t, all, 2, options, sim.Normal).percent(); got < 15 || got > 40 {
		t.Errorf("the normal bot won %d%% against hard enemies, want about a quarter", got)
	}
	t.Logf("wins: easy %d%%, normal %d%%, hard %d%%, hard against hard enemies %d%%",
		easy.percent(), normal.percent(), hard.percent(), againstHard.percent())

	if hard.percent() < 85 {
		t.Errorf("the hard bot won %d%%, want 85%% or more", hard.percent())
	}
	if againstHard.percent() >= hard.percent() {
		t.Error("hard enemies did not lower the hard bot's wins")
	}
	if idle.wins > 0 || easy.wins == 0 || easy.percent() >= normal.percent() || normal.percent() >= hard.percent() {
		t.Error("an idle seat should never win, and each level should win more than the one below")
	}
	for _, r := range []record{easy, normal, hard, againstHard} {
		if rate := r.changes * sim.TicksPerSecond / r.ticks; rate >= 10 {
			t.Errorf("the input changed %d times a second", rate)
		}
	}
	if hard.items < hard.runs {
		t.Errorf("the hard bot took only %d items in %d runs", hard.items, hard.runs)
	}
}

func TestTheHardBotClearsEveryBuiltInStage(t *testing.T) {
	for i, level := range stages.Campaign() {
		won := false
		for try := uint64(0); try < 10 && !won; try++ {
			won = start(t, sim.Options{Stage: i + 1, OneStage: true, Seed: 8_000_000 + try}, sim.Hard).win()
		}
		if !won {
			t.Errorf("%s: no win in ten tries", level.Title[0])
		}
	}
}

func TestTheCampaignGrowsHarder(t *testing.T) {
	campaign, before := stages.Campaign(), 101
	for first := 0; first < len(campaign); first += 10 {
		wins := playAll(t, campaign[first:first+5], 12, sim.Options{Seed: 8_100_000}, sim.Easy).percent()
		if wins >= before {
			t.Errorf("the easy bot wins %d%% from stage %d, and %d%% ten stages earlier", wins, first+1, before)
		}
		before = wins
	}
}

func TestTwoBotsPlayTogether(t *testing.T) {
	r := playAll(t, stages.Campaign(), 1, sim.Options{Seed: 9_000_000}, sim.Hard, sim.Normal)
	if r.percent() < 85 || r.stuns > r.runs/2 {
		t.Errorf("they won %d of %d runs, and stunned each other %d times", r.wins, r.runs, r.stuns)
	}
}

func TestItWinsBesideAnIdlePartner(t *testing.T) {
	r := playAll(t, stages.Campaign()[:12], 1, sim.Options{Seed: 9_100_000, Seats: 2}, sim.Hard)
	if r.percent() < 66 || r.stuns > 2 {
		t.Errorf("it won %d of %d runs, and stunned its partner %d times", r.wins, r.runs, r.stuns)
	}
}

func TestAFreshBotCanTakeOverAtAnyTick(t *testing.T) {
	const runs = 10
	wins, random := 0, sim.Random(1)
	for stage := 1; stage <= runs; stage++ {
		m := start(t, sim.Options{Stage: stage, OneStage: true, Seed: random.Next()}, sim.Hard)
		for !m.decided() && m.Tick() < stalemateTicks {
			m.bots[0] = New(sim.Hard, 0, random.Next())
			m.run(1 + random.Below(200))
		}
		if m.win() {
			wins++
		}
	}
	if wins < runs-2 {
		t.Errorf("a relay of bots won %d of %d runs", wins, runs)
	}
}

func TestARingThatItCannotBreakNeverStallsIt(t *testing.T) { checkEasyWins(t, stages.Campaign()) }

func checkEasyWins(t *testing.T, all []sim.Level) {
	if r := playAll(t, all, 1, sim.Options{Seed: 9_200_000, Difficulty: sim.Easy}, sim.Normal); r.percent() < 90 {
		t.Errorf("it won %d of %d runs on easy", r.wins, r.runs)
	}
}
