package bot

import (
	"testing"

	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

func TestTheHardBotClearsEachOfTheFiftyStagesOf1990(t *testing.T) {
	for i, level := range game.BuiltIn(tank.Mode1990) {
		won := false
		for try := uint64(0); try < 100 && !won; try++ {
			options := sim.Options{Mode: tank.Mode1990, Stage: i + 1, OneStage: true, Seed: 8_000_000 + try}
			won = start(t, options, sim.Hard).win()
		}
		if !won {
			t.Errorf("%s: no win in a hundred tries", level.Title[0])
		}
	}
}

// play1990 plays every so many stages of a variant, each at its own number, which sets the enemies' odds.
func play1990(t *testing.T, options sim.Options, every int, levels ...sim.Difficulty) (r record) {
	t.Helper()
	for range max(*passes, 1) {
		for options.Stage = 1; options.Stage <= len(game.BuiltIn(options.Mode)); options.Stage += every {
			options.Seed, options.OneStage = options.Seed+1, true
			r.add(start(t, options, levels...))
		}
	}
	return r
}

func TestWinRatesIn1990(t *testing.T) {
	every, difficulties := 6, []sim.Difficulty{sim.Normal}
	if *passes > 0 {
		every, difficulties = 1, sim.Difficulties[:]
	}
	for _, mode := range []string{"1990.a", tank.Mode1990} {
		for _, difficulty := range difficulties {
			options := sim.Options{Mode: mode, Difficulty: difficulty, Seed: 6_000_000}
			easy, hard := play1990(t, options, every, sim.Easy), play1990(t, options, every, sim.Hard)
			four := play1990(t, options, every, sim.Normal, sim.Hard, sim.Normal, sim.Hard)
			t.Logf("%s, %v: wins by easy %d%%, hard %d%%, four bots %d%%; items to hard %d, to its enemies %d",
				mode, difficulty, easy.percent(), hard.percent(), four.percent(), hard.items, hard.loot)
			if difficulty == sim.Normal && (easy.wins >= hard.wins || four.percent() < 60 || hard.items < 2*hard.loot) {
				t.Errorf("%s: easy %+v, hard %+v, four %+v", mode, easy, hard, four)
			}
		}
	}
}

func TestItTakesABoatAcrossWaterToAnItem(t *testing.T) {
	for _, boat := range []bool{false, true} {
		m := arena(t, 64, 160, tank.Up)
		for x := range stages.Tiles {
			m.Terrain[16][x], m.Terrain[17][x] = stages.Water, stages.Water
		}
		m.Tanks[0].Boat, m.Item = boat, tank.Item{X: 80, Y: 80, Present: true}
		if m.run(400); m.Item.Present == boat {
			t.Errorf("with a boat: %v; the item is still there: %v", boat, m.Item.Present)
		}
	}
}

func TestItBorrowsALife(t *testing.T) {
	m := start(t, sim.Options{Mode: tank.Mode1990, Seats: 2}, sim.Easy)
	m.Players[0].Lives = 0
	if m.run(300); m.counts[tank.LifeBorrowed] != 1 || m.Tanks[0].Life != tank.Alive {
		t.Errorf("it borrowed %d lives", m.counts[tank.LifeBorrowed])
	}
}
