package account

import (
	"context"
	"errors"
	"time"

	"gamebox/internal/server/store"
)

// Changes made by another process, such as another node or `gamebox admin`, are noticed this often.
const pollInterval = 100 * time.Millisecond

// Listener hears every change to an account after its commit, in order, on each node. It comes from the
// database, so no fault of the bus can lose one. After an error, all listeners hear the same change again.
type Listener func(context.Context, Change) error

// Listen adds a listener, which comes after the earlier ones.
func (s *Service) Listen(hear Listener) {
	s.telling.Lock()
	defer s.telling.Unlock()
	s.listeners = append(s.listeners, hear)
}

// ListenAfresh is Listen for one that copies from the database: it hears Missed first.
func (s *Service) ListenAfresh(ctx context.Context, hear Listener) error {
	s.telling.Lock()
	defer s.telling.Unlock()
	s.listeners = append(s.listeners, hear)
	return hear(ctx, Change{Kind: Missed})
}

// Kind is what happened to an account.
type Kind string

// The kinds of change.
const (
	LoggedOut Kind = "logged-out" // one login ended
	Banned    Kind = "banned"
	Deleted   Kind = "deleted" // the player's rows are already gone
	Edited    Kind = "edited"  // renamed, muted, unmuted, unbanned, or with a new avatar

	Blocking    Kind = "blocking"    // the player has blocked or unblocked another
	Befriending Kind = "befriending" // their friendship with another has begun or ended

	// Missed is about nobody: this node was away for so long that anything may have changed.
	Missed Kind = "missed"
)

// Change is news of an account.
type Change struct {
	Kind   Kind
	Player store.Player // as they are now, with the Login that ended, if one did. Of a deleted player, only the ID

	// For Blocking and Befriending, as they are now.
	Other store.Player
	Ties  store.Ties
}

// Ends reports whether a connection must close, whose player was found by Resolve.
func (c Change) Ends(p store.Player) bool {
	return p.ID == c.Player.ID &&
		(c.Kind == Banned || c.Kind == Deleted || c.Kind == LoggedOut && p.Login == c.Player.Login)
}

func note(ctx context.Context, tx store.Tx, kind Kind, player store.PlayerID, login store.LoginID) error {
	return tx.AddAccountChange(ctx, store.AccountChange{Player: player, Kind: string(kind), Login: login})
}

// NoteTies has every node hear of Blocking or Befriending, once the transaction is committed.
func NoteTies(ctx context.Context, tx store.Tx, kind Kind, pair store.Pair) error {
	return tx.AddAccountChange(ctx, store.AccountChange{Player: pair[0], Kind: string(kind), Other: pair[1]})
}

// Run passes changes from the store to the listeners, and ends expired logins, until ctx ends.
func (s *Service) Run(ctx context.Context) {
	for ticks, sweeps := time.Tick(pollInterval), time.Tick(sweepInterval); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
			s.Tell(ctx)
		case <-sweeps:
			if err := s.EndExpired(ctx); err != nil && ctx.Err() == nil && !errors.Is(err, store.ErrAway) {
				s.Log.Error("cannot end expired logins", "error", err)
			}
		}
	}
}

// Tell passes on the changes that are waiting, without waiting for Run to.
func (s *Service) Tell(ctx context.Context) {
	if err := s.tell(ctx); err != nil && ctx.Err() == nil && !errors.Is(err, store.ErrAway) {
		s.Log.Error("cannot read changes to accounts", "error", err)
	}
}

func (s *Service) tell(ctx context.Context) error {
	s.telling.Lock()
	defer s.telling.Unlock()
	looked := time.Now().Round(0)
	notes, err := s.DB.AccountChanges(ctx, s.lastTold)
	if err == nil && time.Since(s.lastLook) > store.ChangesKept/2 {
		err = s.announce(ctx, Change{Kind: Missed})
	}
	if err != nil {
		return err
	}
	s.lastLook = looked
	for _, note := range notes {
		change, err := s.changeOf(ctx, note)
		if err == nil {
			err = s.announce(ctx, change)
		}
		if err != nil {
			return err
		}
		s.lastTold = note.ID
	}
	return nil
}

func (s *Service) announce(ctx context.Context, change Change) error {
	for _, hear := range s.listeners {
		if err := hear(ctx, change); err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) changeOf(ctx context.Context, note store.AccountChange) (c Change, err error) {
	c.Kind = Kind(note.Kind)
	if c.Player, err = s.DB.Player(ctx, note.Player); errors.Is(err, store.ErrNotFound) {
		c.Kind, err = Deleted, nil
	}
	if c.Player.ID, c.Player.Login = note.Player, note.Login; err != nil || note.Other == 0 {
		return c, err
	}
	if c.Other, err = s.DB.Player(ctx, note.Other); err == nil || errors.Is(err, store.ErrNotFound) {
		c.Other.ID = note.Other
		c.Ties, err = s.DB.Ties(ctx, store.Pair{note.Player, note.Other})
	}
	return c, err
}
