package social

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/server/socket"
	"gamebox/internal/server/store"
)

// listener is a window in the lobby, as it was when the lock was held. A guest's name is as they gave it.
type listener struct {
	conn   *socket.Conn
	player store.Player
}

// audience lists the lobby's windows. The lock is held.
func (s *Service) audience() []listener {
	audience := make([]listener, 0, len(s.lobby.listeners))
	for w := range s.lobby.listeners {
		l := listener{w.conn, w.player}
		if l.player.ID == 0 {
			l.player.Name = w.attention.Nick
		}
		audience = append(audience, l)
	}
	return audience
}

// tellLobby says who is present. Everyone gets the same frame, but for those with a block in the lobby.
func (s *Service) tellLobby(ctx context.Context) time.Duration {
	s.mu.Lock()
	audience, stale := s.audience(), s.lobby.stale
	s.lobby.stale = false
	s.mu.Unlock()
	r := s.callRoll(ctx, audience)
	common := r.without(nil)
	for _, l := range audience {
		frame := common
		hidden := slices.DeleteFunc(s.BlocksOf(l.player.ID), func(id store.PlayerID) bool { return !r.accounts[id] })
		if len(hidden) > 0 {
			frame = r.without(hidden)
		}
		if l.conn.Send(frame); stale {
			l.conn.Send(api.LobbyChanged.Of(api.None{}))
		}
	}
	return lobbyRest + lobbyRestPerListener*time.Duration(len(audience))
}

// roll is who is in the lobby.
type roll struct {
	listed   []store.Player
	accounts map[store.PlayerID]bool
	count    int
}

// callRoll counts an account once, however many windows it has. A guest without a good nickname is only counted.
func (s *Service) callRoll(ctx context.Context, audience []listener) roll {
	r := roll{accounts: map[store.PlayerID]bool{}}
	var named []store.Player
	for _, l := range audience {
		if p := l.player; !r.accounts[p.ID] {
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
			p.Name, _ = s.guestName(ctx, p.Name) // they are told what is wrong with it when they speak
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
