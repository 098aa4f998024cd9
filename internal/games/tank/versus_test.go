package tank

import (
	"strings"
	"testing"

	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// duel has each player beside the other's base, and no items but those given.
func duel(t *testing.T, rules ...string) *board {
	t.Helper()
	return wildBoard(t, ModeVersus, `1.....V  .  .  .  2.....E`, append(rules, "round.item_ticks = 0")...)
}

func (b *board) wantOutcomes(outcomes ...sim.Outcome) {
	b.t.Helper()
	for b.hold(1); !b.Over() && b.Tick() < 10*60*sim.TicksPerSecond; {
		b.hold(1)
	}
	for seat, outcome := range outcomes {
		want(b.t, "outcome", b.Result().Outcome(seat), outcome)
	}
}

func TestABaseTakesThreeHitsAndIsGuardedAfterEach(t *testing.T) {
	b := duel(t)
	for _, left := range []uint8{2, 1, 0} {
		b.shoot(0, Right)
		b.shoot(0, Right)
		want(t, "hits left", b.Teams[Blue].BaseHits, left)
		b.until("the guard fell", func() bool { return b.Teams[Blue].GuardTicks == 0 })
	}
	want(t, "the winner", b.RoundWinner, Red)
	want(t, "red's base stands", b.BaseStands(Red), true)
	b.shoot(1, Right)
	want(t, "a hit after the round", b.Teams[Red].BaseHits, 3)
}

func TestATeamHarmsNeitherItsBaseNorItsTanks(t *testing.T) {
	b := wildBoard(t, ModeVersus, `1...2...E  .  .  .  3...4`)
	b.shoot(0, Right)
	b.shoot(1, Right)
	want(t, "the base", b.Teams[Red].BaseHits, 3)
	want(t, "the partner", b.Tanks[1].Life == Alive && b.Tanks[1].StunTicks == 0, true)
	b.shoot(1, Down)
	want(t, "a rival", b.Tanks[3].Life, Dying)
}

func TestRivalsAlwaysComeBack(t *testing.T) {
	b := duel(t)
	for range 6 {
		b.shoot(0, Down)
		b.until("it could be hit again", func() bool { return b.Tanks[1].Life == Alive && b.Tanks[1].ShieldTicks == 0 })
	}
	want(t, "kills", b.Teams[Red].Kills, 6)
	want(t, "phase", b.Phase, Battle)
}

func TestTwoRoundsOfThreeWinAndEachStartsAfresh(t *testing.T) {
	for _, winners := range [][]int{{Blue, Blue}, {Red, Blue, Blue}, {Red, Blue, Red}} {
		b := duel(t, "round.base_hits = 1")
		for round, winner := range winners {
			b.until("the round began", func() bool { return int(b.Round) == round && b.player().Life == Alive })
			want(t, "stars", b.Players[0].Stars, 1)
			b.take(Gun)
			b.shoot(winner, Right)
		}
		last, outcomes := winners[len(winners)-1], []sim.Outcome{sim.Lost, sim.Lost}
		outcomes[last] = sim.Won
		b.wantOutcomes(outcomes...)
		want(t, "rounds", len(b.seen(RoundEnded)), len(winners))
	}
}

func TestWhenTimeIsUpTheSounderBaseWins(t *testing.T) {
	b := duel(t)
	b.shoot(0, Down)
	b.until("it was back", func() bool { return b.Tanks[1].Life == Alive })
	b.shoot(1, Right)
	b.untilPhase(Winning)
	want(t, "ticks", b.BattleTicks, 90*sim.TicksPerSecond)
	want(t, "the winner", b.RoundWinner, Blue)
	want(t, "by", b.RoundEnd, ByDamage)
}

func TestLevelBasesGoToSuddenDeathWithNoRingsAndOneHit(t *testing.T) {
	b := duel(t)
	b.buildRing(Red, stages.Brick)
	b.buildRing(Blue, stages.Steel)
	b.until("sudden death", func() bool { return b.SuddenDeath })
	want(t, "the clock", b.RoundTicksLeft(), 30*sim.TicksPerSecond)
	want(t, "red's ring", b.Terrain[4][5], stages.Empty)
	b.shoot(0, Right)
	want(t, "the winner", b.RoundWinner, Red)
}

func TestAfterSuddenDeathTheMostKillsWin(t *testing.T) {
	b := duel(t)
	b.shoot(1, Up)
	b.untilPhase(Winning)
	want(t, "the winner", b.RoundWinner, Blue)
	want(t, "by", b.RoundEnd, ByKills)
}

func TestIdleSeatsDrawAfterThreeRounds(t *testing.T) {
	b := duel(t)
	b.wantOutcomes(sim.Draw, sim.Draw)
	want(t, "rounds", len(b.seen(RoundEnded)), 3)
}

func TestATeamLosesOnlyWhenAllOfItHasLeft(t *testing.T) {
	b := wildBoard(t, ModeVersus, `1...2...3...4`)
	b.Teams[Blue].Rounds = 1
	b.forfeit(2)
	want(t, "with one left", b.Phase, Battle)
	b.forfeit(3)
	b.forfeit(0, 1)
	b.wantOutcomes(sim.Won, sim.Won, sim.Lost, sim.Lost)

	b = duel(t)
	b.Teams[Red].Rounds = 1
	b.forfeit(0, 1)
	b.wantOutcomes(sim.Draw, sim.Draw)
}

func TestItemsArriveOnAClockAtTheMapsEntries(t *testing.T) {
	b := wildBoard(t, ModeVersus, `.  .  .  .  1...2`)
	b.hold(4800)
	want(t, "drops", len(b.seen(ItemDropped)), 10)
	for _, drop := range b.seen(ItemDropped) {
		want(t, "at an entry", drop.Y == TileSize && (drop.X-TileSize)%(12*TileSize) == 0, true)
	}
}

func TestInVersusItemsServeTheTakersTeam(t *testing.T) {
	b := wildBoard(t, ModeVersus, `1...2...3...4  .  .  .  .  .  ...E.......V`)
	b.give(2, Clock)
	want(t, "stunned", [...]bool{b.Tanks[1].StunTicks > 0, b.Tanks[3].StunTicks > 0}, [...]bool{true, false})
	b.give(0, Grenade)
	want(t, "bombed", [...]Life{b.Tanks[1].Life, b.Tanks[3].Life}, [...]Life{Alive, Dying})
	b.Teams[Red].BaseHits = 2
	b.give(0, ExtraLife)
	b.give(0, ExtraLife)
	want(t, "mended", b.Teams[Red].BaseHits, 3)
	b.give(0, Shovel)
	b.until("blue was back", func() bool { return b.Tanks[2].Life == Alive })
	b.give(2, Shovel)
	want(t, "rings", [...]stages.Tile{b.Terrain[5][3], b.Terrain[5][11]}, [...]stages.Tile{stages.Brick, stages.Steel})
}

func TestAModeRefusesAStageWithTheWrongNumberOfBases(t *testing.T) {
	game := NewGame(nil)
	for mode, levels := range map[string][]sim.Level{ModeVersus: stages.Campaign(), Mode1990: stages.VersusMaps()} {
		setup, err := game.Setup(sim.Options{Mode: mode, Levels: levels})
		if err != nil {
			t.Fatal(err)
		}
		if _, err = game.Start(setup); err == nil || !strings.Contains(err.Error(), "two bases") {
			t.Errorf("%s: %v", mode, err)
		}
	}
}

func TestInVersusATurnFromHalfwaySnapsOnwardForBothSides(t *testing.T) {
	for facing, y := range map[Direction]int16{Up: 80, Down: 88} {
		b := duel(t)
		b.player().Y, b.player().Facing = 84, facing
		b.turn(b.player(), Right)
		b.wantAt(b.player(), 0, y)
	}
}
