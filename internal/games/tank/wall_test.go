package tank

import (
	"testing"

	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

func TestAShellChipsAStripOneCellDeep(t *testing.T) {
	for facing, left := range map[Direction]string{
		Right: ".### .### .### .###", Left: "###. ###. ###. ###.",
		Down: ".... #### #### ####", Up: "#### #### #### ....",
	} {
		b := newBoard(t, `
			1.....
			......
			......
			......
			....##
			....##`)
		dx, dy := facing.Delta()
		b.player().X, b.player().Y = 32-32*dx, 32-32*dy
		b.shoot(0, facing)
		b.wantWalls(4, 4, left)
	}
}

func TestABrickBlockTakesFourShotsFromAnyRange(t *testing.T) {
	for _, rule := range []string{"player.stars = 0", "player.stars = 1", "player.shell_speed = 960"} {
		for x := range int16(17) {
			b := newBoard(t, `
				1...###
				....###`, rule)
			b.player().X = x
			for range 4 {
				b.shoot(0, Right)
			}
			b.wantWalls(4, 0, "....## ....## ....## ....##")
		}
	}
}

func TestAShellTakesAnOuterCellOnlyBesideBrickThatItHit(t *testing.T) {
	b := newBoard(t, `
		1...#
		....#`)
	b.Terrain[1][4] &^= stages.TopLeft
	b.shoot(0, Right)
	b.wantWalls(4, 0, `
		.#
		.#
		.#
		##`)
}

func TestSteelStopsAllButThreeStars(t *testing.T) {
	b := newBoard(t, `
		1...@@
		....@@`, "player.stars = 2")
	b.shoot(0, Right)
	b.wantWalls(4, 0, "@@@@ @@@@ @@@@ @@@@")
	want(t, "hits on steel", len(b.seen(SteelHit)), 1)
}

func TestThreeStarsClearWholeTilesOfSteelAndBrick(t *testing.T) {
	b := newBoard(t, `
		1...@@
		....##`, "player.stars = 3")
	b.shoot(0, Right)
	b.wantWalls(4, 0, "..@@ ..@@ ..## ..##")
}

func TestTheEdgeOfTheFieldStopsEvenThreeStars(t *testing.T) {
	b := newBoard(t, `1`, "player.stars = 3")
	for facing := range Direction(4) {
		b.shoot(0, facing)
	}
	want(t, "hits on the edge", len(b.seen(SteelHit)), 4)
}

func TestShellsFlyOverWaterTreesAndIce(t *testing.T) {
	b := newBoard(t, `
		1.~~%%--b
		..~~%%--.`)
	before := b.Terrain
	b.shoot(0, Right)
	want(t, "the enemy", b.enemy(0).Life, Dying)
	want(t, "the terrain is as it was", b.Terrain == before, true)
}

func TestOneShellFromAnyoneDestroysTheBase(t *testing.T) {
	for slot, facing := range map[int]Direction{0: Right, FirstEnemy: Left} {
		b := newBoard(t, `1...E...b`)
		b.shoot(slot, facing)
		want(t, "the base is down", b.BaseDown, true)
		want(t, "the phase", b.Phase, Losing)
	}
}

func TestOnEasyOnlyEnemiesHarmTheBase(t *testing.T) {
	b := newBoardAt(t, sim.Easy, 1, `1...E...b`)
	b.shoot(0, Right)
	want(t, "down after the player's shell", b.BaseDown, false)
	b.shoot(FirstEnemy, Left)
	want(t, "down after the enemy's shell", b.BaseDown, true)
}

func TestOnEasyOnlyEnemiesHarmTheRing(t *testing.T) {
	for _, stars := range []string{"player.stars = 0", "player.stars = 3"} {
		b := newBoardAt(t, sim.Easy, 1, `
			1..##E.#..b
			...##..#...`, stars)
		for range 6 {
			b.shoot(0, Right)
		}
		b.shoot(FirstEnemy, Left)
		b.wantWalls(3, 0, "..##EEEE#. ..##EEEE#. ..##EEEE#. ..##EEEE#.")
	}
}

func TestOnEasyAPlayerCaughtInTheRingCanDigOut(t *testing.T) {
	b := newBoardAt(t, sim.Easy, 1, `
		1.@
		..@
		...
		...
		.E.`)
	b.player().Y = 2 * TileSize
	b.buildRing(Red, stages.Brick)
	b.shoot(0, Right)
	want(t, "hits that chipped the ring", len(b.seen(BrickHit)), 1)
}
