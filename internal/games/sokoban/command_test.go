package sokoban

import (
	"slices"
	"strings"
	"testing"

	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/sim"
	"gamebox/internal/sim/simtest"
)

func TestAStepWalksOrPushesOnEveryTick(t *testing.T) {
	tb := sit(t, yard, sim.Options{})
	tb.steps(0, "rru")
	tb.wantMoves("RRu")
	if tb.count(Pushed) != 2 || tb.count(Walked) != 1 {
		t.Errorf("events: %v", tb.events)
	}
}

func TestWallsAndPairsOfBoxesBlock(t *testing.T) {
	tb := sit(t, yard, sim.Options{})
	tb.steps(0, "lurd")
	tb.wantMoves("ur")
	if tb.count(Blocked) != 2 || tb.Players[0].Facing != board.Down {
		t.Errorf("events: %v", tb.events)
	}
}

func TestAClickWalksRoundBoxes(t *testing.T) {
	tb := sit(t, yard, sim.Options{})
	tb.send(0, WalkTo(tb.at(2, 2)), WalkTo(tb.at(0, 0)), WalkTo(-5), WalkTo(30000), WalkTo(tb.at(3, 2)))
	tb.wantMoves("urrd")
}

func TestADragPushesABoxRoundCorners(t *testing.T) {
	tb := sit(t, yard, sim.Options{})
	tb.send(0, PushTo(tb.at(2, 2), tb.at(1, 2)+100), PushTo(tb.at(3, 3), tb.at(4, 3)), PushTo(tb.at(2, 2), tb.at(4, 3)))
	tb.wantMoves("RRurD")
}

func TestUndoAndRedoTakeAWholeCommand(t *testing.T) {
	tb := sit(t, yard, sim.Options{})
	tb.send(0, PushTo(tb.at(2, 2), tb.at(4, 2)), Step(board.Up), WalkTo(tb.at(1, 1)))
	for _, want := range []string{"RRu", "RR", "", ""} {
		tb.send(0, Undo)
		tb.wantMoves(want)
	}
	for _, want := range []string{"RR", "RRu", "RRull", "RRull"} {
		tb.send(0, Redo)
		tb.wantMoves(want)
	}
}

func TestOnlyANewMoveForgetsWhatWasUndone(t *testing.T) {
	tb := sit(t, yard, sim.Options{})
	tb.send(0, Step(board.Right), Undo, Step(board.Left), Redo)
	tb.wantMoves("R")
	tb.send(0, Undo, Step(board.Up), Redo)
	tb.wantMoves("u")
}

func TestARestartCanBeUndoneOrRedone(t *testing.T) {
	tb := sit(t, yard, sim.Options{})
	tb.steps(0, "rru")
	tb.send(0, Restart, Restart)
	tb.wantMoves("")
	tb.send(0, Undo)
	tb.wantMoves("RRu")
	tb.send(0, Undo)
	tb.wantMoves("RR")
	tb.send(0, Restart, Redo)
	tb.wantMoves("R")
}

func TestTheLongestHistoryCanBeUndoneCopiedAndHashed(t *testing.T) {
	tb := sit(t, yard, sim.Options{})
	twin := tb.Clone()
	lurd := strings.Repeat("ud", MaxMoves/2)
	tb.steps(0, lurd+"u")
	tb.wantMoves(lurd)
	twin.CopyFrom(tb.State)
	hash := twin.Hash()

	// The two now differ in one early page only.
	tb.send(0, Seek(70_000))
	tb.wantMoves(lurd[:70_000])
	tb.steps(0, "du"+lurd[70_002:])
	if tb.Players[0].Version() == twin.(*State).Players[0].Version() {
		t.Error("different moves have one version")
	}
	tb.CopyFrom(twin)
	if tb.wantMoves(lurd); tb.Hash() != hash {
		t.Error("a copy hashes differently")
	}
	tb.send(0, Restart)
	tb.wantMoves("")
}

