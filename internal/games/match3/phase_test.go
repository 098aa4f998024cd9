package match3

import (
	"slices"
	"testing"

	"gamebox/internal/games/match3/grid"
	"gamebox/internal/games/match3/levels"
	"gamebox/internal/sim"
)

// four has a move, from (2,1) to (2,0), that lines up four.
var four = []string{"rr.r", "..r"}

const open = "........\n........\n........\n........\n........\n........\n........\n"

func TestATimedGameLastsNinetySeconds(t *testing.T) {
	g := begin(t, sim.Options{})
	want(t, "reason", Reason(g.first(Stopped).Amount), TimeUp)
	want(t, "ticks", g.Tick()-g.Rules.Match.ReadyTicks, 90*sim.TicksPerSecond)
	want(t, "warnings", len(g.all(ClockLow)), 10)
	want(t, "outcome", g.finish().Result().Outcome(0), sim.Won)
}

func TestBigMatchesWinTimeByDifficulty(t *testing.T) {
	for difficulty, ticks := range map[sim.Difficulty]int{sim.Easy: 120, sim.Normal: 60, sim.Hard: 30} {
		g := begin(t, sim.Options{Difficulty: difficulty}).wait(200).draw(0, four...).swap(2, 1, 2, 0)
		clock := int(g.ClockTicks)
		want(t, difficulty.String(), int(g.judge().ClockTicks), clock-g.Rules.Tile.SwapTicks+ticks)
	}
}

func TestTheTimeThatCanBeWonIsLimited(t *testing.T) {
	g := begin(t, sim.Options{Overrides: rule("clock.most_bonus_ticks", 70)}).wait(200)
	for range 3 {
		g.draw(0, four...).swap(2, 1, 2, 0).rest()
	}
	want(t, "won", g.BonusTicks, 70)
}

func TestSpecialsLeftAtTimeUpGoOffAndSwapsDoNot(t *testing.T) {
	g := begin(t, sim.Options{Overrides: rule("clock.ticks", 5)}).draw(0, "rr.r", "", "", "....*")
	g.first(Stopped)
	g.swap(3, 0, 2, 0).finish()
	want(t, "sweep", g.first(Swept).Shape, Blast)
	want(t, "swaps", g.board().Swaps, 0)
}

func TestZenEndsByTheFinishCommandWhichOtherModesIgnore(t *testing.T) {
	want(t, "timed", begin(t, sim.Options{}).send(0, sim.Command{Kind: Finish}).Phase, Playing)
	g := begin(t, sim.Options{Mode: Zen}).wait(6000).send(0, sim.Command{Kind: Finish}).finish()
	want(t, "reason", g.Reason, Retired)
	want(t, "outcome", g.Result().Outcome(0), sim.Won)
}

func TestAnIdleMatchEndsInEveryMode(t *testing.T) {
	for mode, outcome := range map[string]sim.Outcome{
		Timed: sim.Won, Zen: sim.Won, Puzzle: sim.Lost, Versus: sim.Draw, Teams: sim.Draw,
	} {
		want(t, mode, begin(t, sim.Options{Mode: mode}).finish().Result().Outcome(0), outcome)
	}
}

func TestASwapKeepsZenGoing(t *testing.T) {
	g := begin(t, sim.Options{Mode: Zen, Overrides: rule("match.quiet_ticks", 100)})
	want(t, "phase", g.wait(90).swap(0, 0, 1, 0).wait(90).Phase, Playing)
}

func TestAForfeitLosesASoloGame(t *testing.T) {
	g := begin(t, sim.Options{}).send(0, sim.Command{Kind: sim.Forfeit}).finish()
	want(t, "outcome", g.Result().Outcome(0), sim.Lost)
}

func TestOnlyASwapThatMatchesCostsAMove(t *testing.T) {
	g := begin(t, puzzle(t, "moves: 2\nscore: 9999\n........\n"+open)).draw(0, "rr.r")
	want(t, "a miss", g.swap(5, 5, 6, 5).rest().board().MovesLeft, 2)
	want(t, "a match", g.swap(3, 0, 2, 0).rest().board().MovesLeft, 1)
}

func TestTheLastMoveCannotBeMadeTwice(t *testing.T) {
	g := begin(t, puzzle(t, "moves: 1\nscore: 9999\n........\n"+open)).draw(0, tall...)
	g.swap(3, 7, 2, 7).swap(7, 0, 6, 0).finish()
	want(t, "swaps", g.board().Swaps, 1)
	want(t, "reason", g.Reason, OutOfMoves)
	want(t, "result", g.Result()[0], sim.Standing{Place: 2, Score: int(g.board().Score)})
}

func TestAPuzzleIsSolvedWhenAllItsGoalsAreMet(t *testing.T) {
	for level, phase := range map[string]Phase{
		"score: 30\n........": Finale, "score: 31\n........": Playing,
		"collect: 3 red\n........": Finale, "collect: 4 red\n........": Playing,
		"111.....": Finale, "112.....": Playing, "1111....": Playing,
		"score: 30\ncollect: 3 red, 1 blue\n111.....": Playing,
	} {
		g := begin(t, puzzle(t, "moves: 5\n"+level+"\n"+open)).draw(0, "rr.r").swap(3, 0, 2, 0).judge()
		want(t, level, g.Phase, phase)
	}
}

func TestSpareMovesScoreAndTheScoreGivesStars(t *testing.T) {
	for stars, line := range []string{"90000 99000", "800 99000", "800 830"} {
		g := begin(t, puzzle(t, "moves: 5\nscore: 30\nstars: "+line+"\n........\n"+open))
		g.draw(0, "rr.r").swap(3, 0, 2, 0).finish()
		want(t, "moves cashed", len(g.all(MoveCashed)), 4)
		want(t, line, g.Result()[0].TieBreak, stars+1)
	}
}

func TestSolvingAPuzzleOpensTheNextIfThereIsOne(t *testing.T) {
	for stage, opened := range map[int][]int{7: {8}, len(levels.Puzzles()): nil} {
		g := begin(t, sim.Options{Mode: Puzzle, Stage: stage})
		g.Level.Score, g.Level.Collect, g.board().Ice = 0, [grid.Kinds]int{}, [grid.Cells]uint8{}
		var got []int
		for _, event := range g.finish().log {
			if event.Kind == sim.LevelOpened && event.Final && game.Modes[event.Source].ID == Puzzle {
				got = append(got, event.Value)
			}
		}
		want(t, "opened", slices.Equal(got, opened), true)
		want(t, "cleared", len(g.all(sim.StageCleared)), 1)
	}
}

func TestDifficultyChangesAPuzzlesMoves(t *testing.T) {
	for difficulty, moves := range map[sim.Difficulty]int32{sim.Easy: 25, sim.Normal: 20, sim.Hard: 17} {
		options := puzzle(t, "moves: 20\nscore: 1\n"+open)
		options.Difficulty = difficulty
		want(t, difficulty.String(), begin(t, options).board().MovesLeft, moves)
	}
}

func TestTilesFallPastHolesAndNeverSwapIntoThem(t *testing.T) {
	g := begin(t, puzzle(t, "moves: 5\nscore: 9999\n........\n#.......\n"+open[9:])).draw(0, "", "", "rr.r")
	id := g.tile(0, 0).ID
	want(t, "into the hole", len(g.swap(0, 0, 0, 1).all(SwapBegan)), 0)
	g.swap(3, 2, 2, 2).first(TileLanded)
	want(t, "below the hole", g.tile(0, 2).ID, id)
	want(t, "the hole", *g.tile(0, 1), Tile{})
}
