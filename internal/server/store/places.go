package store

import "context"

// Place is a player's entry on a ladder.
type Place struct {
	Score
	Rank   int
	Name   string
	Avatar int
}

// These go before and after a query's own rank, and its places, which it names l.
const (
	placeColumns = "SELECT " + scoreColumns + ", p.name, p.avatar, "
	placeJoins   = " JOIN scores s ON s.id = l.score_id JOIN players p ON p.id = l.player_id "
)

func placeFields(p *Place) []any { return append(scoreFields(&p.Score), &p.Name, &p.Avatar, &p.Rank) }

// Places lists part of a ladder, and counts all of it.
func (q Queries) Places(ctx context.Context, l Ladder, offset, limit int) (places []Place, total int, err error) {
	blocks, err := all(ctx, q, blockFields,
		"SELECT first_key, places FROM place_blocks WHERE"+onLadder+"ORDER BY first_key", l.Board, l.Week)
	if err != nil {
		return nil, 0, err
	}
	first, skipped := "", 0
	for _, b := range blocks {
		if total <= offset {
			first, skipped = b.first, total
		}
		total += b.places
	}
	places, err = all(ctx, q, placeFields, placeColumns+"0 FROM (SELECT * FROM places WHERE"+onLadder+
		"AND sort_key >= $3 ORDER BY sort_key LIMIT $4 OFFSET $5) l"+placeJoins+"ORDER BY l.sort_key",
		l.Board, l.Week, first, limit, offset-skipped)
	for i := range places {
		places[i].Rank = offset + i + 1
	}
	return places, total, err
}

// FriendsPlaces ranks a player and their friends among themselves. It lists some of them, and always the player
// and the last, whose rank is their number.
func (q Queries) FriendsPlaces(ctx context.Context, l Ladder, player PlayerID, offset, limit int) ([]Place, error) {
	// CROSS JOIN keeps SQLite from walking the whole ladder to save itself the sorting.
	return all(ctx, q, placeFields, `WITH circle AS (
			SELECT player_id, score_id, ROW_NUMBER() OVER (ORDER BY sort_key) AS rank
			FROM (SELECT friend_id AS id FROM friendships WHERE player_id = $3 UNION ALL SELECT $3) f CROSS JOIN places
			WHERE player_id = f.id AND`+onLadder+") "+placeColumns+"l.rank FROM circle l"+placeJoins+`
		WHERE l.rank - $4 BETWEEN 1 AND $5 OR l.player_id = $3 OR l.rank = (SELECT COUNT(*) FROM circle)
		ORDER BY l.rank`, l.Board, l.Week, player, offset, limit)
}

// PlaceOf finds a player on a ladder.
func (q Queries) PlaceOf(ctx context.Context, l Ladder, player PlayerID) (Place, error) {
	return one(ctx, q, placeFields, placeColumns+rankOfPlace+" FROM places l"+placeJoins+
		"WHERE l.board = $1 AND l.week = $2 AND l.player_id = $3", l.Board, l.Week, player)
}

// BestPlaces lists a player's all-time places.
func (q Queries) BestPlaces(ctx context.Context, player PlayerID) ([]Place, error) {
	return all(ctx, q, placeFields, placeColumns+rankOfPlace+" FROM places l"+placeJoins+
		"WHERE l.player_id = $1 AND l.week = 0", player)
}
