package social

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/server/bus"
	"gamebox/internal/server/call"
	"gamebox/internal/server/socket"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
)

const pushes bus.Topic[push] = "social.push"

type push struct {
	To    []store.PlayerID
	Frame json.RawMessage
}

// Push sends a notice to every window that some players have open. It does not wait, and looks at no block.
func (s *Service) Push(notice api.Frame, to ...store.PlayerID) {
	if len(to) > 0 {
		pushes.Publish(s.Bus, push{to, json.RawMessage(notice)})
	}
}

func (s *Service) deliver(p push) {
	var windows []*window
	s.mu.Lock()
	for _, id := range p.To {
		if here := s.online[id]; here != nil {
			windows = append(windows, here.windows...)
		}
	}
	s.mu.Unlock()
	for _, w := range windows {
		w.conn.Send(p.Frame)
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
	player           store.Player // zero for a guest
	attention        api.Attention
	welcomed, closed bool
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
		player store.Player
		err    error
	)
	for seen := -1; token != "" && err == nil && seen != s.changes; {
		seen = s.changes
		s.mu.Unlock()
		player, err = s.Accounts.Resolve(ctx, token)
		s.mu.Lock()
	}
	refusal, known := errors.AsType[*api.Error](err)
	switch here := s.online[player.ID]; {
	case w.closed:
	case known:
		w.hangUp(refusal)
	case err != nil:
		s.report(ctx, "tell whose a connection is", err)
		w.hangUp(call.RefusalFor(err))
	case here != nil && len(here.windows) >= maxWindows:
		w.hangUp(api.ErrTooManyWindows)
	default:
		w.player, w.welcomed = player, true
		w.conn.Send(api.Welcome.Of(api.None{}))
		if player.ID != 0 {
			here = s.move(player.ID)
			here.windows = append(here.windows, w)
		}
		s.listen(w)
	}
}

func (s *Service) attend(w *window, attention api.Attention) {
	if sim.Find(s.Games, attention.Game) == nil {
		attention.Game = ""
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	was := w.attention
	if w.attention = attention; !w.welcomed {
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
	if s.addresses[w.address]--; s.addresses[w.address] == 0 {
		delete(s.addresses, w.address)
	}
	if s.listen(w); w.player.ID != 0 {
		here := s.move(w.player.ID)
		here.windows = slices.DeleteFunc(here.windows, func(other *window) bool { return other == w })
	}
}
