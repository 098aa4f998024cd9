package store

import (
	"context"
	"time"
)

// Offer is a challenge or an invitation. Only its State and Code ever change.
type Offer struct {
	ID                string
	From, To          Player
	Game              string
	Invitation, Rated bool
	State, Code       string
	Created           int64
}

const selectOffers = `SELECT o.id, o.game, o.invitation, o.rated, o.state, o.code, o.created,
	s.id, s.name, s.avatar, s.muted, s.banned, ` + playerColumns + ` FROM offers o
	JOIN players s ON s.id = o.sender_id JOIN players p ON p.id = o.recipient_id `

func offerFields(o *Offer) []any {
	fields := []any{&o.ID, &o.Game, &o.Invitation, &o.Rated, &o.State, &o.Code, &o.Created}
	return append(append(fields, playerFields(&o.From)...), playerFields(&o.To)...)
}

// Offers lists those made by or to a player, oldest first.
func (q Queries) Offers(ctx context.Context, id PlayerID) ([]Offer, error) {
	return all(ctx, q, offerFields, selectOffers+"WHERE o.sender_id = $1 OR o.recipient_id = $1 ORDER BY o.number", id)
}

// OffersBefore lists up to count that were made before a time, and are in one state.
func (q Queries) OffersBefore(ctx context.Context, before time.Time, state string, count int) ([]Offer, error) {
	return all(ctx, q, offerFields, selectOffers+"WHERE o.created < $1 AND o.state = $2 LIMIT $3",
		before.UnixMilli(), state, count)
}

// HasOffersBefore reports whether ForgetOffers has anything to do.
func (q Queries) HasOffersBefore(ctx context.Context, before time.Time) (bool, error) {
	return one(ctx, q, column[bool], "SELECT EXISTS (SELECT 1 FROM offers WHERE created < $1)", before.UnixMilli())
}

// AddOffer keeps a new one.
func (tx Tx) AddOffer(ctx context.Context, o Offer) error {
	return tx.exec(ctx, `INSERT INTO offers (id, sender_id, recipient_id, game, invitation, rated, state, code, created)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
		o.ID, o.From.ID, o.To.ID, o.Game, o.Invitation, o.Rated, o.State, o.Code, o.Created)
}

// SaveOffer keeps an offer's State and Code.
func (tx Tx) SaveOffer(ctx context.Context, o Offer) error {
	return tx.exec(ctx, "UPDATE offers SET state = $2, code = $3 WHERE id = $1", o.ID, o.State, o.Code)
}

// ForgetOffers deletes those made before a time.
func (tx Tx) ForgetOffers(ctx context.Context, before time.Time) error {
	return tx.exec(ctx, "DELETE FROM offers WHERE created < $1", before.UnixMilli())
}
