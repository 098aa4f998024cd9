package netcode

import (
	"slices"

	"gamebox/internal/sim"
)

// A correction often moves an event by a few ticks. Within this many it is the same event.
const sameEventTicks = 10

// fired remembers which events have been shown, so that playing a tick again shows none twice.
type fired struct {
	played sim.Events // of this frame, and final ones waiting for their ticks to be confirmed
	shown  []shownEvent
	ticks  int // settled when events were last shown
}

type shownEvent struct {
	tick, shownAs int // where corrections have moved it, and where it was at first
	source        int
	kind          sim.EventKind
	undone        bool // its tick was rolled back, and it has not happened again
}

// undo notes that tick and all after it will be played again.
func (f *fired) undo(tick int) {
	for i := range f.shown {
		f.shown[i].undone = f.shown[i].undone || f.shown[i].tick >= tick
	}
	f.played = slices.DeleteFunc(f.played, func(event sim.Event) bool { return event.Tick >= tick })
}

// show adds to out the events that are new, and the final ones of the first ticks, which are settled.
func (f *fired) show(ticks int, out *sim.Events) {
	// Events that have not moved are paired first, so that a new one near them cannot pass for them.
	f.played = slices.DeleteFunc(f.played, func(event sim.Event) bool { return f.happenedAgain(event, 0) })
	f.played = slices.DeleteFunc(f.played, func(event sim.Event) bool {
		if event.Final && event.Tick >= ticks {
			return false
		}
		if !f.happenedAgain(event, sameEventTicks) {
			if !f.movedFrom(event) {
				out.Add(event)
			}
			if !event.Final {
				f.shown = append(f.shown, shownEvent{
					tick: event.Tick, shownAs: event.Tick, source: event.Source, kind: event.Kind,
				})
			}
		}
		return true
	})
	f.shown = slices.DeleteFunc(f.shown, func(s shownEvent) bool {
		return max(s.tick, s.shownAs) < ticks-sameEventTicks
	})
	f.ticks = max(f.ticks, ticks)
}

// movedFrom reports whether an event like this one was shown on its tick, and has since been paired with another.
func (f *fired) movedFrom(event sim.Event) bool {
	return !event.Final && slices.ContainsFunc(f.shown, func(s shownEvent) bool {
		return s.kind == event.Kind && s.source == event.Source && s.shownAs == event.Tick && s.tick != event.Tick
	})
}

// happenedAgain pairs an event with one that was shown and undone, if there is one within some ticks of it.
func (f *fired) happenedAgain(event sim.Event, within int) bool {
	i := slices.IndexFunc(f.shown, func(s shownEvent) bool {
		return s.undone && s.kind == event.Kind && s.source == event.Source &&
			(s.shownAs == event.Tick || sim.Abs(s.tick-event.Tick) <= within)
	})
	if i < 0 || event.Final {
		return false
	}
	f.shown[i].tick, f.shown[i].undone = event.Tick, false
	return true
}
