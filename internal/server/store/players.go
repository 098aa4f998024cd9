package store

import (
	"context"
	"errors"
	"time"
)

// PlayerID is never used twice. Zero is a guest.
type PlayerID int64

// Player is an account, without its secrets.
type Player struct {
	ID            PlayerID
	Name          string
	Avatar        int
	Muted, Banned bool
	Login         LoginID // if the player was found by a token
}

// playerColumns are what playerFields reads, from players named p.
const playerColumns = "p.id, p.name, p.avatar, p.muted, p.banned"

func playerFields(p *Player) []any { return []any{&p.ID, &p.Name, &p.Avatar, &p.Muted, &p.Banned} }

// Player finds a player.
func (q Queries) Player(ctx context.Context, id PlayerID) (Player, error) {
	return one(ctx, q, playerFields, "SELECT "+playerColumns+" FROM players p WHERE id = $1", id)
}

// PlayerByKey finds a player by the key of their name.
func (q Queries) PlayerByKey(ctx context.Context, key string) (Player, error) {
	return one(ctx, q, playerFields, "SELECT "+playerColumns+" FROM players p WHERE name_key = $1", key)
}

// Secrets are the hashes that a player's password and recovery code must match.
type Secrets struct{ Password, Recovery string }

// Secrets finds a player's.
func (q Queries) Secrets(ctx context.Context, id PlayerID) (Secrets, error) {
	return one(ctx, q, func(s *Secrets) []any { return []any{&s.Password, &s.Recovery} },
		"SELECT password, recovery FROM players WHERE id = $1", id)
}

// Joined is when a player registered.
func (q Queries) Joined(ctx context.Context, id PlayerID) (time.Time, error) {
	created, err := one(ctx, q, column[int64], "SELECT created FROM players WHERE id = $1", id)
	return time.UnixMilli(created).UTC(), err
}

// AddPlayer makes an account, under a key that is free.
func (tx Tx) AddPlayer(ctx context.Context, p Player, key string, secrets Secrets) (PlayerID, error) {
	return one(ctx, tx.Queries, column[PlayerID], `
		INSERT INTO players (name, name_key, avatar, password, recovery, created) VALUES ($1, $2, $3, $4, $5, $6)
		RETURNING id`, p.Name, key, p.Avatar, secrets.Password, secrets.Recovery, time.Now().UnixMilli())
}

// SavePlayer changes all but a player's name and secrets.
func (tx Tx) SavePlayer(ctx context.Context, p Player) error {
	return tx.exec(ctx, "UPDATE players SET avatar = $2, muted = $3, banned = $4 WHERE id = $1",
		p.ID, p.Avatar, p.Muted, p.Banned)
}

// RenamePlayer gives a player a name whose key is free, or their own.
func (tx Tx) RenamePlayer(ctx context.Context, id PlayerID, name, key string) error {
	return tx.exec(ctx, "UPDATE players SET name = $2, name_key = $3 WHERE id = $1", id, name, key)
}

// SaveSecrets replaces a player's.
func (tx Tx) SaveSecrets(ctx context.Context, id PlayerID, s Secrets) error {
	return tx.exec(ctx, "UPDATE players SET password = $2, recovery = $3 WHERE id = $1", id, s.Password, s.Recovery)
}

// DeletePlayer takes everything of theirs with it.
func (tx Tx) DeletePlayer(ctx context.Context, id PlayerID) error {
	if err := errors.Join(tx.forgetLevels(ctx, id), tx.forgetScores(ctx, id)); err != nil {
		return err
	}
	return tx.exec(ctx, "DELETE FROM players WHERE id = $1", id)
}

// Setting is one of the server's settings, or "".
func (q Queries) Setting(ctx context.Context, name string) (string, error) {
	value, err := one(ctx, q, column[string], "SELECT value FROM settings WHERE name = $1", name)
	if errors.Is(err, ErrNotFound) {
		return "", nil
	}
	return value, err
}

// SaveSetting changes one of the server's settings.
func (tx Tx) SaveSetting(ctx context.Context, name, value string) error {
	return tx.exec(ctx, `INSERT INTO settings (name, value) VALUES ($1, $2)
		ON CONFLICT (name) DO UPDATE SET value = excluded.value`, name, value)
}
