package thunder

import (
	"fmt"
	"testing"

	"gamebox/internal/sim"
)

const twoAttacks = `
1 225 100 halo hover blossom health=600 stay=10 name=One
1 225 100 halo hover blossom health=600 stay=10 name=Two
`

func (b *table) phases() (phases []Phase) {
	for _, event := range b.events {
		if event.Kind == PhaseBegan {
			phases = append(phases, Phase(event.Source))
		}
	}
	return phases
}

func TestAWonMatchRunsThroughTheWholeFlow(t *testing.T) {
	b := start(t, sim.Options{}, "stage A\n0 225 -20 dart straight -\nstage B"+twoAttacks)
	b.until(BeamButton, b.Over)
	want(t, "phases", fmt.Sprintf("%d", b.phases()), fmt.Sprintf("%d", []Phase{
		Ready, Battle, Cleared, FlyingOut,
		Ready, Battle, Warning, Battle, Cleared, FlyingOut, Congratulations, Finished,
	}))
	want(t, "outcome", b.Result().Outcome(0), sim.Won)
	want(t, "stages cleared", len(b.values(sim.StageCleared)), 2)
	want(t, "the ship flew out", b.Ships[0].Y < 0, true)
}

func TestABeatenAttackCancelsItsBulletsAndPaysIfClean(t *testing.T) {
	b := battle(t, 1, twoAttacks)
	b.until(BeamButton, func() bool { return b.Fight.Step == Shifting })
	want(t, "bullets", len(b.Bullets.Bullets()), 0)
	want(t, "the next attack", b.Attack().Name[0], "Two")
	bonus, cancelled := b.values(AttackEnded)[0], len(b.values(BulletCancelled))
	want(t, "a bonus and some bullets", bonus > b.Rules.Score.Attack/2 && cancelled > 0, true)
	want(t, "score", int(b.Ships[0].Score), bonus+cancelled*b.Rules.Score.Bullet)

	b.until(0, func() bool { return b.Fight.Step == Attacking })
	b.until(BombButton, func() bool { return b.Fight.Step == Falling })
	want(t, "the bonus with a bomb", b.values(AttackEnded)[1], 0)
}

func TestAttacksTimeOutAndAMidBossEscapes(t *testing.T) {
	b := battle(t, 1, "1 225 100 scorpion hover - stay=6\n1 225 100 scorpion sway - stay=1\n"+quiet)
	b.until(0, func() bool { return b.Fight.Step == Escaping })
	want(t, "ends", fmt.Sprint(b.values(AttackEnded)), "[-1 -1]")
	want(t, "count", fmt.Sprint(b.values(Counted)), "[5 4 3 2 1]")
	want(t, "the table waited", b.Clock, 60)
	b.until(0, func() bool { return len(b.Enemies()) == 0 })
	want(t, "score", b.Ships[0].Score, 0)
}

func TestAContinueResetsTheScore(t *testing.T) {
	b := battle(t, 1, quiet)
	b.Ships[0].Score = 5000
	b.wreck()
	want(t, "phase", b.Phase, Offer)
	want(t, "seconds", b.SecondsToContinue(), 9)
	b.hold(SpreadButton, entryTicks)
	ship := &b.Ships[0]
	want(t, "score, health and continues", fmt.Sprint(ship.Score, ship.Health, b.Continues), "0 200 2")
	want(t, "back in battle, and safe", b.Phase == Battle && ship.Life == Flying && ship.SafeTicks > 0, true)
}

func TestAHeldButtonTakesNoContinue(t *testing.T) {
	b := battle(t, 1, quiet)
	b.Ships[0].Health = 1
	b.shoot(0)
	b.until(SpreadButton, b.Over)
	want(t, "count", fmt.Sprint(b.values(Counted)), "[8 7 6 5 4 3 2 1 0]")
	want(t, "outcome", b.Result().Outcome(0), sim.Lost)
}

func TestWithNoContinuesTheGameIsOver(t *testing.T) {
	b := battle(t, 1, quiet, sim.RuleLine{Key: "ship.continues"})
	b.wreck()
	want(t, "phase", b.Phase, GameOver)
}

func TestADownedPartnerContinuesAtOnceOrReturnsNextStage(t *testing.T) {
	b := battle(t, 2, "stage A\n20 0 -20 dart straight -\nstage B\n"+quiet)
	b.wreck()
	want(t, "phase", b.Phase, Battle)
	b.hold(SpreadButton, 1)
	want(t, "life", b.Ships[0].Life, Entering)
	b.wreck()
	b.until(0, func() bool { return b.StageIndex == 1 && b.Phase == Battle })
	want(t, "life and health", fmt.Sprint(b.Ships[0].Life, b.Ships[0].Health), fmt.Sprint(Flying, 50))
}

func TestAForfeitIsForGood(t *testing.T) {
	b := battle(t, 2, "stage A\n1 0 -20 dart straight -\nstage B\n"+quiet)
	b.command(sim.Forfeit, 0)
	b.until(SpreadButton, func() bool { return b.StageIndex == 1 && b.Phase == Battle })
	want(t, "life", b.Ships[0].Life, Absent)

	alone := battle(t, 1, quiet)
	alone.command(sim.Forfeit, 0)
	alone.until(0, alone.Over)
	want(t, "outcome", alone.Result().Outcome(0), sim.Lost)
}

func TestAnIdleShipLosesTheFirstStage(t *testing.T) {
	for _, difficulty := range sim.Difficulties {
		for seed := range uint64(10) {
			b := start(t, sim.Options{Difficulty: difficulty, Seed: seed, Seats: 1 + int(seed%2), OneStage: true}, "")
			b.until(0, b.Over)
			want(t, fmt.Sprint(difficulty, seed), b.Result().Outcome(0), sim.Lost)
		}
	}
}

func TestArcadeOpensEachPracticeLevelAsItIsReached(t *testing.T) {
	b := start(t, sim.Options{Overrides: []sim.RuleLine{harmless}}, "")
	b.until(BeamButton, b.Over)
	want(t, "levels", fmt.Sprint(b.values(sim.LevelOpened)), "[1 2 3 4 5 6 7 8 9]")
	want(t, "mode", game.Modes[practiceIndex].ID, Practice)
	want(t, "budget met", b.Bullets.Overrun().Budget, 0)

	boss := start(t, sim.Options{Mode: Practice, Stage: 6}, "")
	boss.until(0, func() bool { return len(boss.Enemies()) > 0 })
	want(t, "practice level 6", boss.Boss().Kind.Title()[0], "Foundry")
}
