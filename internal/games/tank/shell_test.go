package tank

import (
	"testing"

	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

func TestStarsMakeShellsFasterAndThenTwo(t *testing.T) {
	for stars, weapon := range []struct{ pixelsATick, shells int }{{2, 1}, {4, 1}, {4, 2}, {4, 2}} {
		b := newBoard(t, `1`)
		b.Players[0].Stars, b.player().Facing = int16(stars), Right
		b.hold(1, sim.A)
		want(t, "where the shell starts", b.Shells()[0].X, 16)
		for range 5 {
			b.hold(1)
			b.hold(1, sim.A)
		}
		want(t, "pixels flown", int(b.Shells()[0].X)-16, 10*weapon.pixelsATick)
		want(t, "shells in the air", len(b.Shells()), weapon.shells)
	}
}

func TestAShellIsBusyUntilItsBurstEnds(t *testing.T) {
	b := newBoard(t, `1`, "player.refire_ticks = 0")
	b.hold(20, sim.A)
	shots := b.seen(Fired)
	want(t, "ticks between shots at a wall", shots[1].Tick-shots[0].Tick, 9)
}

func TestHoldingFireKeepsFiring(t *testing.T) {
	b := newBoard(t, `1`)
	b.hold(60, sim.A)
	want(t, "shots in a second", len(b.seen(Fired)), 5)
}

func TestAShellHitsATankWithinTenPixels(t *testing.T) {
	for aside, life := range map[int16]Life{9: Dying, 10: Alive} {
		b := newBoard(t, `1.....a`, "armour.hits = 1", "enemy.dying_ticks = 600")
		b.enemy(0).Y = aside
		b.shoot(0, Right)
		want(t, "the enemy", b.enemy(0).Life, life)
	}
}

func TestShellsCancelEachOther(t *testing.T) {
	for _, speed := range []int{120, 240, maxShellSpeed} {
		for gap := range int16(16) {
			b := newBoard(t, `1.........b`)
			b.Rules.Player.ShellSpeed = speed
			b.enemy(0).X, b.enemy(0).Facing = 80+gap, Left
			b.fire(FirstEnemy, speed, false)
			b.shoot(0, Right)
			want(t, "cancellations", len(b.seen(ShellsCancelled)), 1)
			want(t, "tanks destroyed", len(b.seen(TankDestroyed)), 0)
		}
	}
}

func TestEnemyShellsPassThroughEnemiesAndTheirShells(t *testing.T) {
	b := newBoard(t, `b.......b`)
	b.enemy(1).Facing = Left
	b.fire(FirstEnemy+1, 120, false)
	b.shoot(FirstEnemy, Right)
	want(t, "shells that reached the edge", len(b.seen(SteelHit)), 2)
}

func TestAPartnersShellStunsButDoesNotDisarm(t *testing.T) {
	b := newBoard(t, `1...2`)
	b.shoot(0, Right)
	b.hold(30, 0, sim.Down|sim.A)
	b.wantAt(&b.Tanks[1], 32, 0)
	want(t, "facing", b.Tanks[1].Facing, Up)
	want(t, "who fired last", b.seen(Fired)[1].Source, 1)
	b.shoot(0, Right) // which does not renew it
	b.until("the stun ended", func() bool { return b.Tanks[1].Facing == Down }, 0, sim.Down)
	want(t, "ticks stunned", b.Tick()-2-b.seen(Stunned)[0].Tick, 267)
	want(t, "lives", b.Players[1].Lives, 3)
}

func TestOnEasyAPartnersShellDoesNotStun(t *testing.T) {
	b := newBoardAt(t, sim.Easy, 1, `1...2`)
	b.shoot(0, Right)
	b.hold(4, 0, sim.Down)
	b.wantAt(&b.Tanks[1], 32, 3)
}

func TestAShieldStopsEnemyAndPartnerAlike(t *testing.T) {
	b := newBoard(t, `2...1...b`)
	b.take(Helmet)
	b.shoot(1, Right)
	b.shoot(FirstEnemy, Left)
	want(t, "hits on the shield", len(b.seen(ShieldHit)), 2)
	want(t, "stun", b.player().StunTicks, 0)
	want(t, "the player", b.player().Life, Alive)
}

func TestEachKindTakesItsHitsAndGivesItsPoints(t *testing.T) {
	for kind, enemy := range []struct{ hits, points int }{{1, 100}, {1, 200}, {1, 300}, {4, 400}} {
		b := newBoard(t, `1...`+enemyLetters[kind:kind+1])
		for range enemy.hits {
			want(t, "score before the last hit", b.Players[0].Score, 0)
			b.shoot(0, Right)
		}
		var kills [stages.Kinds]int16
		kills[kind] = 1
		want(t, "kills", b.Players[0].Kills, kills)
		want(t, "score", int(b.Players[0].Score), enemy.points)
	}
}

func TestASpawningTankCannotBeHit(t *testing.T) {
	b := newBoard(t, `1...b`)
	b.enemy(0).Life, b.enemy(0).Timer = Spawning, 56
	b.shoot(0, Right)
	want(t, "the enemy", b.enemy(0).Life, Alive)
}

func TestDyingCostsALifeAndTheStarsAndGivesAShield(t *testing.T) {
	b := newBoard(t, `1.......b`)
	b.take(Star)
	b.hold(20, sim.Right)
	b.shoot(FirstEnemy, Left)
	b.until("it was back", func() bool { return b.player().Life == Alive })
	want(t, "ticks off the field", b.Tick()-1-b.seen(TankDestroyed)[0].Tick, 32+37)
	b.wantAt(b.player(), 0, 0)
	want(t, "lives", b.Players[0].Lives, 2)
	want(t, "stars", b.Players[0].Stars, 0)
	want(t, "ticks shielded", b.until("the shield ended", func() bool { return b.player().ShieldTicks == 0 }), 192)
}

func TestTwentyThousandPointsGiveOneLifeOnce(t *testing.T) {
	b := newBoard(t, `1...b.b.b`)
	b.Players[0].Score = 19800
	for _, lives := range []int16{3, 4, 4} {
		b.shoot(0, Right)
		want(t, "lives", b.Players[0].Lives, lives)
	}
}
