// Package account keeps who the players are: names, passwords, logins and
// the owner's measures against them. It knows no other feature.
package account

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/server/call"
	"gamebox/internal/server/store"
)

// Config is what the service needs.
type Config struct {
	DB         *store.DB
	Ledger     *call.Ledger
	Log        *slog.Logger
	PerAddress int  // the players that one address may have
	CheapHash  bool // for tests: passwords are hashed with next to no work
}

// Service answers for accounts. Any goroutine may use it.
type Service struct {
	Config
	hasher  *hasher
	limits  limits
	exports map[string]Export
	leaving []func(context.Context, store.PlayerID)

	telling   sync.Mutex
	listeners []Listener
	lastTold  int64     // of the changes in the store
	lastLook  time.Time // by the wall clock, which runs on while a machine is suspended
}

// New makes the service. Other features hear of changes only while Run runs.
func New(ctx context.Context, config Config) (*Service, error) {
	last, err := config.DB.LastAccountChange(ctx)
	return &Service{
		Config: config, hasher: newHasher(config.CheapHash), limits: newLimits(config.PerAddress, config.Ledger),
		exports: map[string]Export{}, lastTold: last, lastLook: time.Now().Round(0),
	}, err
}

// Serve adds the service's calls.
func (s *Service) Serve(mux *call.Mux) {
	call.Handle(mux, api.Register, s.register)
	call.Handle(mux, api.Login, s.login)
	call.Handle(mux, api.Me, s.me)
	call.Handle(mux, api.Recover, s.recover)
	call.Handle(mux, api.Logout, s.logout)
	call.Handle(mux, api.SetAvatar, s.setAvatar)
	call.Handle(mux, api.ChangePassword, s.changePassword)
	call.Handle(mux, api.ReplaceCode, s.replaceCode)
	call.Handle(mux, api.DownloadData, s.download)
	call.Handle(mux, api.DeleteAccount, s.delete)
	serveAvatars(mux)
}

// Resolve finds whose token this is, in the database. It refuses with api.ErrSignedOut or api.ErrBanned.
func (s *Service) Resolve(ctx context.Context, token string) (store.Player, error) {
	player, expires, err := s.DB.PlayerByToken(ctx, digest(token))
	switch {
	case errors.Is(err, store.ErrNotFound):
		return store.Player{}, api.ErrSignedOut
	case err != nil:
		return store.Player{}, err
	case player.Banned:
		return store.Player{}, api.ErrBanned
	}
	s.renew(ctx, player.Login, expires)
	return player, nil
}

// Find finds a player, who may be banned, by any spelling of their name. It refuses with api.ErrNoSuchPlayer.
func Find(ctx context.Context, q store.Queries, name string) (store.Player, error) {
	_, key, err := ParseName(name)
	if err != nil {
		return store.Player{}, api.ErrNoSuchPlayer
	}
	player, err := q.PlayerByKey(ctx, key)
	if errors.Is(err, store.ErrNotFound) {
		err = api.ErrNoSuchPlayer
	}
	return player, err
}

// Find is Find in the service's database.
func (s *Service) Find(ctx context.Context, name string) (store.Player, error) {
	return Find(ctx, s.DB.Queries, name)
}

func (s *Service) me(_ context.Context, c call.Caller, _ api.None) (api.Account, error) {
	return accountOf(c.Player), nil
}

func accountOf(p store.Player) api.Account {
	return api.Account{Name: p.Name, Avatar: p.Avatar, Muted: p.Muted}
}
