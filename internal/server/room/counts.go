package room

import (
	"context"
	"maps"
	"slices"
)

// Counts are how busy a hub is.
type Counts struct {
	Rooms, Matches, Connections int
	Inputs                      int  // that it has ever taken
	ResultsHeld                 int  // that are not yet in the journal's queue
	Saving                      bool // the journal took the last record
}

// Counts visits each room, so that taking an input need touch nothing that rooms share.
func (h *Hub) Counts() Counts {
	h.mu.Lock()
	rooms := slices.Collect(maps.Values(h.byID))
	counts := Counts{
		Rooms: len(rooms), Connections: h.clients, Inputs: h.pastInputs, Saving: h.cluster != nil && !h.cluster.unsaved,
	}
	h.mu.Unlock()
	for _, r := range rooms {
		r.mu.Lock()
		if counts.Inputs += r.inputs; r.playing() {
			counts.Matches++
		}
		r.mu.Unlock()
	}
	for _, r := range h.allRooms() {
		r.mu.Lock()
		counts.ResultsHeld += len(r.keeping.owed)
		r.mu.Unlock()
	}
	return counts
}

// ResultsWaiting asks the journal how many the database has yet to take. It comes after Join.
func (h *Hub) ResultsWaiting(ctx context.Context) (int, error) { return h.cluster.journal.Waiting(ctx) }
