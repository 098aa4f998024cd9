package social

import (
	"cmp"
	"context"
	"slices"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/server/store"
)

// presence is a player who has a window or a room on this node. It is under the service's lock.
type presence struct {
	windows []*window
	room    api.Doing
	friends []store.PlayerID // whom they watch, while they have a window
}

// sighting is what one node knows of a player, or under a negative ID of a guest in its lobby.
type sighting struct {
	ID      store.PlayerID
	Windows int       `json:",omitempty"`
	Doing   api.Doing `json:",omitzero"`
	InLobby bool      `json:",omitempty"`
	Name    string    `json:",omitempty"` // only in the lobby
	Avatar  int       `json:",omitempty"`
}

func (s sighting) absent() bool { return s == sighting{ID: s.ID} }

// sight is what this node knows. The lock is held.
func (s *Service) sight(id store.PlayerID) sighting {
	seen := sighting{ID: id}
	if guest := s.lobby.guests[id]; guest != nil {
		seen.InLobby, seen.Name = true, guest.attention.Nick
	}
	here := s.online[id]
	if here == nil {
		return seen
	}
	seen.Windows, seen.Doing = len(here.windows), here.room
	for _, w := range here.windows {
		if game := w.attention.Game; game != "" && !here.room.InRoom {
			seen.Doing = api.Doing{Game: game, Playing: true}
		}
		if w.attention.Lobby {
			seen.InLobby, seen.Name, seen.Avatar = true, w.player.Name, w.player.Avatar
		}
	}
	return seen
}

// whereabouts joins what every node knows of a player. The lock is held.
func (s *Service) whereabouts(id store.PlayerID) (status api.Status, windows int) {
	all := s.sight(id)
	for _, p := range s.peers {
		seen := p.sightings[id]
		if all.Windows += seen.Windows; outranks(seen.Doing, all.Doing) {
			all.Doing = seen.Doing
		}
	}
	return api.Status{Online: all.Windows > 0 || all.Doing.InRoom, Doing: all.Doing}, all.Windows
}

// outranks puts a room before a game alone, and is otherwise only the same on every node.
func outranks(a, b api.Doing) bool {
	switch {
	case a.InRoom != b.InRoom:
		return a.InRoom
	case a.Playing != b.Playing:
		return a.Playing
	case a.Game != b.Game || a.Listing != b.Listing:
		return cmp.Or(cmp.Compare(a.Game, b.Game), cmp.Compare(a.Listing, b.Listing)) > 0
	}
	return false
}

// Online reports whether a player has a window open, on any node.
func (s *Service) Online(player store.PlayerID) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, windows := s.whereabouts(player)
	return windows > 0
}

// Reaches reports whether a notice would get to any window that a player has: not so while they may be
// on another node, and the bus is down.
func (s *Service) Reaches(player store.PlayerID) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.Bus.Up() || s.sight(player).Windows > 0
}

// SetRoom tells a player's friends of the room that they are in, or with the zero value of none.
// It waits for neither the database nor the bus.
func (s *Service) SetRoom(player store.PlayerID, room api.Doing) {
	room.InRoom = room.Game != ""
	s.mu.Lock()
	defer s.mu.Unlock()
	s.move(player).room = room
}

// move returns a player's presence, for a change that others will hear of. The lock is held.
func (s *Service) move(player store.PlayerID) *presence {
	if s.online[player] == nil {
		s.online[player] = &presence{}
	}
	s.noteMove(player)
	return s.online[player]
}

func (s *Service) noteMove(id store.PlayerID) {
	s.moved[id] = true
	s.presenceDue.ring()
}

// tellOfMoves tells the other nodes first, since a friend who hears may call any of them.
func (s *Service) tellOfMoves(context.Context) time.Duration {
	s.mu.Lock()
	moved := s.moved
	s.moved = map[store.PlayerID]bool{}
	sightings := make([]sighting, 0, len(moved))
	for id := range moved {
		seen := s.sight(id)
		if sightings = append(sightings, seen); seen.absent() {
			delete(s.online, id)
		}
	}
	for part := range slices.Chunk(sightings, sightingsAtOnce) {
		s.post(news{Sightings: part})
	}
	s.mu.Unlock()
	s.tellFriendsOf(sightings)
	return presenceRest
}
