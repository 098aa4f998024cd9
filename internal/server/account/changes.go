package account

import (
	"context"
	"errors"
	"time"

	"gamebox/internal/server/bus"
	"gamebox/internal/server/store"
)

// Changes made by another process, such as `gamebox admin`, are noticed this often.
const pollInterval = 100 * time.Millisecond

// Changes tells of every change to an account, after its commit.
const Changes bus.Topic[Change] = "account.changes"

// Kind is what happened to an account.
type Kind string

// The kinds of change.
const (
	LoggedOut Kind = "logged-out" // one login ended
	Banned    Kind = "banned"
	Deleted   Kind = "deleted" // the player's rows are already gone
	Edited    Kind = "edited"  // renamed, muted, unmuted, unbanned, or with a new avatar
)

// Change is news of an account.
type Change struct {
	Kind   Kind
	Player store.Player // as they are now, with the Login that ended, if one did. Of a deleted player, only the ID
}

// Ends reports whether a connection must close, whose player was found by Resolve.
func (c Change) Ends(p store.Player) bool {
	return p.ID == c.Player.ID &&
		(c.Kind == Banned || c.Kind == Deleted || c.Kind == LoggedOut && p.Login == c.Player.Login)
}

func note(ctx context.Context, tx store.Tx, kind Kind, player store.PlayerID, login store.LoginID) error {
	return tx.AddAccountChange(ctx, store.AccountChange{Player: player, Kind: string(kind), Login: login})
}

// Run passes changes from the store to the bus, and ends expired logins, until ctx ends.
func (s *Service) Run(ctx context.Context) {
	for ticks, sweeps := time.Tick(pollInterval), time.Tick(sweepInterval); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
			s.Tell(ctx)
		case <-sweeps:
			if err := s.EndExpired(ctx); err != nil && ctx.Err() == nil {
				s.Log.Error("cannot end expired logins", "error", err)
			}
		}
	}
}

// Tell publishes the changes that are waiting, without waiting for Run to.
func (s *Service) Tell(ctx context.Context) {
	if err := s.tell(ctx); err != nil && ctx.Err() == nil && !errors.Is(err, store.ErrAway) {
		s.Log.Error("cannot read changes to accounts", "error", err)
	}
}

func (s *Service) tell(ctx context.Context) error {
	s.telling.Lock()
	defer s.telling.Unlock()
	changes, err := s.DB.AccountChanges(ctx, s.lastTold)
	for _, c := range changes {
		kind := Kind(c.Kind)
		player, err := s.DB.Player(ctx, c.Player)
		if errors.Is(err, store.ErrNotFound) {
			kind = Deleted
		} else if err != nil {
			return err
		}
		player.ID, player.Login, s.lastTold = c.Player, c.Login, c.ID
		Changes.Publish(s.Bus, Change{kind, player})
	}
	return err
}
