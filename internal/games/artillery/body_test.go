package artillery

import (
	"testing"

	"gamebox/internal/games/artillery/maps"
	"gamebox/internal/sim"
)

func TestLeftAndRightTurnAndWalk(t *testing.T) {
	b := duel(t, plain)
	x := b.x(0)
	b.hold(sim.Right, 30)
	want(t, "walked", b.x(0)-x, 30)
	b.hold(sim.Left, 4)
	want(t, "facing after a tap", b.Active().Facing, -1)
	want(t, "place after a tap", b.x(0)-x, 30)
	b.hold(sim.Left, 40)
	want(t, "walked back", b.x(0) < x, true)
}

func TestNoWalkingWhileCharging(t *testing.T) {
	b := duel(t, plain)
	x := b.x(0)
	b.hold(sim.A|sim.Right, 40)
	want(t, "place", b.x(0), x)
}

func TestWalkingSpendsStaminaWhichRefillsEachTurn(t *testing.T) {
	b := duel(t, plain, "fox.stamina = 20")
	x := b.x(0)
	b.hold(sim.Right, 200)
	want(t, "walked", b.x(0)-x, 20*b.Rules.Walk.PixelsPerStamina)
	want(t, "stamina", b.Active().Stamina, 0)
	b.pass()
	b.pass()
	want(t, "stamina next turn", b.Active().Stamina, 20)
}

func TestSmallStepsAreClimbedAndWallsAreNot(t *testing.T) {
	b := duel(t, `
		scale: 1
		.............#......
		.............#......
		.............#......
		.........#####......
		.........#####......
		..A..#########...B..
		####################`)
	y := b.y(0)
	b.hold(sim.Right, 200)
	want(t, "tiles climbed", (y-b.y(0))/maps.TileSize, 3)
	want(t, "stopped at the wall", b.x(0), 13*maps.TileSize-BodyHalfWidth)
	b.hold(sim.Left, 100)
	want(t, "back at the bottom", b.y(0), y)
}

func TestAFighterFallsWhenTheGroundGoes(t *testing.T) {
	b := duel(t, `
		scale: 1
		...A..........B..
		..###........###.
		.................
		.................
		.................
		.................
		.................
		@@@@@@@@@@@@@@@@@`, "shell.knock_back = 0", "fox.crater = 40")
	b.shoot(90, 10)
	want(t, "feet", b.y(0), 7*maps.TileSize)
	want(t, "landings", len(b.seen(Landed)), 1)
}

func TestFallingOffTheMapLoses(t *testing.T) {
	b := duel(t, plain)
	b.hold(sim.Left, 400)
	b.until(Finished)
	want(t, "fate", b.Fighters[0].Fate, Drowned)
	want(t, "outcome", b.Result().Outcome(0), sim.Lost)
	want(t, "the winner's damage", b.Fighters[1].Damage, 0)
}

func TestRisingWaterTakesTheLowerFighterFirst(t *testing.T) {
	b := duel(t, `
		scale: 4
		.A......
		###...B.
		########`, "turn.ticks = 1")
	water := b.Water
	for int(b.Round) < b.Rules.Water.CalmRounds {
		b.pass()
	}
	want(t, "the water in the calm rounds", b.Water, water)
	b.until(Finished)
	want(t, "the lower", b.Fighters[1].Fate, Drowned)
	want(t, "the higher", b.Result().Outcome(0), sim.Won)
}

func TestIdleSeatsOnOneLevelDraw(t *testing.T) {
	b := duel(t, plain)
	b.until(Finished)
	want(t, "outcome", b.Result().Outcome(0), sim.Draw)
	want(t, "winner", b.Winner, NoWinner)
}
