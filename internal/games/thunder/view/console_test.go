package view

import (
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/games/thunder"
	"gamebox/internal/sim"
)

// point plays a tick with some pointers down, and returns what they did.
func (f *flight) point(pointers ...cabinet.Pointer) sim.Input {
	input := f.view.Input(f.state, 0, cabinet.Hands{Pointers: pointers})
	f.state.Step([]sim.Input{input}, nil)
	return input
}

func TestAPointerWorksTheConsoleInEveryLayoutWithoutMovingTheShip(t *testing.T) {
	for _, area := range []canvas.Rect{{W: 640, H: 360}, {Y: 12, W: 292, H: 540}, {X: 9, W: 400, H: 292}} {
		f := fly(t, sim.Options{Mode: thunder.Pattern})
		f.frame.Area = area
		f.draw()
		c, s, place := &f.view.console, f.state, f.state.Ships[0].Ship
		for i, want := range buttonCommands[:3] {
			tap := cabinet.Pointer{X: c.buttons[i].MidX(), Y: c.buttons[i].MidY(), Began: true, Ended: true}
			if got := f.point(tap).Command.Kind; got != want {
				t.Errorf("in %v, button %d gave command %d, want %d", area, i, got, want)
			}
		}
		f.point(cabinet.Pointer{X: c.buttons[0].MidX(), Y: c.buttons[0].MidY(), Began: true, Ended: true})

		if f.point(cabinet.Pointer{X: c.slider.X, Y: c.slider.MidY(), Began: true}); s.Rank != 0 {
			t.Errorf("in %v, the slider's left end is rank %d", area, s.Rank)
		}
		// The slider keeps a pointer that strays from it.
		stray := cabinet.Pointer{X: c.slider.Right() + 50, Y: c.slider.Y - 100}
		if f.point(stray); s.Rank != thunder.MaxRank {
			t.Errorf("in %v, past the slider's right end is rank %d", area, s.Rank)
		}
		if input := f.point(stray); input != (sim.Input{}) || s.Paused || s.Ships[0].Ship != place {
			t.Errorf("in %v, resting on the slider gives %v, and the ship is at %v", area, input, s.Ships[0].Ship)
		}
		f.point(cabinet.Pointer{X: c.buttons[3].MidX(), Y: c.buttons[3].MidY(), Began: true, Ended: true})
		if !s.Over() {
			t.Errorf("in %v, the last button did not finish", area)
		}
	}
}

func TestOneFingerHoldsStepWhileAnotherDodges(t *testing.T) {
	f := fly(t, sim.Options{Mode: thunder.Pattern})
	f.draw()
	step, from := f.view.console.buttons[1], f.state.Ships[0].X
	holding := cabinet.Pointer{ID: 1, X: step.MidX(), Y: step.MidY(), Began: true}
	dragging := cabinet.Pointer{ID: 2, X: 320, Y: 200, Began: true}
	const ticks = repeatAfter + 4*repeatEvery
	for range ticks {
		f.point(holding, dragging)
		holding.Began, dragging.Began, dragging.X = false, false, 350
	}
	if f.state.StageTicks != 5 || f.state.Ships[0].X <= from {
		t.Errorf("%d ticks were played, and the ship moved by %d", f.state.StageTicks, f.state.Ships[0].X-from)
	}
}

func TestTheConsoleNamesItsKeysInEveryLayoutButNotToAFinger(t *testing.T) {
	for _, area := range []canvas.Rect{{W: 640, H: 360}, {W: 280, H: 360}, {W: 400, H: 292}} {
		f := fly(t, sim.Options{Mode: thunder.Pattern})
		f.frame.Area = area
		keyed := len(f.draw())
		if f.frame.Device = cabinet.Touch; len(f.draw()) >= keyed {
			t.Errorf("in %v the keys are not named", area)
		}
	}
}
