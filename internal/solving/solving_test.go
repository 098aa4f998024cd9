package solving

import (
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/games/sokoban/solver"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	easy = "######|#@ $.#|######"
	lost = "######|#@.$ #|######"

	// endless has far too many positions to search, and no solution: its last goal cannot be filled.
	endless = "###################|#..... #          #|#..... # $ $ $ $  #|#.....   $ $ $ $  #|" +
		"#..... # $ $ $ $  #|######## $ $ $ $  #|       # $ $ $ $  #|       #    @     #|       ############"
)

func start(t *testing.T, limits Limits, texts ...string) *Run {
	t.Helper()
	var boards []*board.Board
	for _, text := range texts {
		b, err := board.Parse(strings.Split(text, "|"))
		if err != nil {
			t.Fatal(err)
		}
		boards = append(boards, b)
	}
	run := Start(t.Context(), boards, limits)
	t.Cleanup(run.Stop)
	return run
}

func TestEachLevelGetsItsOwnResult(t *testing.T) {
	for _, threads := range []int{1, 5} {
		run := start(t, Limits{Time: 20 * time.Millisecond, Threads: threads}, easy, endless, lost)
		for i, want := range []solver.Status{solver.Solved, solver.Searching, solver.Unsolvable} {
			if <-run.Levels[i].Done; run.Levels[i].Result.Status != want {
				t.Errorf("with %d threads, level %d: %+v", threads, i+1, run.Levels[i].Result)
			}
		}
	}
}

func TestSpareThreadsJoinALevelWithOtherStrategies(t *testing.T) {
	run := start(t, Limits{}, easy, endless, endless)
	run.Levels[0].ended.Store(true)
	for i, want := range [][2]int{{0, 0}, {1, 0}, {2, 0}, {1, 1}, {2, 1}, {1, 2}} {
		if level, strategy := run.take(); level != run.Levels[want[0]] || strategy != want[1] {
			t.Errorf("thread %d did not take level and strategy %v", i, want)
		}
	}
}

func TestStopEndsASearchThatHasTimeLeft(t *testing.T) {
	run := start(t, Limits{Time: time.Hour, Threads: 2}, easy, endless)
	<-run.Levels[0].Done
	run.Stop()
	select {
	case <-run.Levels[1].Done:
		t.Errorf("it ended by itself: %+v", run.Levels[1].Result)
	default:
	}
}
