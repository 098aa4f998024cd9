package store

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"
)

// A block of places splits in two past this size. To count 100,000 places would take longer than a page may.
const maxBlockPlaces = 600

// AllTime is the week of a ladder that never starts afresh.
const AllTime = 0

// Ladder is a board in one week, with a place for each player who has a score there.
type Ladder struct {
	Board string
	Week  int64
}

// WeekOf numbers weeks, which begin on Monday at 00:00 UTC.
func WeekOf(t time.Time) int64 {
	const day, mondayBeforeEpoch = 24 * 60 * 60, -3
	return (t.Unix()/day - mondayBeforeEpoch) / 7
}

// SortKey orders by score, then by tie-break, then by which came first. Both numbers fit in 32 bits, as in a replay.
func SortKey(score, tieBreak int, id int64) string {
	return fmt.Sprintf("%08x%08x%012x", math.MaxInt32-int64(score), math.MaxInt32-int64(tieBreak), id)
}

// Parts of queries whose first two arguments are a ladder's.
const (
	onLadder = " board = $1 AND week = $2 "
	blockOf  = "(SELECT MAX(first_key) FROM place_blocks WHERE" + onLadder + "AND first_key <= $3)"
)

// rankOfPlace is the rank of the row l of places. It is one expression, so that it sees one moment.
const rankOfPlace = `(
	SELECT (SELECT COALESCE(SUM(e.places), 0) FROM place_blocks e
			WHERE e.week = b.week AND e.board = b.board AND e.first_key < b.first_key)
		+ (SELECT COUNT(*) FROM places o
			WHERE o.week = b.week AND o.board = b.board AND o.sort_key BETWEEN b.first_key AND l.sort_key)
	FROM place_blocks b WHERE b.week = l.week AND b.board = l.board AND b.first_key <= l.sort_key
	ORDER BY b.first_key DESC LIMIT 1)`

type block struct {
	first  string
	places int
}

func blockFields(b *block) []any { return []any{&b.first, &b.places} }

// seat gives a player the place that their best score earns, or none if they have no score or are banned.
func (tx Tx) seat(ctx context.Context, l Ladder, player PlayerID) error {
	if err := tx.unseat(ctx, l, player); err != nil {
		return err
	}
	best, err := one(ctx, tx.Queries, scoreFields, "SELECT "+scoreColumns+` FROM scores s
		JOIN players p ON p.id = s.player_id
		WHERE s.player_id = $3 AND s.board = $1 AND (s.week = $2 OR $2 = 0) AND NOT p.banned
		ORDER BY s.score DESC, s.tie_break DESC, s.id LIMIT 1`, l.Board, l.Week, player)
	if err != nil {
		return unlessNotFound(err)
	}
	key := SortKey(best.Points, best.TieBreak, best.ID)
	err = tx.exec(ctx, "INSERT INTO places (board, week, sort_key, player_id, score_id) VALUES ($1, $2, $3, $4, $5)",
		l.Board, l.Week, key, player, best.ID)
	if err != nil {
		return err
	}
	b, err := one(ctx, tx.Queries, blockFields, `INSERT INTO place_blocks (board, week, first_key, places)
		VALUES ($1, $2, COALESCE(`+blockOf+`, ''), 1)
		ON CONFLICT (week, board, first_key) DO UPDATE SET places = place_blocks.places + 1
		RETURNING first_key, places`, l.Board, l.Week, key)
	if err != nil || b.places <= maxBlockPlaces {
		return err
	}
	return tx.split(ctx, l, b)
}

func (tx Tx) split(ctx context.Context, l Ladder, b block) error {
	half := b.places / 2
	return errors.Join(
		tx.exec(ctx, "UPDATE place_blocks SET places = $4 WHERE"+onLadder+"AND first_key = $3",
			l.Board, l.Week, b.first, half),
		tx.exec(ctx, `INSERT INTO place_blocks (board, week, first_key, places)
			SELECT board, week, sort_key, $5 FROM places WHERE`+onLadder+`AND sort_key >= $3
			ORDER BY sort_key LIMIT 1 OFFSET $4`, l.Board, l.Week, b.first, half, b.places-half))
}

func (tx Tx) unseat(ctx context.Context, l Ladder, player PlayerID) error {
	key, err := one(ctx, tx.Queries, column[string],
		"DELETE FROM places WHERE"+onLadder+"AND player_id = $3 RETURNING sort_key", l.Board, l.Week, player)
	if err != nil {
		return unlessNotFound(err)
	}
	const itsBlock = onLadder + "AND first_key = " + blockOf
	return errors.Join(
		tx.exec(ctx, "UPDATE place_blocks SET places = places - 1 WHERE"+itsBlock, l.Board, l.Week, key),
		tx.exec(ctx, "DELETE FROM place_blocks WHERE places = 0 AND"+itsBlock, l.Board, l.Week, key))
}

// Reseat brings all of a player's places up to date, as it must after a ban or its lifting.
func (tx Tx) Reseat(ctx context.Context, player PlayerID) error {
	ladders, err := all(ctx, tx.Queries, func(l *Ladder) []any { return []any{&l.Board, &l.Week} }, `
		SELECT board, week FROM places WHERE player_id = $1
		UNION SELECT board, 0 FROM scores WHERE player_id = $1
		UNION SELECT board, week FROM scores WHERE player_id = $1 AND week = $2`, player, WeekOf(time.Now()))
	for i := 0; err == nil && i < len(ladders); i++ {
		err = tx.seat(ctx, ladders[i], player)
	}
	return err
}

func unlessNotFound(err error) error {
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}
