package view

import (
	"slices"
	"strings"
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/effects"
	"gamebox/internal/games/sokoban"
	"gamebox/internal/sim"
)

const hall = `
#########
#       #
#@ $    #
#     . #
#       #
#########`

// vast is the largest board, with as many changes along a row as there can be.
var vast = strings.Repeat("#", 100) + "\n#@" + strings.Repeat(" ", 97) + "#\n" +
	strings.Repeat("#"+strings.Repeat(" #", 49)+"#\n#"+strings.Repeat("$.", 49)+"#\n", 48) +
	"#" + strings.Repeat(" ", 98) + "#\n" + strings.Repeat("#", 100)

func TestAHeldKeyRepeatsAfterAPause(t *testing.T) {
	r := newRig(t, hall, sim.Options{})
	r.hold(cabinet.Hands{Held: sim.Right, Newest: sim.Right}, walkDelayTicks)
	r.expect("r")
	r.hold(cabinet.Hands{Held: sim.Right, Newest: sim.Right}, 2*stepTicks)
	r.expect("rRR")
	r.hold(cabinet.Hands{Held: sim.A}, buttonDelayTicks)
	r.expect("rR")
	r.hold(cabinet.Hands{Held: sim.A}, 2*buttonTicks)
	r.expect("")
}

func TestTheKeeperHurriesThroughEverySquareAndCatchesUp(t *testing.T) {
	r := newRig(t, hall, sim.Options{})
	k, before := &r.seats[0].keeper, r.seats[0].place()
	r.hold(cabinet.Hands{Presses: []sim.Buttons{sim.Up, sim.Right, sim.Right, sim.Right, sim.Down, sim.Left}}, 1)
	for range 4 * stepTicks {
		if moved := k.place().Minus(before).Length(); moved > side/2 {
			t.Fatalf("it jumped %v pixels", moved)
		}
		before = k.place()
		r.wait(1)
	}
	if r.expect("urrrdL"); k.idle == 0 || !slices.Equal(k.shown.Rows(), r.state.Players[0].Position.Rows()) {
		t.Errorf("it still shows %q", k.shown.Rows())
	}
}

func TestPointersWalkDragAndPressButtons(t *testing.T) {
	for _, touch := range []bool{false, true} {
		r := newRig(t, hall, sim.Options{})
		r.stroke(touch, r.at(2, 2))
		r.expect("r")
		r.stroke(touch, r.at(3, 2), r.at(4, 2), r.at(5, 2))
		r.expect("rRR")
		r.stroke(touch, r.at(5, 2), r.at(5, 0))
		r.expect("rRR")
		r.stroke(touch, r.at(5, 2))
		if own := &r.seats[0]; own.picked == nowhere || !slices.Contains(own.targets, r.state.Board.At(6, 2)) {
			t.Fatalf("a tapped crate shows %v", own.targets)
		}
		r.stroke(touch, r.at(6, 2))
		r.expect("rRRR")
		for _, c := range []struct {
			button int
			moves  string
		}{{undoButton, "rRR"}, {undoButton, "r"}, {redoButton, "rRR"}, {restartButton, ""}, {undoButton, "rRR"}} {
			place := r.layout.buttons[c.button]
			r.stroke(touch, effects.Pt(place.MidX(), place.MidY()))
			r.expect(c.moves)
		}
	}
}

func TestASwipeIsOneStepHoweverLong(t *testing.T) {
	r := newRig(t, hall, sim.Options{})
	r.stroke(true, r.at(1, 4), r.at(2, 4), r.at(4, 4), r.at(6, 4))
	r.stroke(true, r.at(1, 4), r.at(1, 3))
	r.stroke(true, r.at(1, 4), r.at(1, 3))
	r.expect("ru")
	if r.heard["bump"] != 1 {
		t.Errorf("the wall was bumped %d times", r.heard["bump"])
	}
}

