package store

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Level is one in the gallery.
type Level struct {
	ID         int64
	Player     PlayerID
	Game, Mode string
	Title      string
	Code       string
	Replay     string // the id of the run that beats it, or ""
	Likes      int
	Created    int64

	Author string
	Avatar int
	Liked  bool // by whoever asked
}

// LevelBoard is the name of a level's leaderboard.
func LevelBoard(id int64) string { return "level/" + strconv.FormatInt(id, 10) }

// selectLevels reads levels named l, with their authors named p, as the player in the first argument sees them.
const selectLevels = `SELECT l.id, l.player_id, l.game, l.mode, l.title, l.code, l.replay_id, l.likes, l.created,
	p.name, p.avatar, EXISTS (SELECT 1 FROM level_likes WHERE player_id = $1 AND level_id = l.id)
	FROM levels l JOIN players p ON p.id = l.player_id `

func levelFields(l *Level) []any {
	return []any{
		&l.ID, &l.Player, &l.Game, &l.Mode, &l.Title, &l.Code, &l.Replay, &l.Likes, &l.Created,
		&l.Author, &l.Avatar, &l.Liked,
	}
}

// Level finds a level whose author is not banned.
func (q Queries) Level(ctx context.Context, id int64, viewer PlayerID) (Level, error) {
	return one(ctx, q, levelFields, selectLevels+"WHERE l.id = $2 AND NOT p.banned", viewer, id)
}

// AnyLevel finds a level, even a hidden one.
func (q Queries) AnyLevel(ctx context.Context, id int64) (Level, error) {
	return one(ctx, q, levelFields, selectLevels+"WHERE l.id = $2", 0, id)
}

// LevelsOf lists all of a player's, even hidden ones.
func (q Queries) LevelsOf(ctx context.Context, author PlayerID) ([]Level, error) {
	return all(ctx, q, levelFields, selectLevels+"WHERE l.player_id = $1 ORDER BY l.id", author)
}

// LevelFilter picks part of the gallery. Zero values pick everything.
type LevelFilter struct {
	Game   string
	Author PlayerID

	// A level must have all of Words in its own, or else be by OrBy.
	Words []string
	OrBy  PlayerID

	ByLikes bool
	After   *Level // of which only ID and Likes count
	Limit   int
}

var literally = strings.NewReplacer(`\`, `\\`, "%", `\%`, "_", `\_`)

// Levels lists the newest or the most liked, without those of banned authors.
func (q Queries) Levels(ctx context.Context, f LevelFilter, viewer PlayerID) ([]Level, error) {
	args := []any{viewer, f.Limit}
	arg := func(value any) string {
		args = append(args, value)
		return "$" + strconv.Itoa(len(args))
	}
	var tests, matches []string
	order := " ORDER BY l.id DESC"
	if f.ByLikes {
		order = " ORDER BY l.likes DESC, l.id DESC"
	}
	game := "game"
	if f.Author != 0 {
		// As an expression, the game cannot tempt SQLite away from the author's few levels.
		tests, game = append(tests, "player_id = "+arg(f.Author)), "game || ''"
	}
	if f.Game != "" {
		tests = append(tests, game+" = "+arg(f.Game))
	}
	if f.After != nil && f.ByLikes {
		tests = append(tests, fmt.Sprintf("(likes, id) < (%s, %s)", arg(f.After.Likes), arg(f.After.ID)))
	} else if f.After != nil {
		tests = append(tests, "id < "+arg(f.After.ID))
	}
	for _, word := range f.Words {
		matches = append(matches, "words LIKE "+arg("%"+literally.Replace(word)+"%")+` ESCAPE '\'`)
	}
	if matches != nil {
		tests = append(tests, "("+strings.Join(matches, " AND ")+" OR player_id = "+arg(f.OrBy)+")")
	}
	tests = append(tests, "NOT (SELECT banned FROM players WHERE players.id = l.player_id)")
	// The inner query reads an index alone.
	return all(ctx, q, levelFields, selectLevels+"WHERE l.id IN (SELECT id FROM levels l WHERE "+
		strings.Join(tests, " AND ")+order+" LIMIT $2)"+order, args...)
}

