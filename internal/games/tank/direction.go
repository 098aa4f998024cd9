package tank

import "gamebox/internal/sim"

// Direction is the way that a tank or shell faces.
type Direction uint8

// The directions, clockwise.
const (
	Up Direction = iota
	Right
	Down
	Left
)

// Delta is one pixel's move.
func (d Direction) Delta() (dx, dy int16) {
	return [4]int16{0, 1, 0, -1}[d&3], [4]int16{-1, 0, 1, 0}[d&3]
}

// Turned is d after some clockwise quarter turns.
func (d Direction) Turned(quarters int) Direction { return (d + Direction(quarters)) & 3 }

// Button is the button that steers this way.
func (d Direction) Button() sim.Buttons {
	return [4]sim.Buttons{sim.Up, sim.Right, sim.Down, sim.Left}[d&3]
}

// Measure splits an offset into its length along d and its length to the right of d.
func (d Direction) Measure(x, y int16) (ahead, aside int16) {
	dx, dy := d.Delta()
	return x*dx + y*dy, y*dx - x*dy
}

// steering is the direction that buttons ask for. When several are held, right wins, then left, then down.
func steering(buttons sim.Buttons) (Direction, bool) {
	for _, d := range [...]Direction{Right, Left, Down, Up} {
		if buttons.Has(d.Button()) {
			return d, true
		}
	}
	return 0, false
}
