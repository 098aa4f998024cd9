package room

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"gamebox/internal/protocol"
	"gamebox/internal/server/bus"
	"gamebox/internal/sim"
)

const (
	directories bus.Topic[directory] = "rooms.directory"

	// A directory is sent when it changes, but no more often than the one time. The other mends a loss.
	directoryGap, directoryRefresh = 100 * time.Millisecond, 10 * time.Second

	maxSharedSeekers = 200
)

// directory is what the other nodes need of one, to list its rooms and to find an opponent there.
type directory struct {
	Node     string
	Listings []protocol.Listing
	Seekers  []sharedSeeker
}

type sharedSeeker struct {
	Room    int
	Game    string
	Account int64
	Rating  int
}

func (h *Hub) directoryChanged() {
	if h.cluster != nil {
		select {
		case h.cluster.announce <- struct{}{}:
		default:
		}
	}
}

func (h *Hub) shareDirectory(ctx context.Context) {
	c := h.cluster
	for refresh := time.Tick(directoryRefresh); !c.bus.Embedded() && rest(ctx, directoryGap); {
		directories.Publish(c.bus, h.directory())
		h.forgetDirectories()
		select {
		case <-c.announce:
		case <-refresh:
		case <-ctx.Done():
		}
	}
}

func (h *Hub) directory() directory {
	d := directory{Node: h.cluster.bus.Node()}
	h.mu.Lock()
	for _, listing := range h.listed {
		d.Listings = append(d.Listings, listing)
	}
	for r, s := range h.seekers {
		d.Seekers = append(d.Seekers, sharedSeeker{r.id, s.game, s.player.Account, s.rating()})
	}
	h.mu.Unlock()
	slices.SortFunc(d.Seekers, func(a, b sharedSeeker) int { return a.Room - b.Room })
	d.Listings, d.Seekers = bestListings(d.Listings), d.Seekers[:min(len(d.Seekers), maxSharedSeekers)]
	return d
}

func (h *Hub) learnDirectory(d directory) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if d.Node != h.cluster.bus.Node() {
		h.cluster.directories[d.Node] = d
	}
}

// forgetDirectories drops those of nodes that have gone.
func (h *Hub) forgetDirectories() {
	h.mu.Lock()
	defer h.mu.Unlock()
	alive := h.cluster.bus.Others()
	maps.DeleteFunc(h.cluster.directories, func(node string, _ directory) bool { return !slices.Contains(alive, node) })
}

// elsewhere is the directories of the nodes that can be reached. It is under the hub's lock.
func (h *Hub) elsewhere() map[string]directory {
	if h.cluster == nil || len(h.cluster.directories) == 0 || !h.cluster.bus.Up() {
		return nil
	}
	return h.cluster.directories
}

func (h *Hub) roomList() *protocol.RoomList {
	h.mu.Lock()
	rooms := make([]protocol.Listing, 0, len(h.listed))
	for _, listing := range h.listed {
		rooms = append(rooms, listing)
	}
	for _, d := range h.elsewhere() {
		rooms = append(rooms, d.Listings...)
	}
	h.mu.Unlock()
	return &protocol.RoomList{Rooms: bestListings(rooms)}
}

// bestListings has those waiting for players first, and among equals the newest.
func bestListings(rooms []protocol.Listing) []protocol.Listing {
	busy := func(l protocol.Listing) int {
		if l.Playing || l.Players == l.Seats {
			return 1
		}
		return 0
	}
	slices.SortFunc(rooms, func(a, b protocol.Listing) int { return cmp.Or(busy(a)-busy(b), b.ID-a.ID) })
	rooms = slices.CompactFunc(rooms, func(a, b protocol.Listing) bool { return a.ID == b.ID }) // one that has moved
	return rooms[:min(len(rooms), protocol.MaxListed)]
}

// opponentElsewhere names the node of the seeker who best suits another, unless that is this one.
// It looks only at rooms that were opened before one with some id.
func (h *Hub) opponentElsewhere(s seeker, before int) (node string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	var bestGap, bestRoom int
	weigh := func(where string, room, rating int) {
		gap := sim.Abs(rating - s.rating())
		if room < before && (bestRoom == 0 || cmp.Or(gap-bestGap, room-bestRoom) < 0) {
			node, bestGap, bestRoom = where, gap, room
		}
	}
	for r, other := range h.seekers {
		if s.suits(other) {
			weigh("", r.id, other.rating())
		}
	}
	for where, d := range h.elsewhere() {
		for _, other := range d.Seekers {
			if s.suits(seeker{other.Game, Player{Account: other.Account}}) {
				weigh(where, other.Room, other.Rating)
			}
		}
	}
	return node
}
