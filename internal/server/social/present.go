package social

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/server/socket"
	"gamebox/internal/server/store"
)

// listener is a window in the lobby, as it was when the lock was held.
type listener struct {
	conn   *socket.Conn
	player store.PlayerID
}

// audience lists the lobby's windows on this node. The lock is held.
func (s *Service) audience() []listener {
	audience := make([]listener, 0, len(s.lobby.listeners))
	for w := range s.lobby.listeners {
		audience = append(audience, listener{w.conn, w.player.ID})
	}
	return audience
}

// attendance lists who is in the lobby on any node, some more than once. A guest's name is as they gave it.
// The lock is held.
func (s *Service) attendance() (people []store.Player) {
	add := func(seen sighting) {
		people = append(people, store.Player{ID: max(seen.ID, 0), Name: seen.Name, Avatar: seen.Avatar})
	}
	for w := range s.lobby.listeners {
		add(s.sight(cmp.Or(w.guest, w.player.ID)))
	}
	for _, p := range s.peers {
		for id := range p.inLobby {
			add(p.sightings[id])
		}
	}
	return people
}

// tellLobby says who is present. Everyone gets the same frame, but for those with a block in the lobby.
func (s *Service) tellLobby(ctx context.Context) time.Duration {
	s.mu.Lock()
	audience, stale := s.audience(), s.lobby.stale
	s.lobby.stale = false
	var people []store.Player
	if len(audience) > 0 {
		people = s.attendance()
	}
	s.mu.Unlock()
	if len(audience) == 0 {
		return 0
	}
	r := s.callRoll(ctx, people)
	common := r.without(nil)
	for _, l := range audience {
		frame := common
		hidden := slices.DeleteFunc(s.BlocksOf(l.player), func(id store.PlayerID) bool { return !r.accounts[id] })
		if len(hidden) > 0 {
			frame = r.without(hidden)
		}
		if l.conn.Send(frame); stale {
			l.conn.Send(api.LobbyChanged.Of(api.None{}))
		}
	}
	return lobbyRest + lobbyRestPerListener*time.Duration(len(audience)) + lobbyRestPerPerson*time.Duration(len(people))
}

// roll is who is in the lobby.
type roll struct {
	listed   []store.Player
	accounts map[store.PlayerID]bool
	count    int
}

// callRoll counts an account once, however many windows it has. A guest without a good nickname is only counted.
func (s *Service) callRoll(ctx context.Context, people []store.Player) roll {
	r := roll{accounts: map[store.PlayerID]bool{}}
	var named []store.Player
	for _, p := range people {
		if !r.accounts[p.ID] {
			r.accounts[p.ID] = p.ID != 0
			if r.count++; p.Name != "" {
				named = append(named, p)
			}
		}
	}
	slices.SortFunc(named, func(a, b store.Player) int {
		return cmp.Or(cmp.Compare(min(b.ID, 1), min(a.ID, 1)), strings.Compare(a.Name, b.Name))
	})
	for _, p := range named[:min(len(named), api.ListedPresent)] {
		if p.ID == 0 {
			// They are told what is wrong with a name when they speak.
			var err error
			if p.Name, err = s.guestName(ctx, p.Name); errors.Is(err, store.ErrAway) {
				s.lobbyDue.ring()
			}
		}
		if p.Name != "" {
			r.listed = append(r.listed, p)
		}
	}
	return r
}

func (r roll) without(hidden []store.PlayerID) api.Frame {
	present := api.Present{People: []api.Person{}, Count: r.count - len(hidden)}
	for _, p := range r.listed {
		if !slices.Contains(hidden, p.ID) {
			present.People = append(present.People, PersonOf(p))
		}
	}
	return api.LobbyPresent.Of(present)
}
