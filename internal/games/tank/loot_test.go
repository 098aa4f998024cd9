package tank

import (
	"testing"

	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// looted is a board on which the first of two enemies has just taken an item.
func looted(t *testing.T, kind ItemKind, announced sim.EventKind, prepare func(*board)) *board {
	t.Helper()
	b := wildBoard(t, extended, `1...2...b...F  .  .  ........@@..@@`)
	if prepare != nil {
		prepare(b)
	}
	b.give(FirstEnemy, kind)
	if events := b.seen(announced); len(events) != 1 || events[0].Value != int(kind) {
		t.Errorf("the %s was announced by %v", ItemNames[kind], events)
	}
	return b
}

func TestAnEnemysHelmetOrHeartArmoursAllAndFlipsTheirLoads(t *testing.T) {
	for _, kind := range []ItemKind{Helmet, ExtraLife} {
		b := looted(t, kind, EnemiesArmoured, nil)
		want(t, "hits", [...]uint8{b.enemy(0).Hits, b.enemy(1).Hits}, [...]uint8{4, 4})
		want(t, "carriers", [...]bool{b.enemy(0).Carrier, b.enemy(1).Carrier}, [...]bool{true, false})
	}
}

func TestAnEnemysClockStunsEveryPlayer(t *testing.T) {
	b := looted(t, Clock, PlayersFrozen, nil)
	b.hold(267, sim.Down, sim.Down)
	want(t, "while stunned", b.Tanks[0].Y+b.Tanks[1].Y, 0)
	b.hold(4, sim.Down, sim.Down)
	want(t, "both drive on", min(b.Tanks[0].Y, b.Tanks[1].Y) > 0, true)
}

func TestAnEnemysShovelRemovesTheRingEvenOfSteel(t *testing.T) {
	b := looted(t, Shovel, RingRemoved, func(b *board) { b.take(Shovel) })
	b.hold(2000)
	for x, y := range b.Stage().Base.Ring {
		want(t, "the ring", b.Terrain[y][x], stages.Empty)
	}
}

func TestAnEnemysStarGivesAllFastShellsThatBreakSteel(t *testing.T) {
	b := looted(t, Star, EnemiesArmed, nil)
	b.Rules.Enemy.FireOneIn = 1
	b.wake()
	b.hold(1)
	want(t, "the basic enemy's shell", b.Shells()[0].Speed, 240)
	b.hold(5)
	want(t, "steel broken", len(b.seen(SteelBroken)), 2)
}

func TestAnEnemysGrenadeDestroysPlayersUnlessStunned(t *testing.T) {
	b := looted(t, Grenade, PlayersBombed, func(b *board) { b.player().Boat, b.Tanks[1].StunTicks = true, 60 })
	want(t, "lives", [...]Life{b.Tanks[0].Life, b.Tanks[1].Life}, [...]Life{Dying, Alive})
	want(t, "the other enemy", b.enemy(1).Life, Alive)
}

func TestAShieldStopsAnEnemysGrenade(t *testing.T) {
	b := looted(t, Grenade, PlayersBombed, func(b *board) { b.take(Helmet) })
	want(t, "lives", [...]Life{b.Tanks[0].Life, b.Tanks[1].Life}, [...]Life{Alive, Dying})
}

func TestAnEnemysGunArmsAndArmoursItAlone(t *testing.T) {
	b := looted(t, Gun, EnemyTookGun, nil)
	want(t, "hits", [...]uint8{b.enemy(0).Hits, b.enemy(1).Hits}, [...]uint8{4, 1})
	b.shoot(FirstEnemy+1, Down)
	want(t, "steel broken by the other", len(b.seen(SteelBroken)), 0)
	b.shoot(FirstEnemy, Down)
	want(t, "steel broken by it", len(b.seen(SteelBroken)), 1)
}

func TestAnEnemysBoatFloatsItAloneAndTakesAHit(t *testing.T) {
	b := looted(t, Boat, EnemyTookBoat, nil)
	for i, floats := range []bool{true, false} {
		b.Terrain[2][b.enemy(i).X/TileSize] = stages.Water
		want(t, "it drives onto water", !b.terrainAhead(b.enemy(i)), floats)
	}
	b.shoot(1, Right)
	want(t, "after a hit", b.enemy(0).Life, Alive)
	b.shoot(1, Right)
	want(t, "after two", b.enemy(0).Life, Dying)
}
