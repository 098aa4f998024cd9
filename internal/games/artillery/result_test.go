package artillery

import (
	"strings"
	"testing"

	"gamebox/internal/sim"
)

func TestTheScoreIsDamageAccuracyAndTheWin(t *testing.T) {
	b := duel(t, plain, "fox.health = 25", "fox.attack = 40")
	b.shoot(45, 100)
	b.pass()
	b.pass()
	b.shoot(hitAngle, hitPower)
	want(t, "fate", b.Fighters[1].Fate, KnockedOut)
	b.until(Finished)
	points := b.Rules.Score
	want(t, "winner", b.Result()[0], sim.Standing{
		Place: 1, Score: 25*points.Damage + points.Accuracy/2 + points.Win, TieBreak: 25,
	})
	want(t, "loser", b.Result()[1], sim.Standing{Team: 1, Place: 2})
	want(t, "the ending is final", b.seen(Defeated)[0].Final && b.seen(Ended)[0].Final, true)
}

func TestKnockingAFoeOffTheMapCountsAllItsHealth(t *testing.T) {
	b := duel(t, `
		scale: 4
		..A.........B
		#####.......#`, "shell.knock_back = 200")
	b.shoot(hitAngle, hitPower)
	want(t, "fate", b.Fighters[1].Fate, Drowned)
	want(t, "damage", b.Fighters[0].Damage, int32(b.Fighters[1].MaxHealth))
}

func TestFallingToOneBlastIsADraw(t *testing.T) {
	b := duel(t, "scale: 1\n..A.B..\n@@@@@@@", "fox.health = 1")
	b.shoot(0, 10)
	b.until(Finished)
	want(t, "outcome", b.Result().Outcome(1), sim.Draw)
}

func TestForfeitLosesInAnyPhase(t *testing.T) {
	for _, phase := range []Phase{Picking, Announcing, Aiming, Settling} {
		for seat := range 2 {
			b := setUp(t, sim.Options{}, plain, "")
			b.until(phase)
			b.forfeit(seat)
			b.hold(0, 5*sim.TicksPerSecond)
			want(t, "outcome", b.Result().Outcome(seat), sim.Lost)
		}
	}
}

func TestARivalsResignationScoresTheWinOnlyAfterAHit(t *testing.T) {
	for _, damage := range []int32{0, 10} {
		b := setUp(t, sim.Options{}, plain, "")
		b.Fighters[0].Damage = damage
		b.forfeit(1)
		b.until(Finished)
		want(t, "outcome", b.Result().Outcome(0), sim.Won)
		want(t, "the win is scored", b.Score(0) >= b.Rules.Score.Win, damage > 0)
	}
}

func TestTeamsAlternateAndWinTogether(t *testing.T) {
	b := begin(t, TeamPlay, 4, plain)
	want(t, "a side each", max(b.x(0), b.x(1)) < min(b.x(2), b.x(3)), true)
	for _, seat := range []uint8{0, 2, 1, 3} {
		want(t, "turn", b.Turn, seat)
		b.pass()
	}
	b.forfeit(1)
	b.forfeit(2)
	b.pass()
	want(t, "those who left are passed over", b.Turn, 3)
	b.forfeit(3)
	b.until(Finished)
	for seat, outcome := range []sim.Outcome{sim.Won, sim.Won, sim.Lost, sim.Lost} {
		want(t, "outcome", b.Result().Outcome(seat), outcome)
	}
}

func TestHurtingAPartnerScoresNothing(t *testing.T) {
	b := begin(t, TeamPlay, 4, plain)
	b.hold(sim.Left, 1)
	b.shoot(45, 24)
	want(t, "the partner is hurt", b.lost(1) > 0, true)
	want(t, "score", b.Score(0), 0)
}

func TestFreePlayRanksByWhoLastedLongest(t *testing.T) {
	b := begin(t, Free, 4, plain)
	for _, seat := range []int{2, 0} {
		b.forfeit(seat)
		b.pass()
	}
	b.forfeit(3)
	b.until(Finished)
	for seat, place := range []int{3, 1, 4, 2} {
		want(t, "place", b.Result()[seat].Place, place)
	}
}

func TestAMapNeedsAStartPlaceForEachSeat(t *testing.T) {
	levels, _ := game.ReadLevels("A..B\n####")
	setup, err := game.Setup(sim.Options{Mode: Free, Levels: levels})
	if err == nil {
		_, err = game.Start(setup)
	}
	if err == nil || !strings.Contains(err.Error(), "line 1: too few start places: it has 2, and 3 seats") {
		t.Errorf("got %v", err)
	}
}
