package social

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/protocol"
	"gamebox/internal/server/call"
	"gamebox/internal/server/socket"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
)

type push struct {
	To    []store.PlayerID
	Frame json.RawMessage
}

// Push sends a notice to every window that some players have open, on any node.
// It does not wait, and looks at no block.
func (s *Service) Push(notice api.Frame, to ...store.PlayerID) {
	if len(to) == 0 {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.post(news{Push: &push{slices.Clone(to), json.RawMessage(notice)}})
	s.send(notice, to...)
}

// send reaches this node's windows. The lock is held.
func (s *Service) send(frame []byte, to ...store.PlayerID) {
	for _, id := range to {
		if here := s.online[id]; here != nil {
			for _, w := range here.windows {
				w.conn.Send(frame)
			}
		}
	}
}

// window is one live connection. It has no goroutine.
type window struct {
	service *Service
	conn    *socket.Conn
	address string
	greet   func(token string) // until its Hello has come
	timeout *time.Timer

	// These are under the service's lock.
	player    store.Player   // zero for a guest
	guest     store.PlayerID // a guest's negative number on this node
	attention api.Attention
	closed    bool
}

func (s *Service) upgrade(ctx context.Context, response http.ResponseWriter, r *http.Request) {
	if !s.Mux.FromOurPage(r) {
		s.Mux.Refuse(response, r, api.ErrOtherSite)
		return
	}
	if r.Header.Get("Upgrade") == "" {
		s.Mux.Refuse(response, r, api.ErrBadRequest.With("this is a WebSocket; a proxy must pass on the upgrade"))
		return
	}
	// A failed handshake has been answered, and concerns nobody else.
	_ = s.sockets.Upgrade(response, r, func(conn *socket.Conn) socket.Handler {
		w := &window{service: s, conn: conn, address: socket.AddressOf(r)}
		if !s.admit(w.address) {
			w.hangUp(api.ErrTooManyWindows)
			return nil
		}
		w.timeout = time.AfterFunc(helloTimeout, conn.Close)
		w.greet = func(token string) { s.workers.Go(func() { s.identify(ctx, w, token) }) }
		return w
	})
}

func (s *Service) admit(address string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.windows >= s.Connections || s.addresses[address] >= s.PerAddress || !s.limits.connecting.Allow(address) {
		return false
	}
	s.windows++
	s.addresses[address]++
	return true
}

func (w *window) hangUp(why *api.Error) {
	w.conn.Send(api.Goodbye.Of(*why))
	w.conn.Close()
}

// Receive takes a Hello, and then Attention or nothing.
func (w *window) Receive(frame []byte, _ time.Time) {
	var (
		hello     api.Hello
		attention api.Attention
	)
	switch greet := w.greet; {
	case greet != nil && json.Unmarshal(frame, &hello) == nil:
		w.greet = nil
		greet(hello.Token)
	case greet == nil && len(frame) == 0:
		w.conn.Send(api.Alive.Of(api.None{}))
	case greet == nil && json.Unmarshal(frame, &attention) == nil:
		w.service.attend(w, attention)
	default:
		w.hangUp(api.ErrBadRequest)
	}
}

// identify finds whose a window is. It asks again if a ban or a logout may have passed the window by meanwhile.
func (s *Service) identify(ctx context.Context, w *window, token string) {
	w.timeout.Stop()
	s.mu.Lock()
	defer s.mu.Unlock()
	var (
		player  store.Player
		friends []store.Friend
		err     error
	)
	for seen := -1; token != "" && err == nil && seen != s.changes; {
		seen = s.changes
		s.mu.Unlock()
		if player, err = s.Accounts.Resolve(ctx, token); err == nil {
			friends, err = s.DB.Friends(ctx, player.ID)
		}
		s.mu.Lock()
	}
	refusal, known := errors.AsType[*api.Error](err)
	switch _, windows := s.whereabouts(player.ID); {
	case w.closed:
	case known:
		w.hangUp(refusal)
	case err != nil:
		s.report(ctx, "tell whose a connection is", err)
		w.hangUp(call.RefusalFor(err))
	case windows >= maxWindows:
		w.hangUp(api.ErrTooManyWindows)
	default:
		s.welcome(w, player, friends)
	}
}

func (s *Service) welcome(w *window, player store.Player, friends []store.Friend) {
	w.player, s.welcomed[w] = player, true
	if w.conn.Send(api.Welcome.Of(api.None{})); s.outage {
		w.conn.Send(api.Outage.Of(*api.ErrNodesAway))
	}
	if player.ID == 0 {
		s.lobby.lastGuest--
		w.guest = s.lobby.lastGuest
	} else {
		here := s.move(player.ID)
		if here.windows = append(here.windows, w); len(here.windows) == 1 {
			for _, friend := range friends {
				s.watch(player.ID, friend.Player)
			}
		}
	}
	s.listen(w)
}

func (s *Service) attend(w *window, attention api.Attention) {
	if sim.Find(s.Games, attention.Game) == nil {
		attention.Game = ""
	}
	attention.Nick = protocol.Clean(attention.Nick, protocol.MaxNickRunes)
	s.mu.Lock()
	defer s.mu.Unlock()
	was := w.attention
	if w.attention = attention; !s.welcomed[w] {
		return
	}
	if was.Game != attention.Game && w.player.ID != 0 {
		s.move(w.player.ID)
	}
	if was.Lobby != attention.Lobby || was.Nick != attention.Nick {
		s.listen(w)
	}
}

// Close is for the transport to call when the connection has ended.
func (w *window) Close() {
	s := w.service
	w.timeout.Stop()
	s.mu.Lock()
	defer s.mu.Unlock()
	w.closed, w.attention = true, api.Attention{}
	s.windows--
	delete(s.welcomed, w)
	delete(s.behind, w)
	if s.addresses[w.address]--; s.addresses[w.address] == 0 {
		delete(s.addresses, w.address)
	}
	if s.listen(w); w.player.ID != 0 {
		here := s.move(w.player.ID)
		if here.windows = without(here.windows, w); len(here.windows) == 0 {
			for _, friend := range here.friends {
				s.unwatch(w.player.ID, friend)
			}
			here.friends = nil
		}
	}
}
