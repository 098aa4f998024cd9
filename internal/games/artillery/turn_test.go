package artillery

import (
	"slices"
	"testing"

	"gamebox/internal/sim"
	"gamebox/internal/sim/simtest"
)

func TestTheWorldIsFlat(t *testing.T) {
	if err := simtest.Flat[World](); err != nil {
		t.Error(err)
	}
}

func TestSeatsPickByKeysOrByCommand(t *testing.T) {
	b := setUp(t, sim.Options{}, plain, "")
	b.hold(sim.Left, 20)
	b.hold(sim.A, 1)
	b.hold(sim.Right, 1)
	want(t, "one press left of the first, and then confirmed", b.Fighters[0].Character, Frog)
	b.send(1, sim.Input{Command: sim.Command{Kind: Pick, A: int16(Penguin)}})
	b.hold(0, 2*pickedTicks)
	want(t, "while one has not confirmed", b.Phase, Picking)
	b.send(1, sim.Input{Command: sim.Command{Kind: Pick, A: int16(Penguin), B: 1}})
	b.hold(0, pickedTicks)
	want(t, "once all have", b.Phase, Announcing)
	want(t, "the frog's health", int(b.Fighters[0].Health), b.Rules.Characters[Frog].Health)
	want(t, "the second seat", b.Fighters[1].Character, Penguin)
}

func TestPickingTimesOut(t *testing.T) {
	b := setUp(t, sim.Options{}, plain, "")
	b.until(Announcing)
	want(t, "ticks", b.Tick(), b.Rules.Turn.PickTicks)
}

func TestEachPickStartsTheClockAgain(t *testing.T) {
	b := setUp(t, sim.Options{}, plain, "")
	b.hold(0, b.Rules.Turn.PickTicks-10)
	b.hold(sim.A, 1)
	want(t, "ticks left for the second seat", b.TicksLeft(), b.Rules.Turn.PickTicks)
}

func TestACancelledChargeFiresNothingAndTheTurnGoesOn(t *testing.T) {
	b := duel(t, plain)
	b.hold(sim.A, 40)
	b.send(0, sim.Input{Command: sim.Command{Kind: Cancel}})
	b.hold(0, 5)
	want(t, "shots", len(b.seen(Fired)), 0)
	b.hold(sim.A, 20)
	b.hold(0, 1)
	want(t, "the next charge's power", int(b.Fighters[0].Last.Power), b.Rules.PowerAfter(20))
}

func TestCharactersDiffer(t *testing.T) {
	characters := duel(t, plain).Rules.Characters
	for i, stats := range characters {
		want(t, "the first character with these numbers", slices.Index(characters[:], stats), i)
	}
}

func TestMovingLaterGivesMoreHealth(t *testing.T) {
	b := begin(t, Free, 3, plain, "turn.late_health = 10")
	want(t, "second", b.Fighters[1].Health-b.Fighters[0].Health, 5)
	want(t, "third", b.Fighters[2].Health-b.Fighters[0].Health, 10)
}

func TestATurnPassesAfterThirtySeconds(t *testing.T) {
	b := duel(t, plain)
	b.hold(0, 30*sim.TicksPerSecond-1)
	want(t, "ticks left", b.TicksLeft(), 1)
	want(t, "warnings", len(b.seen(ClockTicked)), 5)
	b.hold(0, 1)
	want(t, "timeouts", len(b.seen(TimedOut)), 1)
	b.until(Aiming)
	want(t, "turn", b.Turn, 1)
}

func TestOneShotATurnAndThenItPasses(t *testing.T) {
	b := duel(t, plain)
	b.release(80, 60)
	for b.Turn == 0 {
		b.hold(sim.A, 2)
		b.hold(0, 2)
	}
	want(t, "shots", len(b.seen(Fired)), 1)
	want(t, "blasts before the turn passed", len(b.seen(Exploded)), 1)
}

func TestOnlyTheSeatWhoseTurnItIsActs(t *testing.T) {
	b := duel(t, plain)
	before := b.Fighters
	for range 20 {
		b.send(1, sim.Input{Held: sim.Held{Buttons: sim.Left | sim.A, X: 9}, Command: sim.Command{Kind: UseItem}})
	}
	b.hold(0, 1)
	want(t, "nothing changed", b.Fighters == before && b.Phase == Aiming, true)
}

func TestTheAxisAimsFromLevelToUpright(t *testing.T) {
	b := duel(t, plain)
	for _, c := range [][2]int16{{AimAxis(0), 0}, {AimAxis(63), 63}, {0, 63}, {9999, 90}, {-9999, 0}} {
		b.send(0, sim.Input{Held: sim.Held{X: c[0]}})
		want(t, "angle", b.Active().Angle, c[1])
	}
	x := b.x(0)
	b.send(0, sim.Input{Held: sim.Held{Y: -1}})
	want(t, "facing", b.Active().Facing, -1)
	want(t, "place", b.x(0), x)
}

func TestUpAndDownAdjustTheAim(t *testing.T) {
	b := duel(t, plain)
	b.hold(sim.Up, 5)
	want(t, "after a tap", b.Active().Angle, firstAngle+1)
	b.hold(sim.Up, 200)
	want(t, "held up", b.Active().Angle, MaxAngle)
	b.hold(sim.Down, 300)
	want(t, "held down", b.Active().Angle, 0)
}

func TestPowerClimbsFallsBackAndFiresOnRelease(t *testing.T) {
	b := duel(t, plain)
	b.hold(sim.A, b.Rules.Aim.ChargeTicks)
	want(t, "at the top", b.Power(), FullPower)
	b.hold(sim.A, b.Rules.Aim.ChargeTicks/2)
	want(t, "on the way down", b.Power(), FullPower/2)
	want(t, "shots while held", len(b.seen(Fired)), 0)
	b.hold(0, 1)
	want(t, "the shot's power", b.seen(Fired)[0].Value, FullPower/2)
}

func TestAButtonHeldFromBeforeTheTurnDoesNotCharge(t *testing.T) {
	b := duel(t, plain)
	b.until(Announcing)
	b.hold(sim.A, 2*b.Rules.Turn.AnnounceTicks)
	want(t, "aiming and not charging", b.Phase == Aiming && !b.Charging(), true)
}

func TestWindIsDrawnEachTurnFromFiveLeftToFiveRight(t *testing.T) {
	b := duel(t, plain, "turn.ticks = 1", "water.calm_rounds = 100")
	winds := map[int8]bool{}
	for range 150 {
		winds[b.Wind] = true
		b.pass()
	}
	want(t, "eleven winds, from -5 to 5", len(winds) == 11 && winds[-5] && winds[5], true)
}

func TestDifficultySetsTheWindAndTheGuide(t *testing.T) {
	push := 0
	for _, difficulty := range sim.Difficulties {
		b := setUp(t, sim.Options{Difficulty: difficulty}, plain, "")
		b.until(Aiming)
		want(t, "a stronger wind", b.Rules.Wind.Push > push, true)
		push = b.Rules.Wind.Push
		guide := b.Guide(nil)
		want(t, "a guide", len(guide) > 0, difficulty == sim.Easy)
		b.shoot(firstAngle, 50)
		want(t, "the shell follows it", slices.Equal(guide, b.Active().Last.Trail()[:len(guide)]), true)
	}
}
