package replay

import "gamebox/internal/sim"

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

	held [sim.MaxSeats]sim.Held // on the last tick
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

// Held is what a seat held on the last tick.
func (l *Log) Held(seat int) sim.Held { return l.held[seat] }

// Until is the log's first ticks.
func (l *Log) Until(ticks int) Log {
	first := Log{Ticks: ticks}
	for i, change := range l.Changes {
		if int(change.Tick) >= ticks {
			break
		}
		first.Changes, first.held[change.Seat] = l.Changes[:i+1:i+1], change.Input.Held
	}
	return first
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
