package netcode

import (
	"slices"

	"gamebox/internal/sim"
)

// A correction often moves an event by a few ticks. Within this many it is the same event.
const sameEventTicks = 10

// fired remembers which events have been shown, so that playing a tick again shows none twice.
type fired struct {
	shown  []shownEvent
	finals []sim.Event // waiting for their ticks to be confirmed
}

type shownEvent struct {
	tick, source int
	kind         sim.EventKind
	undone       bool // its tick was rolled back, and it has not happened again
}

// pass adds to out those of a tick's events that are new.
func (f *fired) pass(events []sim.Event, out *sim.Events) {
	for _, event := range events {
		if event.Final {
			f.finals = append(f.finals, event)
			continue
		}
		again := slices.IndexFunc(f.shown, func(s shownEvent) bool {
			return s.undone && s.kind == event.Kind && s.source == event.Source && sim.Abs(s.tick-event.Tick) <= sameEventTicks
		})
		if again < 0 {
			again, f.shown = len(f.shown), append(f.shown, shownEvent{})
			out.Add(event)
		}
		f.shown[again] = shownEvent{tick: event.Tick, source: event.Source, kind: event.Kind}
	}
}

// undo notes that tick and all after it will be played again.
func (f *fired) undo(tick int) {
	for i := range f.shown {
		f.shown[i].undone = f.shown[i].undone || f.shown[i].tick >= tick
	}
	f.finals = slices.DeleteFunc(f.finals, func(event sim.Event) bool { return event.Tick >= tick })
}

// settle adds to out the final events of the first ticks, and forgets what can no longer happen again.
func (f *fired) settle(ticks int, out *sim.Events) {
	f.finals = slices.DeleteFunc(f.finals, func(event sim.Event) bool {
		if event.Tick < ticks {
			out.Add(event)
		}
		return event.Tick < ticks
	})
	f.shown = slices.DeleteFunc(f.shown, func(s shownEvent) bool { return s.tick < ticks-sameEventTicks })
}
