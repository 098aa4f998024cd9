// Package social is friends, blocks and chat, and the live socket on which every feature pushes notices.
// It knows no room and no game: rooms tell it what a player is doing.
package social

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/server/account"
	"gamebox/internal/server/bus"
	"gamebox/internal/server/call"
	"gamebox/internal/server/socket"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
)

// Config is what the service needs.
type Config struct {
	DB       *store.DB
	Bus      *bus.Bus
	Mux      *call.Mux
	Accounts *account.Service

	Games                   []*sim.Game
	Connections, PerAddress int // live ones
}

// Service answers for friends and chat. Any goroutine may use it.
type Service struct {
	Config
	limits  limits
	blocks  blocks
	sockets *socket.Server // with loops of its own, so that no match waits for it
	workers sync.WaitGroup

	presenceDue, lobbyDue, nodesDue, catchUpDue alarm

	mu        sync.Mutex
	windows   int
	addresses map[string]int
	welcomed  map[*window]bool
	behind    map[*window]bool // which may have missed a notice
	online    map[store.PlayerID]*presence
	watched   map[store.PlayerID]*watch
	moved     map[store.PlayerID]bool // of whom others are yet to be told
	changes   int                     // to accounts
	lobby     lobby
	outbox    outbox
	peers     map[string]*peer
	outage    bool // windows have been told that the bus is down
}

// Start adds the service's calls and socket. Run must follow.
func Start(ctx context.Context, config Config) (*Service, error) {
	s := &Service{
		Config: config, limits: newLimits(config.PerAddress, config.Mux.Ledger),
		presenceDue: make(alarm, 1), lobbyDue: make(alarm, 1), nodesDue: make(alarm, 1), catchUpDue: make(alarm, 1),
		addresses: map[string]int{}, welcomed: map[*window]bool{}, behind: map[*window]bool{},
		online: map[store.PlayerID]*presence{}, watched: map[store.PlayerID]*watch{}, moved: map[store.PlayerID]bool{},
		lobby: lobby{listeners: map[*window]bool{}, guests: map[store.PlayerID]*window{}}, peers: map[string]*peer{},
	}
	err := errors.Join(s.Accounts.ListenAfresh(ctx, s.accountChanged), s.join())
	if err == nil {
		s.sockets, err = socket.Start(socketLimits)
	}
	if err != nil {
		return nil, fmt.Errorf("starting friends and chat: %w", err)
	}
	s.Mux.HandleFunc("GET /"+api.LivePath, func(w http.ResponseWriter, r *http.Request) { s.upgrade(ctx, w, r) })
	s.serveFriends()
	s.serveChat()
	s.Accounts.AddExport("friendsAndChat", s.export)
	return s, nil
}

// Run tells of presence and expires old chat until ctx ends, and then closes every live connection.
func (s *Service) Run(ctx context.Context) {
	s.workers.Go(func() { s.presenceDue.serve(ctx, s.tellOfMoves) })
	s.workers.Go(func() { s.lobbyDue.serve(ctx, s.tellLobby) })
	if !s.Bus.Embedded() {
		s.workers.Go(func() { s.publish(ctx) })
		s.workers.Go(func() { s.watchNodes(ctx) })
		s.workers.Go(func() { s.catchUpDue.serve(ctx, s.catchUp) })
	}
	for ticks := time.Tick(expiryInterval); ctx.Err() == nil; {
		s.expireLobby(ctx)
		select {
		case <-ctx.Done():
		case <-ticks:
		}
	}
	s.sockets.Stop()
	s.workers.Wait()
}

// report logs the failure of work that no caller waits for.
func (s *Service) report(ctx context.Context, what string, err error) {
	if err != nil && ctx.Err() == nil && !errors.Is(err, store.ErrAway) {
		s.Mux.Log.Error("cannot "+what, "error", err)
	}
}

// alarm gathers any number of rings into one piece of work.
type alarm chan struct{}

func (a alarm) ring() {
	select {
	case a <- struct{}{}:
	default:
	}
}

// serve works after each ring, and then rests for as long as the work asks.
func (a alarm) serve(ctx context.Context, work func(context.Context) (rest time.Duration)) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-a:
		}
		select {
		case <-ctx.Done():
		case <-time.After(work(ctx)):
		}
	}
}

// PersonOf is a player, or a guest with a nickname, as others see them.
func PersonOf(p store.Player) api.Person {
	return api.Person{Name: p.Name, Avatar: p.Avatar, Guest: p.ID == 0}
}