func TestOnEasyAPushOntoADeadSquareIsRefused(t *testing.T) {
	for difficulty, want := range map[sim.Difficulty]string{sim.Easy: "Rdr", sim.Normal: "RdrU"} {
		tb := sit(t, strings.Replace(yard, "# $  .#", "#   $.#", 1), sim.Options{Difficulty: difficulty})
		offered := slices.Contains(tb.Targets(0, tb.at(2, 2)), tb.at(3, 1))
		tb.steps(0, "rdru")
		if tb.wantMoves(want); offered != (tb.count(Guarded) == 0) {
			t.Errorf("%v: the dead square is offered: %v", difficulty, offered)
		}
	}
}

func TestStuckBoxesFollowThePosition(t *testing.T) {
	tb := sit(t, yard, sim.Options{})
	tb.steps(0, "rurrdL")
	if stuck := tb.Players[0].Stuck(); len(stuck) > 0 {
		t.Errorf("a false alarm: %v", stuck)
	}
	tb.steps(0, "L")
	if stuck := tb.Players[0].Stuck(); !slices.Equal(stuck, []board.Square{tb.at(1, 2)}) {
		t.Errorf("stuck: %v", stuck)
	}
	if tb.send(0, Undo); len(tb.Players[0].Stuck()) > 0 {
		t.Error("the alarm outlasted an undo")
	}
}

func TestHelpIsMarkedForGood(t *testing.T) {
	tb := sit(t, yard, sim.Options{})
	before := tb.Assisted()
	if tb.send(0, Step(board.Up), Help, Undo, Restart); before || !tb.Assisted() {
		t.Errorf("assisted before: %v, after: %v", before, tb.Assisted())
	}
}

func TestAStateOffersTheShortestStoredSolutionThatWins(t *testing.T) {
	records := "\n\nSaved\nrr\n\nLong\nud" + yardSolution + "\n\nShort\n" + strings.ToLower(yardSolution)
	tb := sit(t, yard+records, sim.Options{})
	if got := tb.Solution.String(); got != yardSolution {
		t.Errorf("got %q", got)
	}
}

func TestABadLevelIsRefusedWithItsCause(t *testing.T) {
	setup, _ := game.Setup(sim.Options{})
	for text, cause := range map[string]string{"": "no level", "#####\n#@$$.#\n######": "unequal"} {
		setup.Levels = []string{text}
		if _, err := game.Start(setup); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestHashedValuesAreFlat(t *testing.T) {
	for _, err := range []error{simtest.Flat[Clock](), simtest.Flat[Status]()} {
		if err != nil {
			t.Error(err)
		}
	}
}

func BenchmarkCopyAndHashOfTheLongestHistory(b *testing.B) {
	tb := sit(b, yard, sim.Options{})
	tb.steps(0, strings.Repeat("ud", MaxMoves/2))
	twin := tb.Clone()
	for b.Loop() {
		twin.CopyFrom(tb.State)
		twin.Hash()
	}
}

// The golden replays are of bots, which only step. This freezes what the other commands do.
func TestClicksAndDragsKeepTheirPaths(t *testing.T) {
	tb, random := sit(t, yard, sim.Options{Difficulty: sim.Easy}), sim.Random(1)
	var trail []uint64
	for range 2000 {
		boxes, to := tb.Players[0].Position.Boxes(), board.Square(random.Below(tb.Board.Size()))
		commands := [...]sim.Command{WalkTo(to), PushTo(boxes[0], to), PushTo(boxes[1], to), Undo, Redo, Restart}
		tb.send(0, commands[random.Below(len(commands))])
		trail = append(trail, sim.HashAll(tb.Players[0].Moves()))
	}
	if got := sim.HashAll(trail); got != 0x146bae77c5261928 {
		t.Errorf("the paths hash to %#x after %d drags: old replays would play differently", got, tb.count(Pushed))
	}
}
