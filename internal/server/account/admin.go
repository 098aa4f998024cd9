package account

import (
	"context"
	"errors"

	"gamebox/internal/server/store"
)

// Admin is what the server's owner can do, given the database. Running servers notice by themselves.
type Admin struct{ DB *store.DB }

// Ban bans a player, or lets them back.
func (a Admin) Ban(ctx context.Context, name string, banned bool) error {
	kind := Edited
	if banned {
		kind = Banned
	}
	return a.change(ctx, name, kind, func(tx store.Tx, p store.Player) error {
		p.Banned = banned
		return errors.Join(tx.SavePlayer(ctx, p), tx.Reseat(ctx, p.ID), tx.CountLikes(ctx, p.ID, !banned))
	})
}

// Mute stops a player from chatting, or lets them again.
func (a Admin) Mute(ctx context.Context, name string, muted bool) error {
	return a.change(ctx, name, Edited, func(tx store.Tx, p store.Player) error {
		p.Muted = muted
		return tx.SavePlayer(ctx, p)
	})
}

// Rename gives a player another name.
func (a Admin) Rename(ctx context.Context, name, newName string) error {
	return a.change(ctx, name, Edited, func(tx store.Tx, p store.Player) error {
		newName, key, err := ParseName(newName)
		if err == nil {
			err = checkFree(ctx, tx.Queries, key, p.ID)
		}
		if err != nil {
			return err
		}
		return tx.RenamePlayer(ctx, p.ID, newName, key)
	})
}

// ResetPassword gives a player a random password and a new recovery code, and ends their logins.
// The old code goes too, since whoever took an account may hold it.
func (a Admin) ResetPassword(ctx context.Context, name string) (password, recovery string, err error) {
	password, recovery = newCode(), newCode()
	hash, err := newHasher(false).hash(ctx, password)
	if err != nil {
		return "", "", err
	}
	return password, recovery, a.change(ctx, name, Edited, func(tx store.Tx, p store.Player) error {
		secrets := store.Secrets{Password: hash, Recovery: codeDigest(recovery)}
		return errors.Join(tx.SaveSecrets(ctx, p.ID, secrets), endLogins(ctx, tx, p.ID, 0))
	})
}

// SetRegistration opens or closes the server to new accounts.
func (a Admin) SetRegistration(ctx context.Context, open bool) error {
	state := closed
	if open {
		state = "open"
	}
	return a.DB.Write(ctx, func(tx store.Tx) error { return tx.SaveSetting(ctx, registrationSetting, state) })
}

func (a Admin) change(ctx context.Context, name string, kind Kind, do func(store.Tx, store.Player) error) error {
	return a.DB.Write(ctx, func(tx store.Tx) error {
		player, err := Find(ctx, tx.Queries, name)
		if err == nil {
			err = do(tx, player)
		}
		if err != nil {
			return err
		}
		return note(ctx, tx, kind, player.ID, 0)
	})
}
