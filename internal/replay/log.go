package replay

import (
	"sort"

	"gamebox/internal/sim"
)

// Change is an input that differs from what its seat held a tick before.
type Change struct {
	Tick  int32
	Seat  uint8
	Input sim.Input
}

// Log holds every input of a match, as changes in order of tick and then seat.
type Log struct {
	Ticks   int
	Changes []Change

	held [sim.MaxSeats]sim.Held // as of the last tick, while recording
}

// Append records one more tick.
func (l *Log) Append(inputs []sim.Input) {
	for seat, input := range inputs {
		if input != (sim.Input{Held: l.held[seat]}) {
			l.Changes = append(l.Changes, Change{Tick: int32(l.Ticks), Seat: uint8(seat), Input: input})
			l.held[seat] = input.Held
		}
	}
	l.Ticks++
}

// Since returns the changes at tick and later.
func (l *Log) Since(tick int) []Change {
	return l.Changes[sort.Search(len(l.Changes), func(i int) bool { return int(l.Changes[i].Tick) >= tick }):]
}

// Cursor reads a log a tick at a time, from the start. The log may grow meanwhile.
type Cursor struct {
	Tick int // the next to read

	next   int
	inputs [sim.MaxSeats]sim.Input
}

// Next returns each seat's input for the next tick. The slice is valid until the next call.
func (c *Cursor) Next(l *Log, seats int) []sim.Input {
	for seat := range seats {
		c.inputs[seat].Command = sim.Command{}
	}
	for ; c.next < len(l.Changes) && int(l.Changes[c.next].Tick) == c.Tick; c.next++ {
		c.inputs[l.Changes[c.next].Seat] = l.Changes[c.next].Input
	}
	c.Tick++
	return c.inputs[:seats]
}
