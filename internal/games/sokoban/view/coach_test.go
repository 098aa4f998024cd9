package view

import (
	"strings"
	"testing"
	"time"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/games/sokoban"
	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/sim"
	"gamebox/internal/sim/simtest"
)

func TestFollowingHintsWinsAndEachAfterTheFirstComesAtOnce(t *testing.T) {
	r := newRig(t, "", sim.Options{Stage: 60})
	for pushes := 0; !r.state.Players[0].Solved(); pushes++ {
		if ticks := r.advice(); r.coach.task != showing || pushes > 0 && ticks > 1 || pushes > 200 {
			t.Fatalf("hint %d took %d ticks to say %q", pushes+1, ticks, r.coach.words)
		}
		r.keys("c")
		r.wait(2)
	}
	if !r.state.Assisted() {
		t.Error("the solve is not marked")
	}
}

func TestALostPositionIsSaidToBeAndUndoneToBeforeThat(t *testing.T) {
	r := newRig(t, hall, sim.Options{})
	r.keys("rrdrulur")
	r.expect("rRdrUluR")
	if r.advice(); r.coach.task != offering || !strings.Contains(r.coach.words[0], "4 moves") {
		t.Fatalf("it says %q", r.coach.words)
	}
	r.keys("c")
	r.expect("rRdr")
}

func TestALevelWithNoSolutionIsSaidToHaveNone(t *testing.T) {
	r := newRig(t, "#####\n#@.$#\n#####", sim.Options{})
	if r.advice(); r.coach.words != flawedText || r.state.Assisted() {
		t.Errorf("it says %q", r.coach.words)
	}
}

func TestAHintThatRunsOutOfTimeSaysSoAndIsNoHelp(t *testing.T) {
	r := newRig(t, strings.Join(game.BuiltIn(sokoban.Classic)[99].Rows, "\n"), sim.Options{})
	r.coach.ask(r.state, false)
	r.coach.adviser.Ask(nil, 10)
	if r.wait(5); r.coach.words != noIdeaText || r.state.Assisted() {
		t.Errorf("it says %q", r.coach.words)
	}
}

func TestTheSolverWinsALevelThatBeginsOnItsGoals(t *testing.T) {
	r := newRig(t, strings.NewReplacer("$", "*", ".", " ").Replace(hall), sim.Options{})
	r.coach.ask(r.state, true)
	if r.wait(200); !r.state.Players[0].Solved() {
		t.Errorf("it says %q", r.coach.words)
	}
}

func TestWatchingWaitsUnderAMenuAndStopsAtAnyMove(t *testing.T) {
	r := newRig(t, hall, sim.Options{})
	r.keys("u")
	r.Paste(r.state, "r3RurD")
	r.wait(sim.TicksPerSecond/2 + 2*stepTicks)
	r.expect("rR")
	r.hold(cabinet.Hands{Interrupted: true}, 50)
	r.wait(1)
	r.keys("l")
	r.wait(50)
	if r.expect("rRR"); !r.state.Assisted() {
		t.Error("the match is not marked")
	}
	r.Paste(r.state, "RurD")
	r.wait(100)
	r.expect("rRRRurD")
}

func TestMovesThatDoNotFitChangeNothing(t *testing.T) {
	r := newRig(t, hall, sim.Options{})
	r.keys("r")
	if !r.Paste(r.state, "ruuu") || r.Paste(r.state, hall) || !strings.Contains(r.coach.words[0], "move 3") {
		t.Errorf("it says %q", r.coach.words)
	}
	r.wait(100)
	r.expect("r")
}

func TestEveryNoteFitsTheNarrowestScreen(t *testing.T) {
	notes := append(deviceTips[:], showingText, watchingText, noIdeaText, hopelessText, guardedText, stuckText)
	r := newRig(t, "", sim.Options{})
	for stage := range game.BuiltIn(sokoban.Classic) {
		notes = append(notes, simtest.Start[*sokoban.State](t, game, sim.Options{Stage: stage + 1}).Lesson)
	}
	r.frame.Area = canvas.Rect{W: 280, H: 560}
	r.draw()
	p := r.painter(r.canvas, r.state, &r.frame)
	inside := p.card(r.layout.note)
	for _, note := range notes {
		for _, words := range note {
			if float32(len(p.Font.Wrap(words, inside.W)))*line > inside.H {
				t.Errorf("no room for %q", words)
			}
		}
	}
}

// BenchmarkHints asks on every built-in level: at the start, and then after each few random pushes that jam nothing.
// The wait is its ticks at 60 a second, or the time that they really took if that is longer.
func BenchmarkHints(b *testing.B) {
	var longest, busiest time.Duration
	var ticksInAll, asked int
	var timeInAll time.Duration
	for b.Loop() {
		for stage := range game.BuiltIn(sokoban.Classic) {
			r, random := newRig(b, "", sim.Options{Stage: stage + 1}), sim.Random(stage)
			for range 4 {
				wait := time.Duration(0)
				for r.coach.ask(r.state, false); r.coach.task == thinking; {
					began := time.Now()
					r.think(r.state)
					took := time.Since(began)
					wait, busiest = wait+max(took, time.Second/sim.TicksPerSecond), max(busiest, took)
					if r.coach.task == thinking {
						ticksInAll, timeInAll = ticksInAll+1, timeInAll+took
					}
				}
				if longest, asked = max(longest, wait), asked+1; wait > time.Second {
					b.Logf("stage %d waits %v for %q", stage+1, wait, r.coach.words[0])
				}
				r.blunder(&random)
			}
		}
	}
	b.ReportMetric(float64(asked), "hints")
	b.ReportMetric(longest.Seconds()*1000, "longest-wait-ms")
	b.ReportMetric(busiest.Seconds()*1000, "busiest-tick-ms")
	b.ReportMetric(timeInAll.Seconds()*1000/float64(ticksInAll), "ms/tick")
}

func (r *rig) blunder(random *sim.Random) {
	player := &r.state.Players[0]
	for tries, until := 0, player.Position.Pushes+2; tries < 500 && player.Position.Pushes < until; tries++ {
		d, trial := board.Dir(random.Below(len(board.Dirs))), player.Position.Clone()
		if trial.Step(d); len(trial.Stuck(nil)) == 0 && !trial.Won() {
			r.state.Step([]sim.Input{{Command: sokoban.Step(d)}}, nil)
		}
	}
}
