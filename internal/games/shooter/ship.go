package shooter

import "gamebox/internal/sim"

// MaxBank is a ship's Bank when it leans fully to the right.
const MaxBank = 12

const (
	bankRate = 2     // a tick
	diagonal = 46341 // each axis's share of a diagonal move, in 65536ths
)

// Ship is the part of a player's craft that steering changes.
type Ship struct {
	X, Y int32 // the middle of its hit box
	Bank int32 // from -MaxBank, leaning left, to MaxBank
}

// Toward is the held axes that fly a ship to a place, given in pixels of the field. It is how a finger drags a ship.
// Axes of zero mean no such place.
func Toward(x, y int) (axisX, axisY int16) {
	const farthest = 4096
	return int16(min(max(x, 1), farthest)), int16(min(max(y, 1), farthest))
}

// Steer flies the ship for one tick and keeps it in bounds. Direction buttons move it eight ways at an even speed.
// With none held, it makes for the place in the axes, at no more than that speed.
func (s *Ship) Steer(held sim.Held, speed int32, bounds Box) {
	dx, dy := Heading(held.Buttons, speed)
	if !held.Buttons.Has(sim.Directions) && (held.X != 0 || held.Y != 0) {
		x, y := bounds.Clamp(int32(held.X)*Pixel, int32(held.Y)*Pixel)
		dx, dy = Limit(x-s.X, y-s.Y, speed)
	}
	s.X, s.Y = bounds.Clamp(s.X+dx, s.Y+dy)
	// A diagonal leans as far as a level move.
	lean := int32(int64(dx) * (MaxBank * 3 / 2) / int64(max(speed, 1)))
	lean = min(max(lean, -MaxBank), MaxBank)
	s.Bank += min(max(lean-s.Bank, -bankRate), bankRate)
}

// Heading is one tick's move with some direction buttons held. Opposite ones cancel.
func Heading(buttons sim.Buttons, speed int32) (dx, dy int32) {
	dx, dy = axis(buttons, sim.Left, sim.Right), axis(buttons, sim.Up, sim.Down)
	if dx != 0 && dy != 0 {
		speed = int32(int64(speed) * diagonal >> 16)
	}
	return dx * speed, dy * speed
}

func axis(buttons, less, more sim.Buttons) int32 {
	switch buttons & (less | more) {
	case less:
		return -1
	case more:
		return 1
	}
	return 0
}
