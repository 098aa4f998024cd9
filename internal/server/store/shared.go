package store

import (
	"context"
	"time"
)

// SharedReplay is one that a player sent for others to watch.
type SharedReplay struct {
	ID           string
	Player       PlayerID
	Digest, Game string
	Ticks        int
	Sent         int64
}

const selectShared = "SELECT replay_id, player_id, digest, game, ticks, sent FROM shared_replays "

func sharedFields(r *SharedReplay) []any {
	return []any{&r.ID, &r.Player, &r.Digest, &r.Game, &r.Ticks, &r.Sent}
}

// SharedReplay finds one, even a banned player's.
func (q Queries) SharedReplay(ctx context.Context, id string) (SharedReplay, error) {
	return one(ctx, q, sharedFields, selectShared+"WHERE replay_id = $1", id)
}

// SharedBy lists a player's, the latest first.
func (q Queries) SharedBy(ctx context.Context, player PlayerID) ([]SharedReplay, error) {
	return all(ctx, q, sharedFields, selectShared+"WHERE player_id = $1 ORDER BY sent DESC, replay_id", player)
}

// Share lists a replay that its player holds, or renews it.
func (tx Tx) Share(ctx context.Context, r SharedReplay) error {
	return tx.exec(ctx, `INSERT INTO shared_replays (replay_id, player_id, digest, game, ticks, sent)
		VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (replay_id) DO UPDATE SET sent = excluded.sent`,
		r.ID, r.Player, r.Digest, r.Game, r.Ticks, r.Sent)
}

// ExpireShared removes those that were last sent before some time.
func (db *DB) ExpireShared(ctx context.Context, before time.Time) (err error) {
	for removed := int64(expiryBatch); err == nil && removed == expiryBatch; {
		err = db.Write(ctx, func(tx Tx) (err error) {
			removed, err = tx.Exec(ctx, `DELETE FROM replays
				WHERE id IN (SELECT replay_id FROM shared_replays WHERE sent < $1 LIMIT $2)`,
				before.UnixMilli(), expiryBatch)
			return err
		})
	}
	return err
}

// Holder is a player for whom a replay is kept.
type Holder struct {
	Name           string
	Avatar         int
	Shared, Ranked bool // they sent it to be watched; a score of theirs stands on it
}

// HoldersOf lists those of a replay who are not banned.
func (q Queries) HoldersOf(ctx context.Context, id string) ([]Holder, error) {
	return all(ctx, q, func(h *Holder) []any { return []any{&h.Name, &h.Avatar, &h.Shared, &h.Ranked} },
		`SELECT p.name, p.avatar, EXISTS (SELECT 1 FROM shared_replays WHERE replay_id = $1),
			EXISTS (SELECT 1 FROM scores WHERE player_id = p.id AND replay_id = $1)
		FROM replay_holders h JOIN players p ON p.id = h.player_id WHERE h.replay_id = $1 AND NOT p.banned`, id)
}
