package social

import (
	"cmp"
	"context"
	"errors"

	"gamebox/internal/api"
	"gamebox/internal/server/account"
	"gamebox/internal/server/call"
	"gamebox/internal/server/store"
)

func (s *Service) serveFriends() {
	call.Handle(s.Mux, api.Friends, func(ctx context.Context, c call.Caller, _ api.None) (api.Circle, error) {
		return s.circle(ctx, c.ID)
	})
	call.Handle(s.Mux, api.Befriend, s.befriend)
	for c, act := range map[api.Call[api.Named, api.None]]action{
		api.Accept: accept, api.Decline: decline, api.Withdraw: withdraw,
		api.Unfriend: unfriend, api.Block: block, api.Unblock: unblock,
	} {
		call.Handle(s.Mux, c, func(ctx context.Context, c call.Caller, named api.Named) (api.None, error) {
			_, err := s.change(ctx, c, named.Name, act)
			return api.None{}, err
		})
	}
}

func (s *Service) circle(ctx context.Context, id store.PlayerID) (api.Circle, error) {
	friends, err := s.DB.Friends(ctx, id)
	people := func(list func(context.Context, store.PlayerID) ([]store.Player, error)) []api.Person {
		players, failure := list(ctx, id)
		err = errors.Join(err, failure)
		shown := make([]api.Person, len(players))
		for i, p := range players {
			shown[i] = PersonOf(p)
		}
		return shown
	}
	circle := api.Circle{
		Friends:  make([]api.Friend, len(friends)),
		Incoming: people(s.DB.RequestsTo), Outgoing: people(s.DB.RequestsFrom), Blocked: people(s.DB.BlockedBy),
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for i, f := range friends {
		status, _ := s.whereabouts(f.ID)
		circle.Friends[i] = api.Friend{Status: status, Avatar: f.Avatar, Unread: f.Unread}
		circle.Friends[i].Name = f.Name
	}
	return circle, err
}

// dealing is one player acting on another, in a transaction.
type dealing struct {
	tx    store.Tx
	pair  store.Pair
	other store.Player
	ties  store.Ties // before
	after store.Ties
}

type action func(context.Context, *dealing) error

// change commits an action, and tells each player whatever they may know of it.
func (s *Service) change(ctx context.Context, c call.Caller, name string, act action) (d dealing, err error) {
	if !s.limits.changing.Allow(c.ID) {
		return d, api.ErrTooFast
	}
	ctx = context.WithoutCancel(ctx) // what is committed must be told, even if the caller has gone
	err = s.DB.Write(ctx, func(tx store.Tx) (err error) {
		if d.other, err = account.Find(ctx, tx.Queries, name); err != nil {
			return err
		}
		if d.tx, d.pair = tx, (store.Pair{c.ID, d.other.ID}); d.other.ID == c.ID {
			return api.ErrYourself
		}
		if d.ties, err = tx.Ties(ctx, d.pair); err == nil {
			err = act(ctx, &d)
		}
		if err == nil {
			d.after, err = tx.Ties(ctx, d.pair)
		}
		switch {
		case err != nil:
		case d.after.Blocks != d.ties.Blocks:
			err = account.NoteTies(ctx, tx, account.Blocking, d.pair)
		case d.after.Friends != d.ties.Friends:
			err = account.NoteTies(ctx, tx, account.Befriending, d.pair)
		}
		return err
	})
	if err != nil || d.after == d.ties {
		return d, err
	}
	s.Accounts.Tell(ctx)
	s.tellOf(&d, c.Player)
	return d, err
}

func (s *Service) tellOf(d *dealing, actor store.Player) {
	was, now, changed := d.ties, d.after, api.CircleChanged.Of(api.None{})
	s.Push(changed, actor.ID)
	switch {
	case now.Friends && !was.Friends:
		s.Push(api.Accepted.Of(PersonOf(actor)), d.other.ID)
	case now.Asks && !was.Asks && !now.IsBlocked:
		s.Push(api.Asked.Of(PersonOf(actor)), d.other.ID)
	case now.Friends != was.Friends || now.IsAsked != was.IsAsked || now.Asks != was.Asks && !now.IsBlocked:
		s.Push(changed, d.other.ID)
	}
}

func (s *Service) befriend(ctx context.Context, c call.Caller, named api.Named) (api.Requested, error) {
	if !s.limits.asking.Allow(c.ID) {
		return api.Requested{}, api.ErrTooFast
	}
	d, err := s.change(ctx, c, named.Name, ask)
	return api.Requested{Name: d.other.Name, Friends: d.after.Friends}, err
}

// ask keeps a blocked player's request like any other, so that it looks unanswered. It is never shown.
func ask(ctx context.Context, d *dealing) error {
	switch {
	case d.other.Banned:
		return api.ErrNoSuchPlayer
	case d.ties.Blocks:
		return api.ErrYouBlocked
	case d.ties.Friends:
		return api.ErrAlreadyFriends
	case d.ties.Asks:
		return nil
	case d.ties.IsAsked:
		return accept(ctx, d)
	}
	if err := cmp.Or(
		hasRoom(ctx, d.tx.FriendIDs, d.pair[0], api.MaxFriends, api.ErrFriendsFull),
		hasRoom(ctx, d.tx.RequestsFrom, d.pair[0], api.MaxRequests, api.ErrRequestsFull),
		hasRoom(ctx, d.tx.RequestsTo, d.pair[1], api.MaxRequests, api.ErrTheirsFull),
	); err != nil {
		return err
	}
	return d.tx.AddRequest(ctx, d.pair)
}

// hasRoom refuses if one of a player's lists is full.
func hasRoom[T any](
	ctx context.Context, list func(context.Context, store.PlayerID) ([]T, error),
	id store.PlayerID, most int, full error,
) error {
	entries, err := list(ctx, id)
	if len(entries) >= most {
		return full
	}
	return err
}

func accept(ctx context.Context, d *dealing) error {
	if d.ties.Friends {
		return nil
	}
	if err := cmp.Or(
		decline(ctx, d),
		hasRoom(ctx, d.tx.FriendIDs, d.pair[0], api.MaxFriends, api.ErrFriendsFull),
		hasRoom(ctx, d.tx.FriendIDs, d.pair[1], api.MaxFriends, api.ErrTheirsFull),
	); err != nil {
		return err
	}
	return d.tx.AddFriendship(ctx, d.pair)
}

func decline(ctx context.Context, d *dealing) error {
	if !d.ties.IsAsked || d.ties.Blocks || d.other.Banned {
		return api.ErrNoRequest
	}
	return d.tx.DropRequest(ctx, d.pair.Reversed())
}

func withdraw(ctx context.Context, d *dealing) error {
	if !d.ties.Asks {
		return api.ErrNoRequest
	}
	return d.tx.DropRequest(ctx, d.pair)
}

func unfriend(ctx context.Context, d *dealing) error {
	if !d.ties.Friends {
		return api.ErrNotFriends
	}
	return d.tx.EndFriendship(ctx, d.pair)
}

// block looks to the other player like being removed, or like a request withdrawn.
func block(ctx context.Context, d *dealing) error {
	if d.ties.Blocks {
		return nil
	}
	if err := hasRoom(ctx, d.tx.BlockedBy, d.pair[0], api.MaxBlocks, api.ErrBlocksFull); err != nil {
		return err
	}
	return errors.Join(d.tx.EndFriendship(ctx, d.pair), d.tx.DropRequest(ctx, d.pair), d.tx.AddBlock(ctx, d.pair))
}

// unblock declines any request that the block has hidden.
func unblock(ctx context.Context, d *dealing) error {
	if !d.ties.Blocks {
		return nil
	}
	return errors.Join(d.tx.DropRequest(ctx, d.pair.Reversed()), d.tx.DropBlock(ctx, d.pair))
}
