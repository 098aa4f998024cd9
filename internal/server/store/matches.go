package store

import (
	"context"

	"gamebox/internal/server/glicko"
)

// Rating is a player's at one game.
type Rating struct {
	glicko.Rating
	Game             string
	Won, Drawn, Lost int
	Played           int64
}

// Ratings lists a player's.
func (q Queries) Ratings(ctx context.Context, id PlayerID) ([]Rating, error) {
	return all(ctx, q, func(r *Rating) []any {
		return []any{&r.Game, &r.Value, &r.Deviation, &r.Volatility, &r.Won, &r.Drawn, &r.Lost, &r.Played}
	}, `SELECT game, rating, deviation, volatility, won, drawn, lost, played FROM ratings
		WHERE player_id = $1 ORDER BY played DESC`, id)
}

// SaveRating adds or replaces one.
func (tx Tx) SaveRating(ctx context.Context, id PlayerID, r Rating) error {
	return tx.exec(ctx, `
		INSERT INTO ratings (player_id, game, rating, deviation, volatility, won, drawn, lost, played)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
		ON CONFLICT (player_id, game) DO UPDATE
		SET rating = $3, deviation = $4, volatility = $5, won = $6, drawn = $7, lost = $8, played = $9`,
		id, r.Game, r.Value, r.Deviation, r.Volatility, r.Won, r.Drawn, r.Lost, r.Played)
}

// MatchPart is one account's part in a finished match.
type MatchPart struct {
	Number int64  // from the database
	Name   string // likewise, and empty while the player is banned

	Match               string
	Player              PlayerID
	Seat, Team          int
	Game, Mode, Outcome string
	Score               int
	Guests, Bots        int
	Before, After       int // the rating, if it was rated
	Replay              string
	Finished            int64
}

const selectParts = `SELECT m.id, CASE WHEN p.banned THEN '' ELSE p.name END,
	m.match_id, m.player_id, m.seat, m.team, m.game, m.mode, m.outcome, m.score,
	m.guests, m.bots, m.rating_before, m.rating_after, m.replay_id, m.finished
	FROM matches m JOIN players p ON p.id = m.player_id `

func partFields(p *MatchPart) []any {
	return []any{
		&p.Number, &p.Name, &p.Match, &p.Player, &p.Seat, &p.Team, &p.Game, &p.Mode, &p.Outcome, &p.Score,
		&p.Guests, &p.Bots, &p.Before, &p.After, &p.Replay, &p.Finished,
	}
}

// AddMatchPart records one, and lets go of the replay that is then no longer among the player's latest few.
func (tx Tx) AddMatchPart(ctx context.Context, p MatchPart, keptReplays int) error {
	old, err := all(ctx, tx.Queries, partFields,
		selectParts+"WHERE m.player_id = $1 ORDER BY m.id DESC LIMIT 1 OFFSET $2", p.Player, keptReplays-1)
	for _, part := range old {
		err = tx.dropReplayOf(ctx, part)
	}
	if err != nil {
		return err
	}
	return tx.exec(ctx, `INSERT INTO matches (match_id, player_id, seat, team, game, mode, outcome, score,
		guests, bots, rating_before, rating_after, replay_id, finished)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)`,
		p.Match, p.Player, p.Seat, p.Team, p.Game, p.Mode, p.Outcome, p.Score,
		p.Guests, p.Bots, p.Before, p.After, p.Replay, p.Finished)
}

// MatchParts lists those of one match.
func (q Queries) MatchParts(ctx context.Context, match string) ([]MatchPart, error) {
	return all(ctx, q, partFields, selectParts+"WHERE m.match_id = $1 ORDER BY m.seat", match)
}

// History lists everyone's parts in up to count of a player's matches, before a Number. The latest come first.
func (q Queries) History(ctx context.Context, id PlayerID, before int64, count int) ([]MatchPart, error) {
	return all(ctx, q, partFields, selectParts+`WHERE m.match_id IN
		(SELECT match_id FROM matches WHERE player_id = $1 AND id < $2 ORDER BY id DESC LIMIT $3)
		ORDER BY m.id DESC`, id, before, count)
}
