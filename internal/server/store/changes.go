package store

import (
	"context"
	"time"
)

// ChangesKept is how long a note stays.
const ChangesKept = 10 * time.Minute

// AccountChange is a note to every running server.
type AccountChange struct {
	ID     int64
	Player PlayerID
	Kind   string
	Login  LoginID
	Other  PlayerID
}

// AddAccountChange leaves a note, and clears away old ones.
func (tx Tx) AddAccountChange(ctx context.Context, c AccountChange) error {
	now := time.Now()
	err := tx.exec(ctx, "DELETE FROM account_changes WHERE created < $1", now.Add(-ChangesKept).UnixMilli())
	if err != nil {
		return err
	}
	return tx.exec(ctx,
		"INSERT INTO account_changes (player_id, kind, login_id, other_id, created) VALUES ($1, $2, $3, $4, $5)",
		c.Player, c.Kind, c.Login, c.Other, now.UnixMilli())
}

// LastAccountChange is the ID of the newest note, or zero.
func (q Queries) LastAccountChange(ctx context.Context) (int64, error) {
	return one(ctx, q, column[int64], "SELECT COALESCE(MAX(id), 0) FROM account_changes")
}

// AccountChanges lists the notes after one, in order.
func (q Queries) AccountChanges(ctx context.Context, after int64) ([]AccountChange, error) {
	return all(ctx, q, func(c *AccountChange) []any { return []any{&c.ID, &c.Player, &c.Kind, &c.Login, &c.Other} },
		"SELECT id, player_id, kind, login_id, other_id FROM account_changes WHERE id > $1 ORDER BY id", after)
}
