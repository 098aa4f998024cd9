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
	sim.Event      // as it was shown
	movedTo   int  // its tick now, after any corrections
	undone    bool // that tick was rolled back, and it has not happened again
}

// These say whether an event that is played again is one that was shown. The closest likeness
// pairs first, so that a new event near an old one cannot pass for it.
func (s *shownEvent) isExactly(event sim.Event) bool { return s.Event == event }

func (s *shownEvent) isOnItsTick(event sim.Event) bool {
	return s.isLike(event) && (s.Tick == event.Tick || s.movedTo == event.Tick)
}

func (s *shownEvent) isNear(event sim.Event) bool {
	return s.isLike(event) && sim.Abs(s.movedTo-event.Tick) <= sameEventTicks
}

func (s *shownEvent) isLike(event sim.Event) bool {
	return !event.Final && s.Kind == event.Kind && s.Source == event.Source
}

// undo notes that tick and all after it will be played again.
func (f *fired) undo(tick int) {
	for i := range f.shown {
		f.shown[i].undone = f.shown[i].undone || f.shown[i].movedTo >= tick
	}
	f.played = slices.DeleteFunc(f.played, func(event sim.Event) bool { return event.Tick >= tick })
}

// show adds to out the events that are new, and the final ones of the first ticks, which are settled.
func (f *fired) show(ticks int, out *sim.Events) {
	f.dropRepeats((*shownEvent).isExactly)
	f.dropRepeats((*shownEvent).isOnItsTick)
	f.dropRepeats((*shownEvent).isNear)
	f.played = slices.DeleteFunc(f.played, func(event sim.Event) bool {
		if event.Final && event.Tick >= ticks {
			return false
		}
		// One that was shown on this tick may since have been paired with the one before it.
		if !slices.ContainsFunc(f.shown, func(s shownEvent) bool {
			return s.isLike(event) && s.Tick == event.Tick && s.movedTo != event.Tick
		}) {
			out.Add(event)
		}
		if !event.Final {
			f.shown = append(f.shown, shownEvent{Event: event, movedTo: event.Tick})
		}
		return true
	})
	f.shown = slices.DeleteFunc(f.shown, func(s shownEvent) bool {
		return max(s.Tick, s.movedTo) < ticks-sameEventTicks
	})
	f.ticks = max(f.ticks, ticks)
}

// dropRepeats pairs the played events with ones that were shown and undone.
func (f *fired) dropRepeats(same func(*shownEvent, sim.Event) bool) {
	f.played = slices.DeleteFunc(f.played, func(event sim.Event) bool {
		for i := range f.shown {
			if s := &f.shown[i]; s.undone && same(s, event) {
				s.movedTo, s.undone = event.Tick, false
				return true
			}
		}
		return false
	})
}
