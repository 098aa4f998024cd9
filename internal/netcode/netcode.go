// Package netcode keeps one match in step across a network. Each client's Predictor applies its own
// input at once and rolls back when it learns the others'. The server's Referee owns the clock,
// confirms each tick and decides the result.
//
// It names no game, opens no socket and reads no clock: callers pass in the time and carry the frames.
package netcode

import (
	"time"

	"gamebox/internal/sim"
)

// Tuning, in ticks unless it says otherwise.
const (
	// An input may reach the referee this long after its stamp. A later one takes the next open tick.
	deadlineTicks = 8

	// An input that would land further ahead of the referee's clock is declined.
	maxAheadTicks = 60

	// A client predicts no further than this past what is confirmed.
	windowTicks = 60

	checkEveryTicks = 60

	// TCP resends a lost packet quickly only when later ones reveal the gap, so a few trail each change.
	trailPackets, trailGapTicks = 2, 2

	// A quiet match is still confirmed this often.
	confirmEveryTicks = 6

	// MaxChanges ends a match whose log has grown this long, so that it still fits in one frame.
	MaxChanges = 300_000
)

const tickTime = time.Second / sim.TicksPerSecond

// TicksIn is how many ticks, and what part of one, pass in a time.
func TicksIn(d time.Duration) float64 { return d.Seconds() * sim.TicksPerSecond }

// row is each seat's input in one tick.
type row [sim.MaxSeats]sim.Input

type change struct {
	tick  int
	input sim.Input
}

// upcoming holds each seat's changes for ticks that are not yet confirmed, in order.
type upcoming [sim.MaxSeats][]change

// apply turns the inputs of one tick into those of the next, which is tick.
func (u *upcoming) apply(tick int, inputs *row) {
	for seat := range u {
		inputs[seat].Command = sim.Command{}
		for _, c := range u[seat] {
			if c.tick == tick {
				inputs[seat] = c.input
			}
			if c.tick >= tick {
				break
			}
		}
	}
}

// confirm is apply for the oldest tick, which it then forgets.
func (u *upcoming) confirm(tick int, inputs *row) {
	u.apply(tick, inputs)
	for seat, changes := range u {
		if len(changes) > 0 && changes[0].tick == tick {
			u[seat] = append(changes[:0], changes[1:]...)
		}
	}
}

// firstOpen is the earliest tick that a seat's next change can have.
func (u *upcoming) firstOpen(seat, confirmed int) int {
	if changes := u[seat]; len(changes) > 0 {
		return changes[len(changes)-1].tick + 1
	}
	return confirmed
}

// latest is what a seat holds after its last change, given the last confirmed inputs.
func (u *upcoming) latest(seat int, confirmed *row) sim.Input {
	if changes := u[seat]; len(changes) > 0 {
		return sim.Input{Held: changes[len(changes)-1].input.Held}
	}
	return sim.Input{Held: confirmed[seat].Held}
}
