package tank

import (
	"testing"

	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// lastEnemies makes those on the field the end of the queue.
func (b *board) lastEnemies() { b.Spawned = int16(len(b.Stage().Queue)) }

func (b *board) forfeit(seats ...int) {
	var inputs [sim.MaxSeats]sim.Input
	for _, seat := range seats {
		inputs[seat].Command.Kind = sim.Forfeit
	}
	b.Step(inputs[:b.Seats], &b.log)
}

func TestTheCurtainOpensOnItsOwnOrSoonerOnAPress(t *testing.T) {
	b := newMatch(t, sim.Options{}, []stages.Stage{openStage(1)})
	want(t, "ticks unpressed", b.untilPhase(Battle), 130)
	b = newMatch(t, sim.Options{}, []stages.Stage{openStage(1)})
	b.hold(40)
	b.hold(1, sim.A)
	want(t, "ticks after a press", b.untilPhase(Battle), CurtainOpeningTicks)
}

func TestClearingTheLastStageWins(t *testing.T) {
	b := newBoard(t, `1...b`)
	b.lastEnemies()
	b.shoot(0, Right)
	b.untilPhase(Winning)
	battleTicks := b.Tick()
	want(t, "ticks that play runs on", b.untilPhase(Tally), 128)
	want(t, "the stage's time", b.seen(sim.StageCleared)[0].Value, battleTicks)
	b.untilPhase(Victory)
	want(t, "before the end", b.Result().Outcome(0), sim.Unfinished)
	b.untilPhase(Finished)
	want(t, "outcome", b.Result().Outcome(0), sim.Won)
	want(t, "score", b.Result()[0].Score, 100)
}

func TestTheBaseCanBeLostAfterTheLastEnemy(t *testing.T) {
	b := newBoard(t, `1...E`)
	b.lastEnemies()
	b.untilPhase(Winning)
	b.shoot(0, Right)
	b.untilPhase(Finished)
	want(t, "outcome", b.Result().Outcome(0), sim.Lost)
	want(t, "stages cleared", len(b.seen(sim.StageCleared)), 0)
}

func TestStarsLivesAndScoreCarryToTheNextStage(t *testing.T) {
	b := newBoard(t, `1...b`)
	b.Stages = append(b.Stages, openStage(7))
	b.lastEnemies()
	b.take(Star)
	b.take(ExtraLife)
	b.shoot(0, Right)
	b.untilPhase(Curtain)
	want(t, "the player", b.Players[0], Player{Score: 1100, Lives: 4, Stars: 1})
	want(t, "enemies left", b.EnemiesLeft(), 7)
}

func TestLosingTheLastLifeEndsTheGame(t *testing.T) {
	b := newBoard(t, `1...b`, "player.lives = 1")
	b.shoot(FirstEnemy, Left)
	b.untilPhase(Losing)
	want(t, "ticks that play runs on", b.untilPhase(Tally), 256)
	b.untilPhase(Finished)
	want(t, "outcome", b.Result().Outcome(0), sim.Lost)
}

func TestPlayersCannotDriveOrFireOnceTheBaseIsDown(t *testing.T) {
	b := newBoard(t, `1...E`)
	b.shoot(0, Right)
	b.hold(60, sim.Down|sim.A)
	b.wantAt(b.player(), 0, 0)
	want(t, "shots", len(b.seen(Fired)), 1)
}

func TestTheTallyCountsRowByRow(t *testing.T) {
	b := newBoard(t, `1`)
	b.Players[0].Kills = [stages.Kinds]int16{3, 0, 2, 0}
	b.lastEnemies()
	b.untilPhase(Tally)
	b.hold(30 + 2*9)
	want(t, "rows", b.TallyProgress().Rows, 1)
	want(t, "counted", b.TallyProgress().Counted, [stages.Kinds]int{2})
	b.untilPhase(Victory)
	want(t, "kills counted", len(b.seen(KillCounted)), 5)
	want(t, "score", b.Players[0].Score, 0) // kills score in play
}

func TestTheBonusGoesToStrictlyMoreKillsWithALifeAndABase(t *testing.T) {
	for name, c := range map[string]struct {
		kills, lives [2]int16
		baseDown     bool
		scores       [2]int32
	}{
		"first":     {[2]int16{3, 2}, [2]int16{1, 1}, false, [2]int32{1000, 0}},
		"second":    {[2]int16{2, 3}, [2]int16{1, 1}, false, [2]int32{0, 1000}},
		"tied":      {[2]int16{3, 3}, [2]int16{1, 1}, false, [2]int32{}},
		"no life":   {[2]int16{3, 2}, [2]int16{0, 1}, false, [2]int32{}},
		"base down": {[2]int16{3, 2}, [2]int16{1, 1}, true, [2]int32{}},
	} {
		for _, hurry := range []bool{false, true} {
			b := newBoard(t, `1...2`)
			for seat := range 2 {
				b.Players[seat].Kills[stages.Fast], b.Players[seat].Lives = c.kills[seat], c.lives[seat]
			}
			b.BaseDown = c.baseDown
			b.lastEnemies()
			for !b.Over() {
				if b.hold(1); hurry {
					b.hold(1, sim.A)
				}
			}
			want(t, name, [2]int32{b.Players[0].Score, b.Players[1].Score}, c.scores)
		}
	}
}

func TestOnEasyGameOverStartsTheStageAgainAsItWas(t *testing.T) {
	b := newBoardAt(t, sim.Easy, 1, `1...E...b`, "stage.retries = 1")
	b.take(Star)
	b.shoot(FirstEnemy, Left)
	b.untilPhase(Curtain)
	want(t, "the player", b.Players[0], Player{Lives: 5})
	want(t, "the base is down", b.BaseDown, false)
	b.untilPhase(Battle)
	b.BaseDown = true
	b.untilPhase(Finished)
	want(t, "outcome once the retries are spent", b.Result().Outcome(0), sim.Lost)
	want(t, "attempts after the first", len(b.seen(sim.StageBegan)), 1)
}

func TestAPartnerPlaysOnAfterAForfeitUntilTheyForfeitToo(t *testing.T) {
	b := newBoardAt(t, sim.Easy, 1, `1...2`)
	b.forfeit(0)
	b.hold(400, sim.A)
	want(t, "the phase", b.Phase, Battle)
	want(t, "shots", len(b.seen(Fired)), 0)
	b.BaseDown = true
	b.untilPhase(Curtain)
	b.untilPhase(Battle)
	want(t, "tanks in the retry", [2]Life{b.Tanks[0].Life, b.Tanks[1].Life}, [2]Life{Absent, Spawning})
	b.forfeit(1)
	b.untilPhase(Finished)
	want(t, "outcome", b.Result().Outcome(1), sim.Lost)
}

func TestARetryGivesBackTheFullLives(t *testing.T) {
	b := newBoardAt(t, sim.Easy, 1, `1`)
	b.Players[0].Lives = 1
	b.beginStage()
	b.untilPhase(Battle)
	b.BaseDown = true
	b.untilPhase(Curtain)
	want(t, "lives", b.Players[0].Lives, 5)
}
