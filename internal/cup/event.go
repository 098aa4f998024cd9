package cup

import "gamebox/internal/sim"

// The events.
const (
	PhaseBegan = sim.FirstGameEvent + iota // Source is the Phase, and Value the round's index. Final
	Readied                                // Source is the seat
	Wrapped                                // an event of one of the round's matches: see Unwrap
)

// A Wrapped event's Source holds, from the top, its own source and kind, the round and the copy.
// So the box never takes it for one of the cup's, and a rollback still tells it from others.
const sourceShift, kindShift, roundShift = 16, 8, 2

func (s *State) wrap(events []sim.Event, index int) {
	for i := range events {
		e := &events[i]
		e.Source = e.Source<<sourceShift | int(e.Kind)<<kindShift | int(s.Index)<<roundShift | index
		e.Tick, e.Kind = e.Tick+int(s.playedFrom), Wrapped
	}
}

// Unwrap gives back an event as one of the present round's Copies made it, if that one did.
func (s *State) Unwrap(e sim.Event, index int) (inner sim.Event, found bool) {
	found = e.Kind == Wrapped && int(uint8(e.Source)) == int(s.Index)<<roundShift|index
	e.Tick, e.Kind, e.Source = e.Tick-int(s.playedFrom), sim.EventKind(e.Source>>kindShift), e.Source>>sourceShift
	return e, found
}
