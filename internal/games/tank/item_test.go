package tank

import (
	"testing"

	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

func TestACarrierDropsOnceOnItsFirstHit(t *testing.T) {
	b := newBoard(t, `1...A`)
	for range 4 {
		want(t, "the carrier", b.enemy(0).Life, Alive)
		b.shoot(0, Right)
		want(t, "drops", len(b.seen(ItemDropped)), 1)
	}
	want(t, "an item lies there", b.Item.Present, true)
}

func TestOnlyACarriersEntryRemovesTheItem(t *testing.T) {
	for _, carrier := range []bool{false, true} {
		b := newBoard(t, `1`)
		b.Item, b.spawnTicks = Item{X: 80, Y: 80, Present: true}, 0
		b.Stage().Queue[0].Carrier = carrier
		b.hold(1)
		want(t, "the item is gone", !b.Item.Present, carrier)
	}
}

func TestItemsFallByTheirOddsOnSixteenSpotsButNotOnAPlayer(t *testing.T) {
	b := newBoard(t, `1`)
	b.player().X, b.player().Y = 24, 24
	var kinds [ItemKinds]int
	spots := map[[2]int16]bool{}
	for range 8000 {
		b.dropItem(FirstEnemy)
		kinds[b.Item.Kind]++
		spots[[2]int16{b.Item.X, b.Item.Y}] = true
	}
	for kind, eighths := range [ItemKinds]int{Star: 2, Grenade: 2, Helmet: 1, Clock: 1, Shovel: 1, ExtraLife: 1} {
		if sim.Abs(kinds[kind]-1000*eighths) > 150 {
			t.Errorf("%d of 8000 items were the %s, want about %d", kinds[kind], ItemNames[kind], 1000*eighths)
		}
	}
	want(t, "spots used", len(spots), 15)
	want(t, "the player's spot was used", spots[[2]int16{32, 32}], false)
	want(t, "the far corner was used", spots[[2]int16{176, 176}], true)
}

func TestAnItemIsTakenWithinTwelvePixelsFor500Points(t *testing.T) {
	b := newBoard(t, `1`)
	b.Item = Item{X: 40, Y: 8, Present: true}
	b.until("it was taken", func() bool { return !b.Item.Present }, sim.Right)
	b.wantAt(b.player(), 21, 0)
	want(t, "score", b.Players[0].Score, 500)
}

func TestStarsStopAtThree(t *testing.T) {
	b := newBoard(t, `1`)
	for _, stars := range []int16{1, 2, 3, 3} {
		b.take(Star)
		want(t, "stars", b.Players[0].Stars, stars)
	}
}

func TestAGrenadeClearsTheFieldForNoPointsKillsOrDrops(t *testing.T) {
	b := newBoard(t, `1...A.f.b`)
	b.enemy(2).Life, b.enemy(2).Timer = Spawning, 56
	b.take(Grenade)
	want(t, "the enemies", [3]Life{b.enemy(0).Life, b.enemy(1).Life, b.enemy(2).Life}, [3]Life{Dying, Dying, Spawning})
	want(t, "score", b.Players[0].Score, 500)
	want(t, "kills", b.Players[0].TotalKills(), 0)
	want(t, "an item lies there", b.Item.Present, false)
}

func TestAHelmetShieldsFor640Ticks(t *testing.T) {
	b := newBoard(t, `1`)
	b.take(Helmet)
	want(t, "ticks shielded", b.until("the shield ended", func() bool { return b.player().ShieldTicks == 0 }), 640)
}

func TestAClockFreezesEnemiesButMoreStillEnter(t *testing.T) {
	b := newBoard(t, `1.....f`)
	b.take(Clock)
	b.spawnTicks = 100
	b.hold(639)
	b.wantAt(b.enemy(0), 48, 0)
	want(t, "shots", len(b.seen(Fired)), 0)
	want(t, "the next enemy", b.enemy(1).Life, Alive)
	b.hold(20)
	want(t, "it drives again", b.enemy(0).X != 48 || b.enemy(0).Y != 0, true)
}

func TestAShovelRingsTheBaseInSteelThenFlickersAndLeavesWholeBrick(t *testing.T) {
	b := newBoard(t, `
		1.......
		.....E..`)
	b.take(Shovel)
	b.wantWalls(4, 0, "@@@@@@@@ @@@@@@@@ @@EEEE@@ @@EEEE@@ @@EEEE@@ @@EEEE@@ @@@@@@@@ @@@@@@@@")
	ringIs := func(tile stages.Tile) func() bool { return func() bool { return b.Terrain[0][4] == tile } }
	want(t, "ticks of steel", b.until("it flickered", ringIs(stages.Brick)), 1280-192)
	b.Terrain[0][5] = stages.Empty
	want(t, "ticks of a flicker", b.until("it flickered back", ringIs(stages.Steel)), 16)
	b.hold(192)
	b.wantWalls(4, 0, "######## ######## ##EEEE## ##EEEE## ##EEEE## ##EEEE## ######## ########")
}

func TestATankCanDriveOffARingBuiltOnIt(t *testing.T) {
	b := newBoard(t, `
		......
		...1.E`)
	b.take(Shovel)
	b.hold(40, sim.Left)
	b.wantAt(b.player(), 0, 8)
}

func TestATankItemGivesALife(t *testing.T) {
	b := newBoard(t, `1`)
	b.take(ExtraLife)
	want(t, "lives", b.Players[0].Lives, 4)
}

func TestItemsCountTowardTheirOwnStage(t *testing.T) {
	b := newBoard(t, `1...b`)
	b.shoot(0, Right)
	b.take(Star)
	b.take(Helmet)
	want(t, "items", b.Players[0].Items, 2)
	want(t, "the stage's points", b.StagePoints(0), 1100)
	b.beginStage()
	want(t, "items in the next stage", b.Players[0].Items, 0)
	want(t, "its points", b.StagePoints(0), 0)
}
