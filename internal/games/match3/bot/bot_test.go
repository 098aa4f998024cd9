package bot

import (
	"testing"

	"gamebox/internal/games/match3"
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/sim"
	"gamebox/internal/sim/simtest"
)

func TestBotsKeepAHumanPace(t *testing.T) {
	for _, skill := range sim.Difficulties {
		s := simtest.Start[*match3.State](t, game, sim.Options{Seed: 1})
		bot, last, swaps := New(skill, 0, 1), 0, 0
		for !s.Over() {
			input := bot.Input(s)
			if input != (sim.Input{}) {
				if s.Tick()-last < sim.TicksPerSecond {
					t.Fatalf("%v swapped at ticks %d and %d", skill, last, s.Tick())
				}
				last, swaps = s.Tick(), swaps+1
			}
			s.Step([]sim.Input{input}, nil)
		}
		if matched := int(s.Boards[0].Swaps); swaps < 25 || matched < swaps*9/10 {
			t.Errorf("%v made %d swaps, of which %d matched", skill, swaps, matched)
		}
	}
}

func TestABotDoesNotKnowWhatHiddenTilesAre(t *testing.T) {
	for seed := range uint64(30) {
		var chosen [2]sim.Input
		for i := range chosen {
			s := simtest.Start[*match3.State](t, game, sim.Options{Seed: seed})
			for s.Phase == match3.Ready {
				s.Step(make([]sim.Input, 1), nil)
			}
			for cell := range (grid.Row(0) | grid.Row(grid.Size)).Each() {
				tile := &s.Boards[0].Tiles[cell]
				tile.Curse, tile.Kind = match3.Hidden, tile.Kind*grid.Kind(i)
			}
			for bot, n := New(sim.Hard, 0, seed), 0; n < 200 && chosen[i] == (sim.Input{}); n++ {
				chosen[i] = bot.Input(s)
			}
		}
		if chosen[0] != chosen[1] {
			t.Errorf("seed %d: it chose %v and %v", seed, chosen[0], chosen[1])
		}
	}
}

func TestTheHardBotMakesMoreSpecialsForEachSwap(t *testing.T) {
	var made, swaps [3]int
	for seed := range uint64(10) {
		for _, skill := range []sim.Difficulty{sim.Normal, sim.Hard} {
			b := &play(t, sim.Options{Seed: seed}, skill).Boards[0]
			made[skill], swaps[skill] = made[skill]+int(b.Made), swaps[skill]+int(b.Swaps)
		}
	}
	if normal, hard := 100*made[sim.Normal]/swaps[sim.Normal], 100*made[sim.Hard]/swaps[sim.Hard]; hard < normal*4/3 {
		t.Errorf("in 100 swaps the hard bot made %d, and the normal one %d", hard, normal)
	}
}

func TestABotFinishesAZenGame(t *testing.T) {
	if s := play(t, sim.Options{Mode: match3.Zen}, sim.Easy); s.Reason != match3.Retired {
		t.Errorf("it ended for reason %d", s.Reason)
	}
}

// BenchmarkRace times a tick of four hard bots, with the rules.
func BenchmarkRace(b *testing.B) {
	ticks := 0
	for b.Loop() {
		ticks += play(b, sim.Options{Mode: match3.Versus}, sim.Hard, sim.Hard, sim.Hard, sim.Hard).Tick()
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(ticks), "ns/tick")
}
