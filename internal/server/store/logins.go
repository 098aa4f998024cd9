package store

import (
	"context"
	"time"
)

// A player's oldest logins end when they have more than this.
const maxLogins = 50

// LoginID names a login without giving away its token.
type LoginID int64

// Login is one place where a player is logged in.
type Login struct{ Created, Expires int64 }

// PlayerByToken finds whose login has a token's hash, unless it has expired, and says when it will.
func (q Queries) PlayerByToken(ctx context.Context, hash string) (p Player, expires time.Time, err error) {
	var milli int64
	p, err = one(ctx, q, func(p *Player) []any { return append(playerFields(p), &p.Login, &milli) },
		"SELECT "+playerColumns+`, l.id, l.expires FROM logins l JOIN players p ON p.id = l.player_id
		WHERE l.token = $1 AND l.expires > $2`, hash, time.Now().UnixMilli())
	return p, time.UnixMilli(milli), err
}

// Logins lists a player's.
func (q Queries) Logins(ctx context.Context, id PlayerID) ([]Login, error) {
	return all(ctx, q, func(l *Login) []any { return []any{&l.Created, &l.Expires} },
		"SELECT created, expires FROM logins WHERE player_id = $1 ORDER BY id", id)
}

// ExpiredLogins lists up to count of them, each as a Player with only its ID and Login.
func (q Queries) ExpiredLogins(ctx context.Context, count int) ([]Player, error) {
	return all(ctx, q, func(p *Player) []any { return []any{&p.ID, &p.Login} },
		"SELECT player_id, id FROM logins WHERE expires <= $1 LIMIT $2", time.Now().UnixMilli(), count)
}

// AddLogin logs a player in, and returns the logins that it ends, being dead or too many.
func (tx Tx) AddLogin(ctx context.Context, id PlayerID, hash string, expires time.Time) ([]LoginID, error) {
	now := time.Now().UnixMilli()
	ended, err := all(ctx, tx.Queries, column[LoginID], `DELETE FROM logins WHERE player_id = $1 AND id NOT IN
		(SELECT id FROM logins WHERE player_id = $1 AND expires > $2 ORDER BY expires DESC LIMIT $3) RETURNING id`,
		id, now, maxLogins-1)
	if err != nil {
		return nil, err
	}
	return ended, tx.exec(ctx, "INSERT INTO logins (player_id, token, created, expires) VALUES ($1, $2, $3, $4)",
		id, hash, now, expires.UnixMilli())
}

// RenewLogin moves a login's end.
func (tx Tx) RenewLogin(ctx context.Context, login LoginID, expires time.Time) error {
	return tx.exec(ctx, "UPDATE logins SET expires = $2 WHERE id = $1", login, expires.UnixMilli())
}

// EndLogin ends one login.
func (tx Tx) EndLogin(ctx context.Context, login LoginID) error {
	return tx.exec(ctx, "DELETE FROM logins WHERE id = $1", login)
}

// EndLogins ends a player's logins but for one, which may be zero, and returns them.
func (tx Tx) EndLogins(ctx context.Context, id PlayerID, kept LoginID) ([]LoginID, error) {
	return all(ctx, tx.Queries, column[LoginID],
		"DELETE FROM logins WHERE player_id = $1 AND id <> $2 RETURNING id", id, kept)
}
