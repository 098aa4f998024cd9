package thunder

import (
	"fmt"
	"testing"

	"gamebox/internal/games/thunder/stages"
	"gamebox/internal/sim"
)

func TestTheSpreadIsThreeWaysEveryEightTicks(t *testing.T) {
	b := battle(t, 1, quiet)
	b.hold(SpreadButton, 8)
	got := ""
	for _, shot := range b.Shots() {
		got += fmt.Sprintf("(%d,%d)", shot.VX/pixel, shot.VY/pixel)
	}
	want(t, "velocities", got, "(-1,-7)(0,-8)(1,-7)")
	b.hold(SpreadButton, 1)
	want(t, "shots after nine ticks", len(b.Shots()), 6)
}

func TestTheBeamFiresEveryTwoTicksAtAQuarterSpeed(t *testing.T) {
	b := battle(t, 1, quiet)
	ship := &b.Ships[0]
	from := ship.X
	b.hold(sim.Left, 10)
	fast := from - ship.X
	b.hold(sim.Right|BeamButton|SpreadButton, 10)
	want(t, "shots", len(b.Shots()), 5)
	want(t, "kind", b.Shots()[0].Kind, Beam)
	want(t, "focused", ship.Focused, true)
	want(t, "tenths of a pixel flown", (ship.X-from+fast+pixel/20)*10/pixel, (fast/4+pixel/20)*10/pixel)
}

func TestAHitCostsFiftyAndGivesAMomentOfSafety(t *testing.T) {
	b := battle(t, 1, quiet)
	ship := &b.Ships[0]
	ship.Power = 2
	b.shoot(0)
	b.hold(0, b.Rules.Ship.RescueTicks+1)
	want(t, "health", ship.Health, 150)
	want(t, "power", ship.Power, 1)
	b.shoot(0)
	b.hold(0, b.Rules.Ship.SafeTicks-1)
	want(t, "life while safe", ship.Life, Flying)
	b.hold(0, 1)
	want(t, "life after", ship.Life, Struck)
}

func TestANearBulletGrazesOnceAndDoesNotHit(t *testing.T) {
	b := battle(t, 1, quiet)
	b.shoot(6)
	b.shoot(40)
	b.hold(0, 30)
	want(t, "hits", b.Ships[0].Hits, 0)
	want(t, "grazes", b.Ships[0].Grazes, 1)
	want(t, "score", int(b.Ships[0].Score), b.Rules.Score.Graze)
}

func TestABombUndoesAHitOnlyForAFewTicks(t *testing.T) {
	for wait, health := range map[int]int16{10: 200, 11: 150} {
		b := battle(t, 1, quiet)
		b.shoot(0)
		b.hold(0, wait)
		b.hold(BombButton, 200)
		want(t, "health", b.Ships[0].Health, health)
		want(t, "bombs after one long press", b.Ships[0].Bombs, 2)
	}
}

func TestABombClearsTheFieldAndHurtsEveryEnemy(t *testing.T) {
	b := battle(t, 1, "0 60 100 gunship hover rings mirror\n"+quiet)
	b.hold(0, 100)
	want(t, "bullets before", len(b.Bullets.Bullets()) > 24, true)
	b.hold(BombButton, 1)
	want(t, "bullets", len(b.Bullets.Bullets()), 0)
	b.hold(0, b.Rules.Bomb.Ticks)
	want(t, "kills", b.Ships[0].Kills, 2)
}

func TestTouchingAnEnemyIsAHitAndDestroysASmallOne(t *testing.T) {
	for kind, left := range map[string]int{"dart": 0, "bomber": 1} {
		b := battle(t, 1, "0 225 380 "+kind+" straight -\n"+quiet)
		b.until(0, func() bool { return b.Ships[0].Hits > 0 })
		want(t, kind+"s left", len(b.Enemies()), left)
	}
}

func TestItemsAreTakenAndSpareOnesScore(t *testing.T) {
	b := battle(t, 1, quiet)
	ship := &b.Ships[0]
	ship.Health = 170
	for _, item := range []stages.Item{stages.Power, stages.Power, stages.Bomb, stages.Repair, stages.Repair} {
		b.drop(&Enemy{X: ship.X, Y: ship.Y - 200*pixel, Drop: item})
	}
	b.until(0, func() bool { return len(b.Pickups()) == 0 })
	want(t, "power, bombs and health", [3]int16{ship.Power, ship.Bombs, ship.Health}, [3]int16{2, 4, 200})
	want(t, "score", int(ship.Score), b.Rules.Item.Points)
	b.hold(SpreadButton, 1)
	want(t, "shots at power 2", len(b.Shots()), 5)
}

func TestAChainMultipliesPointsUntilItLapses(t *testing.T) {
	b := battle(t, 1, "0 225 -20 dart straight - count=11\n"+quiet)
	b.until(BeamButton, func() bool { return b.Ships[0].Kills == 11 })
	want(t, "score", b.Ships[0].Score, 9*100+2*200)
	b.hold(0, b.Rules.Score.ChainTicks)
	want(t, "chains broken", fmt.Sprint(b.values(ChainBroken)), "[11]")
	want(t, "multiplier", b.Multiplier(0), 1)
}
