package store

import (
	"context"
	"errors"
	"time"
)

// A player's beaten scores are kept, up to this many for a board in a week, in case the better ones are removed.
const scoresKeptAWeek = 5

// Score is one verified result.
type Score struct {
	ID       int64    `json:"-"`
	Player   PlayerID `json:"-"`
	Board    string   `json:"board"`
	Points   int      `json:"score"`
	TieBreak int      `json:"tie_break"`
	Replay   string   `json:"replay_id"`
	Solo     bool     `json:"solo"`
	Created  int64    `json:"created"`
}

// scoreColumns are what scoreFields reads, from scores named s.
const scoreColumns = "s.id, s.player_id, s.board, s.score, s.tie_break, s.replay_id, s.solo, s.created"

func scoreFields(s *Score) []any {
	return []any{&s.ID, &s.Player, &s.Board, &s.Points, &s.TieBreak, &s.Replay, &s.Solo, &s.Created}
}

// Week is the ladder of the week in which the score was made.
func (s Score) Week() Ladder { return Ladder{s.Board, WeekOf(time.UnixMilli(s.Created))} }

// AddScore enters a score if it is its player's best of the week, and reports whether it was.
// inputs, which may be empty, is what InputsOfOthers looks for.
func (tx Tx) AddScore(ctx context.Context, s Score, inputs string) (entered bool, err error) {
	week := s.Week()
	added, err := tx.Exec(ctx, `
		INSERT INTO scores (board, week, player_id, score, tie_break, replay_id, solo, inputs, created)
		SELECT $1, $2, id, $4, $5, $6, $7, NULLIF($8, ''), $9 FROM players WHERE id = $3 AND NOT EXISTS
			(SELECT 1 FROM scores WHERE`+onLadder+`AND player_id = $3 AND (score, tie_break) >= ($4, $5))`,
		week.Board, week.Week, s.Player, s.Points, s.TieBreak, s.Replay, s.Solo, inputs, s.Created)
	if added == 0 {
		return false, err
	}
	beaten, err := all(ctx, tx.Queries, scoreFields, "SELECT "+scoreColumns+" FROM scores s WHERE"+onLadder+
		"AND player_id = $3 ORDER BY id DESC LIMIT 1 OFFSET $4", week.Board, week.Week, s.Player, scoresKeptAWeek)
	for _, old := range beaten {
		err = errors.Join(err, tx.dropScore(ctx, old))
	}
	return true, errors.Join(err, tx.seat(ctx, week, s.Player), tx.seat(ctx, Ladder{s.Board, AllTime}, s.Player))
}

func (tx Tx) dropScore(ctx context.Context, s Score) error {
	err := tx.exec(ctx, "DELETE FROM scores WHERE id = $1", s.ID)
	if err != nil {
		return err
	}
	if !s.Solo {
		// While the player's history has the replay, that lets it go in its own time.
		listed, err := one(ctx, tx.Queries, column[bool], `SELECT EXISTS (SELECT 1 FROM matches
			WHERE match_id = $1 AND player_id = $2 AND replay_id <> '')`, s.Replay, s.Player)
		if err != nil || listed {
			return err
		}
	}
	return tx.ReleaseReplay(ctx, s.Player, s.Replay)
}

// RemoveScores removes some of one player's scores. Their next best take the places.
func (tx Tx) RemoveScores(ctx context.Context, player PlayerID, scores []Score) error {
	for _, s := range scores {
		if err := tx.dropScore(ctx, s); err != nil {
			return err
		}
	}
	return tx.Reseat(ctx, player)
}

// Scores lists all of a player's, the best of each board first.
func (q Queries) Scores(ctx context.Context, player PlayerID) ([]Score, error) {
	return all(ctx, q, scoreFields, "SELECT "+scoreColumns+
		" FROM scores s WHERE player_id = $1 ORDER BY board, score DESC, tie_break DESC, id", player)
}

// InputsOfOthers reports whether another player has a score with some inputs.
func (q Queries) InputsOfOthers(ctx context.Context, inputs string, player PlayerID) (bool, error) {
	return one(ctx, q, column[bool], "SELECT EXISTS (SELECT 1 FROM scores WHERE inputs = $1 AND player_id <> $2)",
		inputs, player)
}

// forgetScores does what deleting a player does not do by itself: it counts
// them out of the ladders, and removes the replays that nobody else holds.
func (tx Tx) forgetScores(ctx context.Context, player PlayerID) error {
	return errors.Join(
		tx.exec(ctx, "DELETE FROM scores WHERE player_id = $1", player),
		tx.Reseat(ctx, player),
		tx.exec(ctx, `DELETE FROM replays WHERE id IN (SELECT replay_id FROM replay_holders WHERE player_id = $1)
			AND NOT EXISTS (SELECT 1 FROM replay_holders WHERE replay_id = replays.id AND player_id <> $1)`, player))
}

// Run is a spent ticket, and the answer that it got.
type Run struct {
	Digest   string `json:"-"`
	Points   int    `json:"score"`
	Rank     int    `json:"rank"`
	WeekRank int    `json:"week_rank"`
	Best     bool   `json:"best"`
	Expires  int64  `json:"expires"`
}

const selectRuns = "SELECT digest, score, rank, week_rank, best, expires FROM runs "

func runFields(r *Run) []any {
	return []any{&r.Digest, &r.Points, &r.Rank, &r.WeekRank, &r.Best, &r.Expires}
}

// Run finds what a ticket was spent on.
func (q Queries) Run(ctx context.Context, ticket string) (Run, error) {
	return one(ctx, q, runFields, selectRuns+"WHERE ticket = $1", ticket)
}

// Runs lists a player's.
func (q Queries) Runs(ctx context.Context, player PlayerID) ([]Run, error) {
	return all(ctx, q, runFields, selectRuns+"WHERE player_id = $1 ORDER BY expires", player)
}

// AddRun spends a ticket.
func (tx Tx) AddRun(ctx context.Context, ticket string, player PlayerID, r Run) error {
	return tx.exec(ctx, `INSERT INTO runs (ticket, player_id, digest, score, rank, week_rank, best, expires)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
		ticket, player, r.Digest, r.Points, r.Rank, r.WeekRank, r.Best, r.Expires)
}

// TidyScores forgets the tickets that had expired, and the weeks' ladders that had ended, by some time.
func (tx Tx) TidyScores(ctx context.Context, by time.Time) error {
	return errors.Join(
		tx.exec(ctx, "DELETE FROM runs WHERE expires < $1", by.UnixMilli()),
		tx.exec(ctx, "DELETE FROM places WHERE week > 0 AND week < $1", WeekOf(by)),
		tx.exec(ctx, "DELETE FROM place_blocks WHERE week > 0 AND week < $1", WeekOf(by)))
}

// removeBoard is for a board of solo runs, whose replays nothing else holds.
func (tx Tx) removeBoard(ctx context.Context, board string) error {
	const itsLadders = " WHERE board = $1 AND week IN (SELECT week FROM scores WHERE board = $1 UNION SELECT 0)"
	return errors.Join(
		tx.exec(ctx, "DELETE FROM places"+itsLadders, board),
		tx.exec(ctx, "DELETE FROM place_blocks"+itsLadders, board),
		tx.exec(ctx, "DELETE FROM replays WHERE id IN (SELECT replay_id FROM scores WHERE board = $1)", board),
		tx.exec(ctx, "DELETE FROM scores WHERE board = $1", board))
}
