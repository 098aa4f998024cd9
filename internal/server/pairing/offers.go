package pairing

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/server/social"
	"gamebox/internal/server/store"
)

const (
	offerLife = api.OfferSeconds * time.Second

	// An offer is remembered for this long, so that a window which missed its end can ask.
	offerMemory = 2 * offerLife

	maxWaiting    = 10 // for one player's answer
	expiredAtOnce = 200
)

func seenBy(o store.Offer, player store.PlayerID) api.Offer {
	seen := api.Offer{
		ID: o.ID, From: social.PersonOf(o.From), To: social.PersonOf(o.To), Mine: player == o.From.ID,
		Game: o.Game, Invitation: o.Invitation, Rated: o.Rated, State: api.OfferState(o.State),
	}
	if seen.State == api.OfferAccepted {
		seen.Code = o.Code
	}
	return seen
}

func waits(o store.Offer) bool {
	return o.State == string(api.OfferWaiting) && time.Since(time.UnixMilli(o.Created)) < offerLife
}

// offers are in the database, whose one writer ends each once, whichever nodes are asked.
type offers struct {
	db   *store.DB
	push func(api.Frame, ...store.PlayerID)
}

// dealing is a transaction on offers, with those that it has changed.
type dealing struct {
	store.Tx
	changed []store.Offer
}

// deal commits, and then tells both players of each offer that has changed.
func (s offers) deal(ctx context.Context, do func(context.Context, *dealing) error) error {
	ctx = context.WithoutCancel(ctx) // what is committed must be told, even if the caller has gone
	var d dealing
	err := s.db.Write(ctx, func(tx store.Tx) error {
		d.Tx = tx
		return do(ctx, &d)
	})
	if err != nil {
		return err
	}
	for _, o := range d.changed {
		s.push(api.OfferChanged.Of(seenBy(o, o.From.ID)), o.From.ID)
		s.push(api.OfferChanged.Of(seenBy(o, o.To.ID)), o.To.ID)
	}
	return nil
}

func (d *dealing) end(ctx context.Context, state api.OfferState, ended ...store.Offer) (err error) {
	for _, o := range ended {
		o.State = string(state)
		d.changed, err = append(d.changed, o), errors.Join(err, d.SaveOffer(ctx, o))
	}
	return err
}

// choice picks among a player's offers.
type choice func(store.Offer) bool

func waiting(ctx context.Context, q store.Queries, player store.PlayerID, chosen choice) ([]store.Offer, error) {
	list, err := q.Offers(ctx, player)
	return slices.DeleteFunc(list, func(o store.Offer) bool { return !waits(o) || !chosen(o) }), err
}

func (d *dealing) cancel(ctx context.Context, player store.PlayerID, chosen choice) error {
	list, err := waiting(ctx, d.Queries, player, chosen)
	return errors.Join(err, d.end(ctx, api.OfferCancelled, list...))
}

// add takes the place of the maker's other challenge, or of any other offer to the same player.
func (s offers) add(ctx context.Context, o store.Offer) (api.Offer, error) {
	from, to := o.From.ID, o.To.ID
	o.ID, o.State, o.Created = rand.Text(), string(api.OfferWaiting), time.Now().UnixMilli()
	return seenBy(o, from), s.deal(ctx, func(ctx context.Context, d *dealing) error {
		ahead, err := waiting(ctx, d.Queries, to, func(other store.Offer) bool {
			return other.To.ID == to && other.From.ID != from
		})
		if err != nil {
			return err
		} else if len(ahead) >= maxWaiting {
			return api.ErrNotAvailable
		}
		err = d.cancel(ctx, from, func(other store.Offer) bool {
			return other.From.ID == from && (other.To.ID == to || !other.Invitation && !o.Invitation)
		})
		d.changed = append(d.changed, o)
		return errors.Join(err, d.AddOffer(ctx, o))
	})
}

// findWaiting finds an offer that a player made, or else one made to them.
func findWaiting(ctx context.Context, q store.Queries, by store.PlayerID, id string, made bool) (store.Offer, error) {
	list, err := waiting(ctx, q, by, func(o store.Offer) bool { return o.ID == id && (o.From.ID == by) == made })
	if err != nil {
		return store.Offer{}, err
	} else if len(list) == 0 {
		return store.Offer{}, api.ErrNoOffer
	}
	return list[0], nil
}

// answer ends an offer for a player, unless it has ended already. Accepting it calls admit for a room's code.
func (s offers) answer(
	ctx context.Context, player store.PlayerID, id string, state api.OfferState, admit func() (string, error),
) (answered api.Offer, err error) {
	err = s.deal(ctx, func(ctx context.Context, d *dealing) error {
		o, err := findWaiting(ctx, d.Queries, player, id, state == api.OfferCancelled)
		if err == nil && state == api.OfferAccepted {
			o.Code, err = admit()
		}
		if err != nil {
			return err
		}
		o.State = string(state)
		answered = seenBy(o, player)
		return d.end(ctx, state, o)
	})
	return answered, err
}

// cancel ends some of a player's offers, made or had. Every node may try, so it looks before it writes.
func (s offers) cancel(ctx context.Context, player store.PlayerID, chosen choice) error {
	if list, err := waiting(ctx, s.db.Queries, player, chosen); len(list) == 0 {
		return err
	}
	return s.deal(ctx, func(ctx context.Context, d *dealing) error { return d.cancel(ctx, player, chosen) })
}

// age expires and forgets offers, whichever node made them. It too looks before it writes.
func (s offers) age(ctx context.Context, now time.Time) error {
	overdue := func(q store.Queries) ([]store.Offer, error) {
		return q.OffersBefore(ctx, now.Add(-offerLife), string(api.OfferWaiting), expiredAtOnce)
	}
	forgotten := now.Add(-offerMemory)
	if list, err := overdue(s.db.Queries); err != nil {
		return err
	} else if len(list) == 0 {
		if some, err := s.db.HasOffersBefore(ctx, forgotten); !some {
			return err
		}
	}
	return s.deal(ctx, func(ctx context.Context, d *dealing) error {
		list, err := overdue(d.Queries)
		return errors.Join(err, d.end(ctx, api.OfferExpired, list...), d.ForgetOffers(ctx, forgotten))
	})
}
