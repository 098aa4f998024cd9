package view

import (
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/games/shooter"
	"gamebox/internal/sim"
)

// flight is a ship in the middle of a field that is drawn so that it goes a pixel for each unit dragged.
type flight struct {
	steering Steering
	ship     shooter.Ship
	held     sim.Held
	changes  int
}

func newFlight(frame cabinet.Frame) *flight {
	f := &flight{ship: shooter.Ship{X: 200 * shooter.Pixel, Y: 200 * shooter.Pixel}}
	f.steering.Follow(&Layout{Zoom: dragGain}, &frame)
	return f
}

func (f *flight) hold(ticks int, buttons sim.Buttons, pointers ...cabinet.Pointer) {
	bounds := shooter.Field(400, 400)
	for range ticks {
		held := f.steering.Held(0, cabinet.Hands{Held: buttons, Pointers: pointers}, &f.ship, bounds)
		if held != f.held {
			f.held, f.changes = held, f.changes+1
		}
		f.ship.Steer(held, 4*shooter.Pixel, bounds)
	}
}

func (f *flight) expect(t *testing.T, x, y int) {
	t.Helper()
	if gotX, gotY := shooter.Pixels(f.ship.X), shooter.Pixels(f.ship.Y); gotX != x || gotY != y {
		t.Errorf("the ship is at %d, %d, want %d, %d", gotX, gotY, x, y)
	}
}

func finger(id int, x, y float32) cabinet.Pointer {
	return cabinet.Pointer{ID: id, Touch: true, X: x, Y: y}
}

func TestAFingerAnywhereDragsTheShipByAsMuchAsItMoves(t *testing.T) {
	f := newFlight(cabinet.Frame{})
	f.hold(20, 0, finger(1, 10, 700))
	f.expect(t, 200, 200)
	f.hold(20, sim.A, finger(1, 40, 680))
	f.expect(t, 230, 180)
	if f.held.Buttons != sim.A {
		t.Errorf("the button was lost in the drag: %+v", f.held)
	}
}

func TestLiftingTheFingerStopsTheShip(t *testing.T) {
	f := newFlight(cabinet.Frame{})
	f.hold(1, 0, finger(1, 0, 0))
	f.hold(2, 0, finger(1, 100, 0))
	f.hold(20, 0)
	f.expect(t, 208, 200)
}

func TestAShipAtTheEdgeTurnsBackWithTheFinger(t *testing.T) {
	f := newFlight(cabinet.Frame{})
	f.hold(1, 0, finger(1, 0, 0))
	f.hold(60, 0, finger(1, 500, 0))
	f.hold(10, 0, finger(1, 490, 0))
	f.expect(t, 390, 200)
}

func TestASecondFingerWaitsAndTakesOverWithoutAJump(t *testing.T) {
	f := newFlight(cabinet.Frame{})
	f.hold(1, 0, finger(1, 0, 0))
	f.hold(10, 0, finger(2, 300, 300), finger(1, 10, 0))
	f.hold(10, 0, finger(2, 320, 300))
	f.expect(t, 210, 200)
	f.hold(10, 0, finger(2, 320, 305))
	f.expect(t, 210, 205)
}

func TestOnlineADragChangesTheInputSeldomAndStillArrives(t *testing.T) {
	f := newFlight(cabinet.Frame{Unsettled: 8})
	for tick := range sim.TicksPerSecond {
		f.hold(1, 0, finger(1, float32(2*tick), 0))
	}
	if f.changes > 15 {
		t.Errorf("a second's drag made %d changes", f.changes)
	}
	f.hold(10, 0, finger(1, 118, 0))
	f.expect(t, 318, 200)
}

func TestTheNewerOfTwoOppositeKeysWins(t *testing.T) {
	hands := cabinet.Hands{Held: sim.Left | sim.Right | sim.Up, Newest: sim.Right}
	if got := newestWins(hands); got != sim.Right|sim.Up {
		t.Errorf("the ship is told %04b", got)
	}
}

func TestAGlideEasesAJumpAndNotOrdinaryFlight(t *testing.T) {
	const speed = 2 * shooter.Pixel
	var glide Glide
	ship := shooter.Ship{X: 200 * shooter.Pixel}
	for _, step := range []struct{ move, ticks, least, most int32 }{
		{0, 1, 0, 0}, {2, 9, 0, 0}, {20, 1, 10, 18}, {0, 12, 0, 1},
	} {
		for range step.ticks {
			ship.X += step.move * shooter.Pixel
			glide.Follow(&ship, speed)
		}
		if lag := At(ship.X, 0).X - glide.At(&ship).X; lag < float32(step.least) || lag > float32(step.most) {
			t.Errorf("after %+v the ship is drawn %v behind", step, lag)
		}
	}
}
