// Package pairing brings accounts together and remembers how they did: challenges, invitations,
// ratings and match history. It is the rooms' Club. It names no game, and no match ever waits for it.
package pairing

import (
	"context"
	"errors"
	"sync"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/server/account"
	"gamebox/internal/server/call"
	"gamebox/internal/server/room"
	"gamebox/internal/server/social"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
)

// One player's challenges and invitations.
const offerBurst, offerInterval = 10, 6 * time.Second

// Config is what the service needs.
type Config struct {
	DB       *store.DB
	Accounts *account.Service
	Social   *social.Service
	Mux      *call.Mux
	Games    []*sim.Game
}

// Service answers for challenges and matches. Any goroutine may use it.
type Service struct {
	Config
	Rooms *room.Hub

	offers   offers
	offering *call.Limiter[store.PlayerID]

	mu      sync.Mutex
	moved   map[int64]bool // accounts whose friends are yet to hear where they are
	stirred chan struct{}
}

// Start adds the service's calls, and makes the rooms that it serves. Run must follow, and the rooms' Run.
func Start(config Config, rooms room.Config) *Service {
	s := &Service{
		Config:   config,
		offering: call.NewLimiter[store.PlayerID](offerBurst, offerInterval).Share(config.Mux.Ledger, "offers"),
		offers:   offers{config.DB, config.Social.Push},
		moved:    map[int64]bool{}, stirred: make(chan struct{}, 1),
	}
	rooms.Club = s
	s.Rooms = room.NewHub(rooms)
	s.serve(config.Mux)
	s.Accounts.Listen(s.accountChanged)
	s.Accounts.BeforeDeleting(s.cancelAll)
	return s
}

func (s *Service) serve(mux *call.Mux) {
	call.Handle(mux, api.Challenge, s.challenge)
	call.Handle(mux, api.Invite, s.invite)
	call.Handle(mux, api.Offers, s.listOffers)
	call.Handle(mux, api.AcceptOffer, s.accept)
	call.Handle(mux, api.DeclineOffer, s.endOffer(api.OfferDeclined))
	call.Handle(mux, api.CancelOffer, s.endOffer(api.OfferCancelled))
	call.Handle(mux, api.CareerOf, s.career)
	s.Accounts.AddExport("matches", s.export)
	s.Accounts.AddExport("offers", func(ctx context.Context, id store.PlayerID) (any, error) {
		return s.offersOf(ctx, id)
	})
}

// Run ages offers, and tells friends of rooms, until ctx ends.
func (s *Service) Run(ctx context.Context) {
	var aging sync.WaitGroup
	defer aging.Wait()
	aging.Go(func() { s.ageOffers(ctx) })
	for {
		select {
		case <-s.stirred:
			s.tellOfMoves()
		case <-ctx.Done():
			return
		}
	}
}

func (s *Service) ageOffers(ctx context.Context) {
	for ticks := time.Tick(time.Second); ; {
		select {
		case now := <-ticks:
			s.report(ctx, s.offers.age(ctx, now))
		case <-ctx.Done():
			return
		}
	}
}

// report logs a failure to end an offer. One that should have ended cannot be accepted anyway.
func (s *Service) report(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil && call.RefusalFor(err) == api.ErrServer {
		s.Mux.Log.Error("cannot end an offer", "error", err)
	}
}

// Moved is for the rooms.
func (s *Service) Moved(account int64) {
	s.mu.Lock()
	s.moved[account] = true
	s.mu.Unlock()
	select {
	case s.stirred <- struct{}{}:
	default:
	}
}

func (s *Service) tellOfMoves() {
	s.mu.Lock()
	moved := s.moved
	s.moved = map[int64]bool{}
	s.mu.Unlock()
	for account := range moved {
		place := s.Rooms.PlaceOf(account)
		s.Social.SetRoom(store.PlayerID(account), api.Doing{
			Game: place.Game, Playing: place.Playing, Listing: place.Listing,
			Free: place.Listing != 0 && place.FreeSeat,
		})
	}
}

func (s *Service) accountChanged(ctx context.Context, change account.Change) error {
	id, other := change.Player.ID, change.Other.ID
	switch change.Kind {
	case account.Missed:
		s.Rooms.RecheckAll()
	case account.Blocking:
		s.Rooms.Recheck(int64(id))
		s.Rooms.Recheck(int64(other))
		blocked := func(o store.Offer) bool { return s.Social.Blocked(o.From.ID, o.To.ID) }
		s.report(ctx, s.offers.cancel(ctx, id, blocked))
	case account.Banned:
		s.Rooms.Recheck(int64(id))
		s.cancelAll(ctx, id)
	case account.LoggedOut, account.Deleted, account.Edited:
		s.Rooms.Recheck(int64(id))
	case account.Befriending:
	}
	return nil
}

func (s *Service) cancelAll(ctx context.Context, player store.PlayerID) {
	s.report(ctx, s.offers.cancel(ctx, player, func(store.Offer) bool { return true }))
}

// Identify is for the rooms.
func (s *Service) Identify(ctx context.Context, token string) (room.Player, error) {
	player, err := s.Accounts.Resolve(ctx, token)
	switch {
	case errors.Is(err, api.ErrBanned):
		return room.Player{}, room.ErrBanned
	case errors.Is(err, api.ErrSignedOut):
		return room.Player{}, room.ErrNoLogin
	case err != nil:
		return room.Player{}, err
	}
	return s.roomPlayer(ctx, player)
}

func (s *Service) roomPlayer(ctx context.Context, p store.Player) (room.Player, error) {
	player := room.Player{
		Account: int64(p.ID), Name: p.Name, Avatar: p.Avatar, Muted: p.Muted,
		Blocks: map[int64]bool{}, Ratings: map[string]int{},
	}
	for _, other := range s.Social.BlocksOf(p.ID) {
		player.Blocks[int64(other)] = true
	}
	ratings, err := s.DB.Ratings(ctx, p.ID)
	for _, rating := range ratings {
		player.Ratings[rating.Game] = rating.Points()
	}
	return player, err
}
