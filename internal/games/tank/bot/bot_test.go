package bot

import (
	"slices"
	"testing"
	"time"

	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// oddRules draws the values that bear on where a shell ends up.
func oddRules(random *sim.Random) (lines []sim.RuleLine) {
	for _, rule := range []struct {
		key    string
		values []int
	}{
		{"player.stars", []int{0, 1, 2, 3, 3}},
		{"player.speed", []int{20, 45, 100, 240}},
		{"player.shell_speed", []int{15, 120, 960}},
		{"player.star_shell_speed", []int{30, 240, 960}},
		{"player.shells", []int{1, 2, 5}},
		{"player.star_shells", []int{2, 5}},
		{"player.refire_ticks", []int{0, 12}},
		{"shell.impact_ticks", []int{0, 9}},
		{"ice.locked_pixels", []int{13, 28}},
		{"enemy.on_field", []int{4, 10}},
		{"enemy.interval_ticks", []int{100, 190}},
		{"enemy.hunt_intervals", []int{0, 16}},
		{"enemy.fire_one_in", []int{4, 32, 200}},
		{"basic.speed", []int{10, 30, 120}},
		{"fast.speed", []int{60, 240}},
		{"power.shell_speed", []int{240, 960}},
	} {
		lines = append(lines, sim.RuleLine{Key: rule.key, Value: rule.values[random.Below(len(rule.values))]})
	}
	return lines
}

func TestItNeverShootsItsBaseWhateverTheRules(t *testing.T) {
	random := sim.Random(1)
	for run := range 140 {
		levels := []sim.Difficulty{sim.Difficulties[random.Below(3)], sim.Difficulties[random.Below(3)]}
		start(t, sim.Options{
			Stage: 1 + run%len(stages.Campaign()), OneStage: true, Seed: random.Next(),
			Difficulty: []sim.Difficulty{sim.Normal, sim.Hard}[random.Below(2)], Overrides: oddRules(&random),
		}, levels[:1+random.Below(2)]...).run(4000)
	}
}

// arena is a battle on bare ground with no enemy in it but those that a test places, and the bot at (x, y).
func arena(t *testing.T, x, y int16, facing tank.Direction, rules ...sim.RuleLine) *match {
	t.Helper()
	rules = append(rules, sim.RuleLine{Key: "enemy.interval_ticks", Value: 30000})
	m := start(t, sim.Options{OneStage: true, Overrides: rules}, sim.Hard)
	for m.Tanks[0].Life != tank.Alive {
		m.step()
	}
	m.Terrain = stages.Terrain{}
	m.Terrain.Fill(m.Stage().Base, stages.Base)
	m.Tanks = [tank.Slots]tank.Tank{{X: x, Y: y, Facing: facing, Life: tank.Alive, Hits: 1}}
	return m
}

func enemyAt(x, y int16, facing tank.Direction) tank.Tank {
	return tank.Tank{X: x, Y: y, Facing: facing, Life: tank.Alive, Hits: 1}
}

func TestItHoldsFireAtAFarEnemyInFrontOfTheBareBase(t *testing.T) {
	m := arena(t, 96, 64, tank.Down)
	m.Tanks[tank.FirstEnemy] = enemyAt(96, 160, tank.Up)
	m.ClockTicks = 600
	if m.run(20); m.counts[tank.Fired] > 0 {
		t.Error("it took a long shot toward the base")
	}
	if m.run(300); m.counts[tank.TankDestroyed] != 1 {
		t.Error("it found no other way to destroy the enemy")
	}
}

func TestItNeverShootsABareBaseInAScrambleAroundIt(t *testing.T) {
	random := sim.Random(2)
	near := func() (x, y int16) { return int16(48 + 8*random.Below(13)), int16(144 + 8*random.Below(5)) }
	for range 1500 {
		x, y := near()
		m := arena(t, x, y, tank.Down, oddRules(&random)...)
		m.Reseed(random.Next())
		m.Rules.Enemy.FireOneIn, m.Rules.Enemy.DodgeOneIn = 0, random.Below(3)
		for slot := tank.FirstEnemy; slot < tank.FirstEnemy+4; slot++ {
			x, y = near()
			m.Tanks[slot] = enemyAt(x, y, tank.Direction(random.Below(4)))
			m.Tanks[slot].Kind = stages.Kind(random.Below(stages.Kinds))
		}
		m.run(150)
	}
}

func TestItGoesFirstForTheEnemyNearerTheBase(t *testing.T) {
	m := arena(t, 128, 80, tank.Up)
	m.Tanks[tank.FirstEnemy] = enemyAt(168, 16, tank.Up)
	m.Tanks[tank.FirstEnemy+1] = enemyAt(48, 152, tank.Down)
	m.ClockTicks = 200
	for m.counts[tank.TankDestroyed] == 0 && m.Tick() < 1000 {
		m.step()
	}
	if m.Tanks[tank.FirstEnemy+1].Life != tank.Dying {
		t.Error("the enemy nearer the base was not the first destroyed")
	}
}

func TestItShootsThroughBrickAndCrossesIceToAnItem(t *testing.T) {
	m := arena(t, 16, 160, tank.Up)
	for x := range stages.Tiles {
		m.Terrain[14][x], m.Terrain[15][x] = stages.Brick, stages.Brick
		for y := range 12 {
			m.Terrain[y][x] = stages.Ice
		}
	}
	m.Item = tank.Item{X: 128, Y: 32, Kind: tank.Star, Present: true}
	if m.run(600); m.Players[0].Stars != 1 {
		t.Error("it did not reach the star")
	}
}

func TestItSurvivesAnEnemyThatFiresFirst(t *testing.T) {
	// Near the middle of its path a shell can be shot down; further out it must be dodged.
	for aside := range int16(tank.ShellTankReach) {
		m := arena(t, 64, 96, tank.Up)
		m.Rules.Enemy.FireOneIn = 1
		m.Tanks[tank.FirstEnemy] = enemyAt(16, 96+aside, tank.Right)
		m.step()
		m.Rules.Enemy.FireOneIn = 0
		if m.ShellsOut[tank.FirstEnemy] == 0 {
			t.Fatal("the enemy did not fire")
		}
		if m.run(120); m.Tanks[0].Life != tank.Alive || m.Players[0].Lives != 3 {
			t.Errorf("it was hit by a shell %d pixels off its centre", aside)
		}
	}
}

func TestItMakesWayForItsPartner(t *testing.T) {
	m := arena(t, 96, 168, tank.Up)
	m.Seats, m.inputs = 2, append(m.inputs, sim.Input{Held: sim.Held{Buttons: sim.Right}})
	m.Tanks[1] = tank.Tank{X: 48, Y: 168, Facing: tank.Right, Life: tank.Alive, Hits: 1}
	if m.run(240); m.Tanks[1].X < 128 {
		t.Errorf("its partner was held up at x = %d", m.Tanks[1].X)
	}
}

func TestItChangesNothingAndRepeatsItself(t *testing.T) {
	for _, level := range sim.Difficulties {
		options := sim.Options{Stage: 20, Seed: 5, Difficulty: sim.Hard}
		m, twin := start(t, options, level, sim.Hard), start(t, options, level, sim.Hard)
		watcher, rules := New(level, 1, 6), m.Rules
		for range 2000 {
			watcher.Input(m.State)
			m.step()
			twin.step()
			if m.Hash() != twin.Hash() || m.Rules != rules {
				t.Fatalf("%v: a watched match parted from its twin on tick %d", level, m.Tick())
			}
		}
	}
}

func TestItDoesNotKnowTheFuture(t *testing.T) {
	m := start(t, sim.Options{Stage: 20, Seed: 5, Difficulty: sim.Hard}, sim.Hard)
	twin, other := New(sim.Hard, 0, 5), m.Clone().(*tank.State)
	for range 2000 {
		other.CopyFrom(m.State)
		other.Reseed(99)
		input := twin.Input(other)
		if m.step(); input != m.inputs[0] {
			t.Fatalf("its input on tick %d depends on the match's generator", m.Tick())
		}
	}
}

func TestItAllocatesNothing(t *testing.T) {
	for _, level := range sim.Difficulties {
		m := start(t, sim.Options{Stage: 20, Seed: 5}, level, level)
		m.events = make(sim.Events, 0, 256)
		// The count is the whole process's: the mean of several runs drops a stray one by the runtime.
		if allocations := testing.AllocsPerRun(5, func() { m.run(300) }); allocations > 0 || m.decided() {
			t.Errorf("%v: %v allocations by tick %d", level, allocations, m.Tick())
		}
	}
}

// BenchmarkInput times a bot's ticks over the campaign's stages. Each tick is played by three identical
// bots and the quickest counts, which keeps the scheduler's pauses out of the worst.
func BenchmarkInput(b *testing.B) {
	for _, level := range sim.Difficulties {
		b.Run(level.String(), func(b *testing.B) {
			var (
				m            *match
				bots         [3]sim.Bot
				total, worst time.Duration
			)
			for runs := 0; b.Loop(); {
				if m == nil || m.decided() {
					stage := 1 + runs%len(stages.Campaign())
					m = start(b, sim.Options{Stage: stage, OneStage: true, Seed: uint64(runs)})
					for i := range bots {
						bots[i] = New(level, 0, m.seed)
					}
					runs++
				}
				var times [len(bots)]time.Duration
				for i, bot := range bots {
					began := time.Now()
					m.inputs[0] = bot.Input(m.State)
					times[i] = time.Since(began)
				}
				quickest := slices.Min(times[:])
				total, worst = total+quickest, max(worst, quickest)
				m.step()
			}
			b.ReportMetric(float64(total.Nanoseconds())/float64(b.N), "ns/op")
			b.ReportMetric(float64(worst.Nanoseconds()), "worst-ns")
		})
	}
}
