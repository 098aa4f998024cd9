package sokoban

import (
	"testing"

	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/sim"
	"gamebox/internal/sim/simtest"
)

var forfeit = sim.Command{Kind: sim.Forfeit}

func TestSolvingWinsAndFewerMovesScoreMore(t *testing.T) {
	for _, lurd := range []string{yardSolution, "ud" + yardSolution} {
		tb := sit(t, yard, sim.Options{})
		tb.steps(0, lurd)
		tb.send(0, Undo)
		tb.wantMoves(lurd)
		tb.wantPlaces(1)
		if got := tb.Result()[0].Score; got != 10000-len(lurd) || tb.count(sim.StageCleared) != 1 {
			t.Errorf("%s scored %d, with events %v", lurd, got, tb.events)
		}
	}
}

func TestADragStopsAtTheWin(t *testing.T) {
	tb := sit(t, "#######\n#@$ . #\n#######", sim.Options{})
	tb.send(0, PushTo(tb.at(2, 1), tb.at(5, 1)))
	tb.wantMoves("RR")
	tb.wantPlaces(1)
}

func TestALevelThatStartsSolvedNeedsAPush(t *testing.T) {
	tb := sit(t, "######\n#@*  #\n#    #\n######", sim.Options{})
	if tb.steps(0, "duRdrru"); tb.Phase != Playing {
		t.Fatal("it was won with a box off its goal, or with no push")
	}
	tb.steps(0, "L")
	tb.wantPlaces(1)
}

func TestAloneThereIsNoTimeLimit(t *testing.T) {
	tb := sit(t, yard, sim.Options{})
	if tb.wait(2 * hourSeconds * sim.TicksPerSecond); tb.Phase != Playing {
		t.Fatal("it ended")
	}
	tb.send(0, forfeit)
	tb.wantPlaces(2)
}

func TestNobodyMovesInTheCountdown(t *testing.T) {
	options := sim.Options{Mode: Race, Levels: []sim.Level{{Text: yard}}}
	tb := &table{State: simtest.Start[*State](t, game, options), t: t}
	for tb.Phase == Countdown {
		tb.steps(0, "r")
	}
	if tb.wantMoves(""); tb.count(Counted) != 4 {
		t.Errorf("events: %v", tb.events)
	}
}

func TestARaceIsPlacedByFinishThenByBoxesHome(t *testing.T) {
	tb := sit(t, yard, sim.Options{Mode: Race, Seats: 4})
	tb.steps(2, "udud"+yardSolution)
	finish := tb.Tick()
	tb.steps(1, yardSolution)
	tb.steps(3, "RRR")
	for tb.Phase == Playing {
		tb.wait(1)
	}
	if chase := tb.Tick() - finish; chase != tb.Rules.ChaseSeconds*sim.TicksPerSecond || tb.count(TimeUp) != 1 {
		t.Errorf("the others had %d ticks", chase)
	}
	tb.wantPlaces(4, 2, 1, 3)
}

func TestADeadHeatGoesToFewerMoves(t *testing.T) {
	tb := sit(t, yard, sim.Options{Mode: Race})
	tb.steps(0, "ud"+yardSolution[:9])
	tb.steps(1, yardSolution[:9])
	tb.Step([]sim.Input{{Command: Step(board.Right)}, {Command: Step(board.Right)}}, nil)
	tb.wantPlaces(2, 1)
}

func TestAnIdleRaceIsDrawnAtTheTimeLimit(t *testing.T) {
	tb := sit(t, yard, sim.Options{Mode: Race})
	if tb.wait(tb.Rules.LimitSeconds*sim.TicksPerSecond - 1); tb.Phase != Playing {
		t.Error("it ended early")
	}
	tb.wait(1)
	tb.wantPlaces(1, 1)
}

func TestTheLastSeatInARaceWinsIt(t *testing.T) {
	tb := sit(t, yard, sim.Options{Mode: Race, Seats: 3})
	tb.send(0, forfeit, Step(board.Up))
	if tb.wantMoves(""); tb.Phase != Playing {
		t.Error("it ended with two seats left")
	}
	tb.send(2, forfeit)
	tb.wantPlaces(2, 1, 2)
}

func TestAnEndlessLevelComesFromItsSeedAndStage(t *testing.T) {
	key := func(seed uint64, stage int) string {
		s := simtest.Start[*State](t, game, sim.Options{Mode: Endless, Seed: seed, Stage: stage})
		if s.Solution == nil {
			t.Error("it has no solution")
		}
		return s.Board.Key()
	}
	if first := key(1, 1); first != key(1, 1) || first == key(2, 1) || first == key(1, 2) {
		t.Error("the same choices must give the same level, and others another")
	}
}
