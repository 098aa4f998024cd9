package store

import (
	"context"
	"errors"
	"time"
)

// Replays expire in transactions this small, so that other writes get their turns.
const expiryBatch = 50

// ExpireReplays lets go of the replays of matches that ended before some time, unless they
// were rated or a score needs them. The matches stay in their players' histories.
func (db *DB) ExpireReplays(ctx context.Context, before time.Time) error {
	for {
		old, err := db.unrankedBefore(ctx, before)
		if err != nil || len(old) == 0 {
			return err
		}
		err = db.Write(ctx, func(tx Tx) (err error) {
			for i := 0; err == nil && i < len(old); i++ {
				err = tx.dropReplayOf(ctx, old[i])
			}
			return err
		})
		if err != nil {
			return err
		}
	}
}

func (q Queries) unrankedBefore(ctx context.Context, before time.Time) ([]MatchPart, error) {
	return all(ctx, q, partFields, selectParts+`WHERE m.finished < $1 AND m.rating_after = 0 AND m.replay_id <> ''
		AND NOT EXISTS (SELECT 1 FROM scores s WHERE s.player_id = m.player_id AND s.replay_id = m.replay_id)
		LIMIT $2`, before.UnixMilli(), expiryBatch)
}

func (tx Tx) dropReplayOf(ctx context.Context, part MatchPart) error {
	return errors.Join(tx.ReleaseReplay(ctx, part.Player, part.Replay),
		tx.exec(ctx, "UPDATE matches SET replay_id = '' WHERE id = $1", part.Number))
}