// CountLevels counts a player's.
func (q Queries) CountLevels(ctx context.Context, author PlayerID) (int, error) {
	return one(ctx, q, column[int], "SELECT COUNT(*) FROM levels WHERE player_id = $1", author)
}

// HasLevel reports whether any level has a fingerprint.
func (q Queries) HasLevel(ctx context.Context, fingerprint string) (bool, error) {
	return one(ctx, q, column[bool], "SELECT EXISTS (SELECT 1 FROM levels WHERE fingerprint = $1)", fingerprint)
}

// IsBarred reports whether an admin has removed a level with a fingerprint.
func (q Queries) IsBarred(ctx context.Context, fingerprint string) (bool, error) {
	return one(ctx, q, column[bool], "SELECT EXISTS (SELECT 1 FROM barred_levels WHERE fingerprint = $1)", fingerprint)
}

// BarLevel keeps a level that is about to be removed from being published again.
func (tx Tx) BarLevel(ctx context.Context, id int64) error {
	return tx.exec(ctx, "INSERT INTO barred_levels (fingerprint) SELECT fingerprint FROM levels WHERE id = $1", id)
}

// AddLevel publishes a level, under a fingerprint that is free.
func (tx Tx) AddLevel(ctx context.Context, l Level, words, fingerprint string) (id int64, err error) {
	return one(ctx, tx.Queries, column[int64], `
		INSERT INTO levels (player_id, game, mode, title, words, fingerprint, replay_id, created, code)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) RETURNING id`,
		l.Player, l.Game, l.Mode, l.Title, words, fingerprint, l.Replay, l.Created, l.Code)
}

// RemoveLevel takes a level's likes, leaderboard and replays with it.
func (tx Tx) RemoveLevel(ctx context.Context, l Level) error {
	return errors.Join(
		tx.removeBoard(ctx, LevelBoard(l.ID)),
		tx.exec(ctx, "DELETE FROM replays WHERE id = $1", l.Replay),
		tx.exec(ctx, "DELETE FROM levels WHERE id = $1", l.ID))
}

// Like gives a level a player's one like, or takes it back. Doing either twice changes nothing.
func (tx Tx) Like(ctx context.Context, player PlayerID, level int64, liked bool) error {
	query, step := "DELETE FROM level_likes WHERE player_id = $1 AND level_id = $2", -1
	if liked {
		query, step = "INSERT INTO level_likes (player_id, level_id) VALUES ($1, $2) ON CONFLICT DO NOTHING", 1
	}
	if changed, err := tx.Exec(ctx, query, player, level); changed == 0 {
		return err
	}
	return tx.exec(ctx, "UPDATE levels SET likes = likes + $2 WHERE id = $1", level, step)
}

// LikesOf lists the levels that a player likes.
func (q Queries) LikesOf(ctx context.Context, player PlayerID) ([]int64, error) {
	return all(ctx, q, column[int64],
		"SELECT level_id FROM level_likes WHERE player_id = $1 ORDER BY level_id", player)
}

// forgetLevels does what deleting a player does not do by itself: it counts their likes out, and removes the
// leaderboards of their levels.
func (tx Tx) forgetLevels(ctx context.Context, player PlayerID) error {
	levels, err := tx.LevelsOf(ctx, player)
	for i := 0; err == nil && i < len(levels); i++ {
		err = tx.RemoveLevel(ctx, levels[i])
	}
	return errors.Join(err, tx.CountLikes(ctx, player, false))
}

// CountLikes counts again those of each level that a player likes, with or without the player's own.
// Other players' count unless they are banned.
func (tx Tx) CountLikes(ctx context.Context, player PlayerID, counted bool) error {
	return tx.exec(ctx, `UPDATE levels SET likes = (
			SELECT COUNT(*) FROM level_likes k JOIN players p ON p.id = k.player_id
			WHERE k.level_id = levels.id AND CASE WHEN p.id = $1 THEN $2 ELSE NOT p.banned END)
		WHERE id IN (SELECT level_id FROM level_likes WHERE player_id = $1)`, player, counted)
}
