package store

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
)

// NewReplayID makes an id that cannot be guessed.
func NewReplayID() string { return ReplayIDOf(rand.Text()) }

// ReplayIDOf is the id of an online match's replay, given the match's own random one.
func ReplayIDOf(match string) string { return strings.ToLower(match[:16]) }

// AddReplay stores a file until the last of its holders lets it go. Guests and deleted players hold nothing.
func (tx Tx) AddReplay(ctx context.Context, id string, file []byte, holders ...PlayerID) error {
	err := tx.exec(ctx, "INSERT INTO replays (id, file) VALUES ($1, $2)", id, file)
	for _, holder := range holders {
		err = errors.Join(err, tx.exec(ctx, `INSERT INTO replay_holders (player_id, replay_id)
			SELECT id, $2 FROM players WHERE id = $1 ON CONFLICT DO NOTHING`, holder, id))
	}
	return errors.Join(err, tx.dropUnheld(ctx, id))
}

// ReleaseReplay lets go of a replay for a player, unless a score of theirs needs it.
func (tx Tx) ReleaseReplay(ctx context.Context, holder PlayerID, id string) error {
	return errors.Join(tx.exec(ctx, `DELETE FROM replay_holders WHERE player_id = $1 AND replay_id = $2
		AND NOT EXISTS (SELECT 1 FROM scores WHERE player_id = $1 AND replay_id = $2)`, holder, id),
		tx.dropUnheld(ctx, id))
}

func (tx Tx) dropUnheld(ctx context.Context, id string) error {
	return tx.exec(ctx,
		"DELETE FROM replays WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM replay_holders WHERE replay_id = $1)", id)
}

// Replay finds a file, unless a player who is banned shared it.
func (q Queries) Replay(ctx context.Context, id string) ([]byte, error) {
	return one(ctx, q, column[[]byte], `SELECT file FROM replays WHERE id = $1 AND NOT EXISTS
		(SELECT 1 FROM shared_replays s JOIN players p ON p.id = s.player_id WHERE s.replay_id = $1 AND p.banned)`, id)
}

// ReplaysOf lists the ids of those that a player holds.
func (q Queries) ReplaysOf(ctx context.Context, holder PlayerID) ([]string, error) {
	return all(ctx, q, column[string], "SELECT replay_id FROM replay_holders WHERE player_id = $1", holder)
}