func TestALargeLevelFollowsTheKeeperAndZoomsAndPans(t *testing.T) {
	r := newRig(t, vast, sim.Options{})
	c := &r.seats[0].camera
	r.keys(strings.Repeat("r", 60))
	r.wait(30)
	if p := r.at(61, 1); c.zoom != closeZoom || !c.field.Contains(p.X, p.Y) {
		t.Fatalf("at a zoom of %v the keeper is at %v", c.zoom, p)
	}
	from, spot := effects.Pt(300, 200), r.at(60, 7)
	r.stroke(false, r.at(60, 6), r.at(57, 4))
	if moved := r.at(60, 7).Minus(spot); moved.Minus(effects.Pt(-3*side, -2*side)).Length() > 1 {
		t.Errorf("the mouse panned by %v", moved)
	}
	under := c.inRoom(from)
	r.hold(cabinet.Hands{Wheel: 2, MouseX: from.X, MouseY: from.Y}, 1)
	if c.zoom != zoomPerStep || c.inRoom(from).Minus(under).Length() > 1 {
		t.Errorf("the wheel zoomed to %v, and slid %v to %v", c.zoom, under, c.inRoom(from))
	}
	for i, reach := range []float32{20, 30, 40} {
		r.hold(cabinet.Hands{Pointers: []cabinet.Pointer{
			{ID: 1, Touch: true, X: 300 - reach, Y: 200, Began: i == 0},
			{ID: 2, Touch: true, X: 300 + reach, Y: 200, Began: i == 0},
		}}, 1)
	}
	if r.expect(strings.Repeat("r", 60)); c.zoom != 2*zoomPerStep {
		t.Errorf("a pinch zoomed to %v", c.zoom)
	}
	if r.hold(cabinet.Hands{Keys: []string{"Minus"}}, 20); !c.field.Contains(r.at(99, 99).X, r.at(99, 99).Y) {
		t.Errorf("keys zoomed out only to %v", c.zoom)
	}
}

func TestTheWarningHasASwitch(t *testing.T) {
	for off, want := range []int{1, 0} {
		r := newRig(t, hall, sim.Options{})
		r.frame.SwitchedOff = uint8(off)
		r.keys("drru")
		if r.wait(30); r.heard["stuck"] != want {
			t.Errorf("with the switch at %d it warned %d times", off, r.heard["stuck"])
		}
	}
}

func TestARaceHasNoHelp(t *testing.T) {
	r := newRig(t, hall, sim.Options{Mode: sokoban.Race})
	r.wait(4 * sim.TicksPerSecond)
	r.keys("ccr")
	r.Paste(r.state, "rRRRurD")
	if r.wait(100); r.state.Assisted() || r.layout.buttons[hintButton].W > 0 {
		t.Error("it offers a hint")
	}
	r.expect("r")
}

// BenchmarkVastLevel is a frame of the largest board: close, at the most detail that is ever drawn, and whole.
func BenchmarkVastLevel(b *testing.B) {
	for name, zoom := range map[string]float32{"close": closeZoom, "busiest": 0.46, "whole": 0.01} {
		b.Run(name, func(b *testing.B) {
			r := newRig(b, vast, sim.Options{})
			for r.seats[0].chosen = zoom; b.Loop(); {
				r.wait(1)
			}
			b.ReportMetric(float64(len(r.canvas.Quads())), "quads")
		})
	}
}

func TestSteeringWithHintHeldPansALargeRoomAndDoesNothingElse(t *testing.T) {
	wall := strings.Repeat("#", 100) + "\n"
	r := newRig(t, wall+"#@ $."+strings.Repeat(" ", 94)+"#\n"+wall, sim.Options{})
	r.keys("r")
	before := r.at(50, 1)
	r.hold(cabinet.Hands{Held: sim.C | sim.Right, Newest: sim.Right}, 2*restartHoldTicks)
	r.hold(cabinet.Hands{Held: sim.C}, 2*restartHoldTicks)
	r.wait(2)
	r.expect("r")
	if moved := before.X - r.at(50, 1).X; moved < 10*side || r.coach.task != resting {
		t.Errorf("the room moved by %v, and the coach's task is %d", moved, r.coach.task)
	}
}
