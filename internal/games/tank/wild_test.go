package tank

import (
	"testing"

	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// The rules of 1990, but for what enemies do with items, which is in loot_test.go.

const standard, extended = "1990.a", Mode1990

func wildBoard(t *testing.T, mode, picture string, rules ...string) *board {
	t.Helper()
	return newBoardIn(t, sim.Options{Mode: mode, Seed: 1}, picture, rules...)
}

const draws = 8000

func wantShare(t *testing.T, what string, count, perMille int) {
	t.Helper()
	if got := 1000 * count / draws; sim.Abs(got-perMille) > 20 || (count == 0) != (perMille == 0) {
		t.Errorf("%s: %d in 1000, want about %d", what, got, perMille)
	}
}

func TestExtendedPlayersStartAndRespawnWithAStar(t *testing.T) {
	for mode, stars := range map[string]int16{standard: 0, extended: 1} {
		b := wildBoard(t, mode, `1...b`)
		want(t, mode+" at the start", b.Players[0].Stars, stars)
		b.take(Star)
		b.shoot(FirstEnemy, Left)
		b.until("it was back", func() bool { return b.player().Life == Alive })
		want(t, mode+" lives", b.Players[0].Lives, 2)
		want(t, mode+" after a respawn", b.Players[0].Stars, stars)
	}
}

func TestOnlyExtendedEnemiesCollectItems(t *testing.T) {
	for mode, collects := range map[string]bool{ModeClassic: false, standard: false, extended: true} {
		b := wildBoard(t, mode, `1...b`)
		b.give(FirstEnemy, Boat)
		want(t, mode, !b.Item.Present, collects)
	}
}

func TestExtendedEnemiesButTheBasicHaveFastShells(t *testing.T) {
	for mode, speeds := range map[string][4]int{standard: {120, 120, 240, 120}, extended: {120, 240, 240, 240}} {
		b := wildBoard(t, mode, `1...b.f.p.a`, "enemy.fire_one_in = 1")
		b.wake()
		b.hold(1)
		want(t, "shells", len(b.Shells()), 4)
		for _, sh := range b.Shells() {
			want(t, mode, int(sh.Speed), speeds[b.Tanks[sh.Owner].Kind])
		}
	}
}

func countDrops(b *board) (kinds [ItemKinds]int) {
	for range draws {
		b.dropItem(FirstEnemy)
		kinds[b.Item.Kind]++
	}
	return kinds
}

func TestWithTheItemSwitchOnAllEightItemsAreEquallyLikely(t *testing.T) {
	for kind, count := range countDrops(wildBoard(t, standard, `1`)) {
		wantShare(t, ItemNames[kind], count, 125)
	}
}

func TestWithTheItemSwitchOffThereIsNoBoatTwiceTheStarsAndNoCutting(t *testing.T) {
	b := wildBoard(t, standard, `1`, "item.extras = false")
	for kind, count := range countDrops(b) {
		wantShare(t, ItemNames[kind], count, [ItemKinds]int{250, 125, 125, 125, 125, 125, 125, 0}[kind])
	}
	b.take(Gun)
	b.take(Gun)
	want(t, "it cuts trees", b.CutsTrees(0), false)
}

func TestEnemiesAreDrawnByTheOddsOfTheStage(t *testing.T) {
	for stage, odds := range map[int]struct {
		carrier int
		hits    [3]int
	}{1: {250, [3]int{500, 250, 250}}, 11: {250, [3]int{500, 250, 250}}, 12: {500, [3]int{500, 375, 125}}} {
		b := wildBoard(t, standard, `1`)
		b.FirstStage = stage
		var kinds [stages.Kinds]int
		hits, carriers := [3]int{}, 0
		for range draws {
			enemy := b.nextEnemy()
			kinds[enemy.Kind]++
			if hits[enemy.Hits-1]++; enemy.Carrier {
				carriers++
			}
		}
		for _, count := range kinds {
			wantShare(t, "a kind", count, 250)
		}
		for i, count := range hits {
			wantShare(t, "a number of hits", count, odds.hits[i])
		}
		wantShare(t, "carriers", carriers, odds.carrier)
	}
}

func TestACarrierOf1990DropsOnEveryHit(t *testing.T) {
	b := wildBoard(t, standard, `1...A`)
	for hit := 1; hit <= 4; hit++ {
		b.shoot(0, Right)
		want(t, "drops", len(b.seen(ItemDropped)), hit)
	}
}

func TestAnItemOf1990OutlastsTheNextCarrier(t *testing.T) {
	b := wildBoard(t, standard, `1`, "early.carrier_one_in = 1")
	b.Item, b.spawnTicks = Item{X: 80, Y: 80, Present: true}, 0
	b.hold(1)
	want(t, "a carrier came", b.enemy(0).Carrier, true)
	want(t, "the item is there", b.Item.Present, true)
}

func TestTheIntervalIsDrawnEarlyAndZeroFromStageTwelve(t *testing.T) {
	for stage, choices := range map[int]int{1: 11, 6: 6, 11: 1, 12: 1, 50: 1} {
		b, seen := wildBoard(t, standard, `1`), map[int]bool{}
		b.FirstStage = stage
		for range 300 {
			b.drawInterval()
			seen[b.SpawnInterval()] = true
			b.BattleTicks = 16 * sim.TicksPerSecond
			want(t, "the enemies' goal after 16 s", b.goal(), stormBase)
		}
		want(t, "intervals", len(seen), choices)
		for k := range choices {
			if interval := (3 + 5*k) * min(max(12-stage, 0), 1); !seen[interval] {
				t.Errorf("stage %d never had the interval %d", stage, interval)
			}
		}
	}
}

func TestTheGunIsTheTopWeaponAndAHitDropsItToTwoStars(t *testing.T) {
	b := wildBoard(t, standard, `1...b  .  .  @@`)
	b.take(Gun)
	b.shoot(0, Down)
	want(t, "steel broken", len(b.seen(SteelBroken)), 1)
	b.shoot(FirstEnemy, Left)
	want(t, "life", b.player().Life, Alive)
	want(t, "stars", b.Players[0].Stars, 2)
	b.shoot(FirstEnemy, Left)
	want(t, "after a second hit", b.player().Life, Dying)
}

func TestTheBoatCrossesWaterHasNoTimerAndTakesOneHit(t *testing.T) {
	b := wildBoard(t, standard, `1.~~~~......b  ..~~~~`)
	b.hold(90, sim.Right)
	b.wantAt(b.player(), 0, 0)
	b.take(Boat)
	b.hold(3600)
	b.until("it was across", func() bool { return b.player().X == 48 }, sim.Right)
	b.shoot(FirstEnemy, Left)
	want(t, "life", b.player().Life, Alive)
	b.hold(30, sim.Left)
	b.wantAt(b.player(), 48, 0)
}

func TestProtectionGoesShieldThenBoatThenGun(t *testing.T) {
	b := wildBoard(t, standard, `1...b`)
	for _, kind := range []ItemKind{Gun, Boat, Helmet} {
		b.take(kind)
	}
	for _, event := range []sim.EventKind{ShieldHit, BoatLost, GunLost, TankDestroyed} {
		want(t, "before its turn", len(b.seen(event)), 0)
		b.shoot(FirstEnemy, Left)
		want(t, "in its turn", len(b.seen(event)), 1)
		b.player().ShieldTicks = 0
	}
}

func TestATankThatLosesItsBoatOnWaterCanStillReachTheShore(t *testing.T) {
	b := wildBoard(t, standard, `1.~~~~~~....b  ..~~~~~~`)
	b.take(Boat)
	b.until("it was afloat", func() bool { return b.player().X == 24 }, sim.Right)
	b.shoot(FirstEnemy, Left)
	want(t, "boat", b.player().Boat, false)
	b.until("it was ashore", func() bool { return b.player().X == 64 }, sim.Right)
	b.hold(30, sim.Left)
	b.wantAt(b.player(), 64, 0)
}

func TestTheBoatAndGunCarryOverToTheNextStage(t *testing.T) {
	b := wildBoard(t, standard, `1`)
	b.Stages = append(b.Stages, openStage(1))
	b.take(Boat)
	b.take(Gun)
	b.Spawned = 1
	b.untilPhase(Curtain)
	b.untilPhase(Battle)
	want(t, "it has both", b.player().Boat && b.player().Gun, true)
}

func TestAMightOfFiveCutsTreesUntilTheTankIsDestroyed(t *testing.T) {
	b := wildBoard(t, standard, `1...%%..##  ....%%..##  .  .  b`)
	b.take(Gun)
	b.take(Star)
	b.shoot(0, Right)
	want(t, "at four", b.Terrain[0][4], stages.Trees)
	b.take(Star)
	want(t, "announced", len(b.seen(CutterGained)), 1)
	b.shoot(0, Right)
	want(t, "at five", [...]stages.Tile{b.Terrain[0][4], b.Terrain[1][5]}, [2]stages.Tile{})
	want(t, "the brick behind", b.Terrain[0][9], stages.Empty)
	b.take(Gun)
	want(t, "more does not undo it", b.CutsTrees(0), true)
	b.shoot(FirstEnemy, Up)
	b.shoot(FirstEnemy, Up)
	want(t, "once destroyed", b.CutsTrees(0), false)
}

func TestAPartnersShellDoesNotStunIn1990NorCostABoat(t *testing.T) {
	b := wildBoard(t, standard, `1...2`)
	b.give(1, Boat)
	b.shoot(0, Right)
	want(t, "stun", b.Tanks[1].StunTicks, 0)
	want(t, "boat", b.Tanks[1].Boat, true)
}

func TestHoldingFireKeepsFiringIn1990(t *testing.T) {
	b := wildBoard(t, standard, `1`)
	if b.hold(120, sim.A); len(b.seen(Fired)) < 5 {
		t.Errorf("%d shots in two seconds", len(b.seen(Fired)))
	}
}

func TestAPlayerWhoIsOutBorrowsFromThePartnerWithMostLives(t *testing.T) {
	for name, c := range map[string]struct {
		mode         string
		before, then [3]int16
	}{
		"from the richest": {standard, [3]int16{0, 2, 3}, [3]int16{1, 2, 2}},
		"from two":         {standard, [3]int16{0, 2, 1}, [3]int16{1, 1, 1}},
		"never the last":   {standard, [3]int16{0, 1, 1}, [3]int16{0, 1, 1}},
		"not while in":     {standard, [3]int16{1, 3, 3}, [3]int16{1, 3, 3}},
		"not in classic":   {ModeClassic, [3]int16{0, 3, 3}, [3]int16{0, 3, 3}},
	} {
		b := wildBoard(t, c.mode, `1...2...3`)
		for seat, lives := range c.before {
			if b.Players[seat].Lives = lives; lives == 0 {
				b.Tanks[seat].Life = Absent
			}
		}
		b.hold(60, sim.A)
		want(t, name, [...]int16{b.Players[0].Lives, b.Players[1].Lives, b.Players[2].Lives}, c.then)
		want(t, name+": in play", b.player().Life == Alive, c.then[0] > 0)
	}
}

func TestNobodyBorrowsALifeThatItsOwnerIsAboutToNeed(t *testing.T) {
	b := wildBoard(t, standard, `1...2`)
	b.Players[0].Lives, b.player().Life, b.Players[1].Lives = 0, Absent, 2
	b.destroyPlayer(1, FirstEnemy)
	b.hold(1, sim.A)
	want(t, "borrowed", len(b.seen(LifeBorrowed)), 0)
}
