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

	presenceDue, lobbyDue alarm

	mu        sync.Mutex
	windows   int
	addresses map[string]int
	online    map[store.PlayerID]*presence
	moved     map[store.PlayerID]bool // whose friends are yet to be told
	changes   int                     // to accounts
	lobby     lobby
}

// Start adds the service's calls and socket. Run must follow.
func Start(ctx context.Context, config Config) (*Service, error) {
	s := &Service{
		Config: config, limits: newLimits(config.PerAddress), presenceDue: make(alarm, 1), lobbyDue: make(alarm, 1),
		addresses: map[string]int{}, online: map[store.PlayerID]*presence{}, moved: map[store.PlayerID]bool{},
		lobby: lobby{listeners: map[*window]bool{}},
	}
	err := errors.Join(
		pushes.Subscribe(s.Bus, s.deliver),
		lobbyLines.Subscribe(s.Bus, s.deliverToLobby),
		BlockChanges.Subscribe(s.Bus, func(pair store.Pair) { s.blockChanged(ctx, pair) }),
		account.Changes.Subscribe(s.Bus, func(change account.Change) { s.accountChanged(ctx, change) }),
		s.blocks.load(ctx, s.DB),
		s.recallSpeakers(ctx),
	)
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
	s.workers.Go(func() { s.presenceDue.serve(ctx, s.tellFriends) })
	s.workers.Go(func() { s.lobbyDue.serve(ctx, s.tellLobby) })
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
