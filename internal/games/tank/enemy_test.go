package tank

import (
	"testing"

	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

const (
	holdFire   = "enemy.fire_one_in = 0"
	holdCourse = "enemy.rethink_one_in = 0"
)

func TestEachKindHasItsSpeedAndItsShells(t *testing.T) {
	for kind, pixels := range []struct{ driven, flown int16 }{{10, 40}, {20, 40}, {10, 80}, {10, 40}} {
		b := newBoard(t, enemyLetters[kind:kind+1], holdCourse, "enemy.fire_one_in = 1")
		b.wake()
		b.hold(1)
		start := b.Shells()[0].Y
		b.hold(19)
		b.wantAt(b.enemy(0), 0, pixels.driven)
		b.hold(1)
		want(t, "pixels that its shell flew", b.Shells()[0].Y-start, pixels.flown)
		want(t, "its shells in the air", len(b.Shells()), 1)
	}
}

func TestEnemiesEnterCentreRightLeftUpToTheCap(t *testing.T) {
	for seats, entry := range map[int]struct{ most, apartTicks int }{1: {4, 187}, 2: {6, 167}} {
		b := newMatch(t, sim.Options{Seats: seats}, []stages.Stage{openStage(20)}, holdFire)
		b.untilPhase(Battle)
		began := b.Tick()
		b.hold(2000)
		entries := b.seen(TankSpawned)[seats:]
		want(t, "enemies that entered", len(entries), entry.most)
		for i, event := range entries {
			want(t, "where", event.X, [3]int{104, 200, 8}[i%3])
			want(t, "when", event.Tick-began, i*entry.apartTicks)
		}
		b.destroy(FirstEnemy+1, 1, 0)
		b.hold(1)
		want(t, "enemies left once a slot is free", b.EnemiesLeft(), 20-entry.most-1)
	}
}

func TestAnEntryFlashesFor56TicksAndClearsTheGround(t *testing.T) {
	b := newBoard(t, `
		............@#@
		............#@@`)
	b.spawnTicks = 0
	b.hold(1)
	b.wantWalls(12, 0, "....@@ ....@@ ....@@ ....@@")
	want(t, "ticks of flashing", b.until("it entered", func() bool { return b.enemy(0).Life == Alive }), 56)
}

func TestEnemiesWanderThenHuntThenStormTheBase(t *testing.T) {
	for pace, seconds := range map[int][2]int{1: {26, 50}, 35: {7, 14}} {
		b := newBoard(t, `1`)
		b.Stage().Pace = pace
		for i, next := range []goal{huntPlayers, stormBase} {
			b.until("the goal changed", func() bool { return b.goal() == next })
			want(t, "seconds in", (b.Tick()+30)/sim.TicksPerSecond, seconds[i])
		}
	}
}

func TestHuntersShareOutThePlayersOrChaseTheSurvivor(t *testing.T) {
	b := newBoard(t, `1...b...b...2`)
	b.BattleTicks = 30 * sim.TicksPerSecond
	facings := func() [2]Direction {
		b.rethink(FirstEnemy)
		b.rethink(FirstEnemy + 1)
		return [2]Direction{b.enemy(0).Facing, b.enemy(1).Facing}
	}
	want(t, "with both players", facings(), [2]Direction{Left, Right})
	b.Tanks[0].Life = Absent
	want(t, "with the second alone", facings(), [2]Direction{Right, Right})
}

func TestEnemiesFireAboutOnceIn32FreeTicks(t *testing.T) {
	b := newBoard(t, `
		b.@
		..@
		@@@`, "shell.impact_ticks = 0")
	b.wake()
	b.hold(16000)
	if shots := len(b.seen(Fired)); shots < 430 || shots > 570 {
		t.Errorf("%d shots in 16000 ticks, want about 500", shots)
	}
}

// The only way from the enemy to the base leads away from it, and then through brick.
const maze = `
	......@...
	......@...
	..@b..@...
	..@...@...
	..@@@@@...
	..........
	..........
	@@@@@@##@@
	........~~
	........~~
	..E.....~~`

func TestHardEnemiesFindTheWayAndShootThroughBrick(t *testing.T) {
	for seed := range uint64(10) {
		b := newBoardAt(t, sim.Hard, seed, maze, holdFire)
		b.BattleTicks, b.player().Life = 120*sim.TicksPerSecond, Absent
		b.wake()
		if ticks := b.until("the base fell", func() bool { return b.BaseDown }); ticks > 15*sim.TicksPerSecond {
			t.Errorf("seed %d: the base fell after %d ticks, want 15 seconds at most", seed, ticks)
		}
	}
}

func TestNoEnemyStaysStuckInAPocket(t *testing.T) {
	for seed := range uint64(10) {
		// With the base right below it and no whim to turn, only the rescue leads it out.
		b := newBoardAt(t, sim.Normal, seed, `
			......
			......
			..@b.@
			..@..@
			..@@@@
			......
			...E..`, holdFire, "enemy.rethink_one_in = 1")
		b.BattleTicks = 60 * sim.TicksPerSecond
		b.wake()
		ticks := b.until("it left", func() bool { return b.enemy(0).Y == 0 && b.enemy(0).X != 24 })
		if ticks > b.Rules.Enemy.StuckTicks+rescueTicks {
			t.Errorf("seed %d: it stayed for %d ticks", seed, ticks)
		}
	}
}

func TestOnlyHardEnemiesAimAndOnlyInTheOpen(t *testing.T) {
	for _, c := range []struct {
		difficulty sim.Difficulty
		between    string
		shot       bool
	}{{sim.Hard, "~", true}, {sim.Hard, "@", false}, {sim.Normal, "~", false}} {
		b := newBoardAt(t, c.difficulty, 1, `
			1...`+c.between+`b.~
			....`+c.between+`..~
			.....~~~`, holdFire)
		b.wake()
		b.hold(300)
		want(t, c.difficulty.String()+" fired past "+c.between, len(b.seen(Fired)) > 0, c.shot)
		want(t, "the player was hit", len(b.seen(TankDestroyed)) > 0, c.shot)
	}
}

func TestOnlyHardEnemiesSidestepShells(t *testing.T) {
	survivors := map[sim.Difficulty]int{}
	for _, difficulty := range []sim.Difficulty{sim.Normal, sim.Hard} {
		for seed := range uint64(20) {
			b := newBoardAt(t, difficulty, seed, `1...................b`, holdFire, holdCourse, "enemy.aim_one_in = 0")
			b.enemy(0).Facing = Left
			b.wake()
			b.shoot(0, Right)
			if b.Players[0].Score == 0 {
				survivors[difficulty]++
			}
		}
	}
	if survivors[sim.Normal] != 0 || survivors[sim.Hard] < 10 {
		t.Errorf("survivors of 20 long shots: %v, want none on normal and most on hard", survivors)
	}
}

func TestAnEnemyLongOnTheFieldFindsTheBase(t *testing.T) {
	for seed := range uint64(10) {
		b := newBoardAt(t, sim.Normal, seed, maze, holdFire, "enemy.stuck_ticks = 30000", "enemy.lost_ticks = 300")
		b.player().Life = Absent
		b.wake()
		if ticks := b.until("the base fell", func() bool { return b.BaseDown }); ticks < 300 || ticks > 1500 {
			t.Errorf("seed %d: the base fell after %d ticks, want 300 to 1500", seed, ticks)
		}
	}
}

func TestABlockedEnemyMostlyWaitsAndPushesAgain(t *testing.T) {
	b := newBoard(t, `
		f.
		..
		@@`, holdFire, holdCourse)
	b.wake()
	start, pushing := *b.enemy(0), 0
	for range 400 {
		*b.enemy(0) = start
		if b.hold(3); b.enemy(0).Facing == Down {
			pushing++
		}
	}
	// Three in four, and a few that rethink their way back to the wall.
	if pushing < 280 || pushing > 350 {
		t.Errorf("%d of 400 still faced the wall three steps later", pushing)
	}
}
