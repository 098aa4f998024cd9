package store

import (
	"context"
	"time"
)

// Line is something said. A guest's From has only a name.
type Line struct {
	ID      int64
	From    Player
	Text    string
	Created int64
}

func lineFields(l *Line) []any {
	return []any{&l.ID, &l.From.ID, &l.From.Name, &l.From.Avatar, &l.Text, &l.Created}
}

// LobbyLines lists those said since a time, oldest first, but for banned players'.
func (q Queries) LobbyLines(ctx context.Context, since time.Time) ([]Line, error) {
	return all(ctx, q, lineFields, `
		SELECT l.id, COALESCE(p.id, 0), COALESCE(p.name, l.nick), COALESCE(p.avatar, 0), l.text, l.created
		FROM lobby_lines l LEFT JOIN players p ON p.id = l.player_id
		WHERE l.created >= $1 AND NOT COALESCE(p.banned, FALSE) ORDER BY l.id`, since.UnixMilli())
}

// AddLobbyLine adds a line, and keeps only the latest few.
func (tx Tx) AddLobbyLine(ctx context.Context, l Line, kept int) (id int64, err error) {
	player, nick := &l.From.ID, ""
	if l.From.ID == 0 {
		player, nick = nil, l.From.Name
	}
	id, err = one(ctx, tx.Queries, column[int64],
		"INSERT INTO lobby_lines (player_id, nick, text, created) VALUES ($1, $2, $3, $4) RETURNING id",
		player, nick, l.Text, l.Created)
	if err != nil {
		return 0, err
	}
	return id, tx.exec(ctx, "DELETE FROM lobby_lines WHERE id <= $1", id-int64(kept))
}

// ExpireLobbyLines deletes those said before a time.
func (tx Tx) ExpireLobbyLines(ctx context.Context, before time.Time) error {
	return tx.exec(ctx, "DELETE FROM lobby_lines WHERE created < $1", before.UnixMilli())
}

// DropGuestLines deletes all that guests have said in the lobby.
func (tx Tx) DropGuestLines(ctx context.Context) error {
	return tx.exec(ctx, "DELETE FROM lobby_lines WHERE player_id IS NULL")
}

const between = "(recipient_id = $1 AND sender_id = $2 OR recipient_id = $2 AND sender_id = $1)"

// Messages lists those between two players, oldest first.
func (q Queries) Messages(ctx context.Context, p Pair) ([]Line, error) {
	return all(ctx, q, lineFields, `SELECT m.id, p.id, p.name, p.avatar, m.text, m.created
		FROM messages m JOIN players p ON p.id = m.sender_id WHERE `+between+" ORDER BY m.id", p[0], p[1])
}

// AddMessage sends a message from the first of a pair to the second, and counts how many of them are now unread.
// It fails with ErrNotFound unless they are friends.
func (tx Tx) AddMessage(ctx context.Context, p Pair, l Line) (id int64, unread int, err error) {
	unread, err = one(ctx, tx.Queries, column[int],
		"UPDATE friendships SET unread = unread + 1 WHERE friend_id = $1 AND player_id = $2 RETURNING unread",
		p[0], p[1])
	if err == nil {
		id, err = one(ctx, tx.Queries, column[int64],
			"INSERT INTO messages (sender_id, recipient_id, text, created) VALUES ($1, $2, $3, $4) RETURNING id",
			p[0], p[1], l.Text, l.Created)
	}
	return id, unread, err
}

// MarkRead notes that the first of a pair has read the second's messages up to one. Later ones stay unread,
// even if the mark is beyond them all.
func (tx Tx) MarkRead(ctx context.Context, p Pair, through int64) error {
	const theirs = " FROM messages WHERE recipient_id = $1 AND sender_id = $2 AND id "
	return tx.exec(ctx, `UPDATE friendships SET unread = (SELECT COUNT(*)`+theirs+`> $3),
		read_through = COALESCE((SELECT MAX(id)`+theirs+`<= $3), read_through)
		WHERE player_id = $1 AND friend_id = $2 AND read_through < $3`, p[0], p[1], through)
}

// PruneMessages deletes a pair's messages that have been read, but for the latest few.
func (tx Tx) PruneMessages(ctx context.Context, p Pair, kept int) error {
	return tx.exec(ctx, "DELETE FROM messages WHERE "+between+`
		AND id <= (SELECT id FROM messages WHERE `+between+` ORDER BY id DESC LIMIT 1 OFFSET $3)
		AND id <= (SELECT read_through FROM friendships WHERE player_id = recipient_id AND friend_id = sender_id)`,
		p[0], p[1], kept)
}
