package room

import (
	"maps"
	"slices"
)

// Counts are how busy a hub is, and how many inputs it has ever taken.
type Counts struct{ Rooms, Matches, Connections, Inputs int }

// Counts visits each room, so that taking an input need touch nothing that rooms share.
func (h *Hub) Counts() Counts {
	h.mu.Lock()
	rooms := slices.Collect(maps.Values(h.byID))
	counts := Counts{Rooms: len(rooms), Connections: h.clients, Inputs: h.pastInputs}
	h.mu.Unlock()
	for _, r := range rooms {
		r.mu.Lock()
		if counts.Inputs += r.inputs; r.playing() {
			counts.Matches++
		}
		r.mu.Unlock()
	}
	return counts
}
