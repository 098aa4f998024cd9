package tank

import (
	"testing"

	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

func TestPlayerDrivesThreePixelsInFourTicks(t *testing.T) {
	b := newBoard(t, `1`)
	b.hold(40, sim.Right)
	b.wantAt(b.player(), 30, 0)
	b.hold(40)
	b.wantAt(b.player(), 30, 0)
}

func TestRightBeatsLeftBeatsDownBeatsUp(t *testing.T) {
	for buttons, facing := range map[sim.Buttons]Direction{
		sim.Directions: Right, sim.Left | sim.Down | sim.Up: Left, sim.Down | sim.Up: Down,
	} {
		b := newBoard(t, `1`)
		b.hold(1, buttons)
		want(t, "facing", b.player().Facing, facing)
	}
}

func TestBrickSteelWaterAndTheBaseBlockTanksButTreesDoNot(t *testing.T) {
	for letter, x := range map[string]int16{"#": 16, "@": 16, "~": 16, "E": 16, "%": 60} {
		b := newBoard(t, `
			1.....
			....`+letter)
		b.hold(80, sim.Right)
		want(t, "x with "+letter+" ahead", b.player().X, x)
	}
}

func TestTheLastCellOfABrickBlocksItsWholeTile(t *testing.T) {
	b := newBoard(t, `1`)
	b.Terrain[1][4] = stages.BottomRight
	b.hold(80, sim.Right)
	b.wantAt(b.player(), 16, 0)
}

func TestTanksStayOnTheField(t *testing.T) {
	b := newBoard(t, `1`)
	b.hold(300, sim.Right)
	b.hold(300, sim.Down)
	b.wantAt(b.player(), FieldSize-TankSize, FieldSize-TankSize)
	b.hold(300, sim.Up)
	b.hold(300, sim.Left)
	b.wantAt(b.player(), 0, 0)
}

func TestAQuarterTurnSnapsToTheNearestTile(t *testing.T) {
	for from, to := range map[int16]int16{8: 8, 11: 8, 12: 16, 15: 16} {
		b := newBoard(t, `1`)
		b.until("it got there", func() bool { return b.player().X == from }, sim.Right)
		b.hold(4, sim.Down)
		b.wantAt(b.player(), to, 3)
	}
}

func TestReversingDoesNotSnap(t *testing.T) {
	b := newBoard(t, `1`)
	b.hold(20, sim.Right)
	b.hold(4, sim.Left)
	b.wantAt(b.player(), 12, 0)
}

func TestATurnNeverSnapsIntoAnotherTank(t *testing.T) {
	b := newBoard(t, `1...b`)
	b.enemy(0).X = 29
	b.hold(40, sim.Right)
	b.wantAt(b.player(), 13, 0)
	b.hold(4, sim.Down)
	b.wantAt(b.player(), 8, 3)
}

func TestATapOnIceSlides28Pixels(t *testing.T) {
	b := newBoard(t, `
		1-------
		--------`)
	b.hold(2, sim.Right)
	b.hold(100)
	b.wantAt(b.player(), 28, 0)
}

func TestIceIgnoresSteeringFor13Pixels(t *testing.T) {
	b := newBoard(t, `
		1-------
		--------`)
	b.hold(2, sim.Right)
	b.until("it turned", func() bool { return b.player().Facing == Left }, sim.Left)
	b.wantAt(b.player(), 12, 0) // 13 on, and its first step back
}

func TestASlideEndsWithTheIce(t *testing.T) {
	b := newBoard(t, `
		1--
		---`)
	b.hold(2, sim.Right)
	b.hold(100)
	b.wantAt(b.player(), 16, 0)
}

func TestTanksDoNotDriveIntoEachOther(t *testing.T) {
	b := newBoard(t, `1.......2`)
	b.hold(100, sim.Right, sim.Left)
	b.wantAt(&b.Tanks[0], 24, 0)
	b.wantAt(&b.Tanks[1], 40, 0)
}

func TestTanksThatSpawnOverlappingCanOnlyPart(t *testing.T) {
	b := newBoard(t, `..1`)
	*b.enemy(0) = Tank{X: 16, Life: Alive, Hits: 1}
	b.hold(8, sim.Right)
	b.wantAt(b.player(), 22, 0)
	b.hold(8, sim.Left)
	b.wantAt(b.player(), 22, 0)
	b.hold(24, sim.Right)
	b.wantAt(b.player(), 40, 0)
}

func TestNoMoveInACrowdDeepensAnOverlap(t *testing.T) {
	for _, difficulty := range []sim.Difficulty{sim.Normal, sim.Hard} {
		b := newMatch(t, sim.Options{Seats: 2, Difficulty: difficulty}, []stages.Stage{openStage(40)},
			"enemy.on_field = 12", "enemy.interval_ticks = 40", "enemy.fire_one_in = 0", "player.lives = 99")
		random := sim.Random(1)
		var first, second sim.Buttons
		for tick := range 4000 {
			if tick%13 == 0 {
				first, second = Direction(random.Below(4)).Button(), Direction(random.Below(4)).Button()
			}
			before := b.Tanks
			b.hold(1, first, second)
			for i := range b.Tanks {
				for j := range i {
					wereApart := before[i].Life == Alive && before[j].Life == Alive &&
						before[i].overlap(before[j].X, before[j].Y) == 0
					if wereApart && b.Phase.InBattle() && b.Tanks[i].overlap(b.Tanks[j].X, b.Tanks[j].Y) > 0 {
						t.Fatalf("%v, tick %d: tanks %d and %d drove into each other", difficulty, tick, i, j)
					}
				}
			}
		}
	}
}
