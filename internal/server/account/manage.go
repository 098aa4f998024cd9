package account

import (
	"context"
	"errors"
	"fmt"

	"gamebox/internal/api"
	"gamebox/internal/server/call"
	"gamebox/internal/server/store"
)

func (s *Service) logout(ctx context.Context, c call.Caller, asked api.Leaving) (api.None, error) {
	return api.None{}, s.write(ctx, func(tx store.Tx) error {
		if asked.Everywhere {
			return endLogins(ctx, tx, c.ID, 0)
		}
		return endLogin(ctx, tx, c.Player)
	})
}

func (s *Service) setAvatar(ctx context.Context, c call.Caller, asked api.Look) (me api.Account, err error) {
	if asked.Avatar < 0 || asked.Avatar >= api.Avatars {
		return me, api.ErrBadRequest.With(fmt.Sprintf("avatar is from 0 to %d", api.Avatars-1))
	}
	if !s.limits.own.Allow(c.ID) {
		return me, api.ErrTooFast
	}
	err = s.write(ctx, func(tx store.Tx) error {
		// The caller's copy may be from before a ban.
		player, err := tx.Player(ctx, c.ID)
		if err != nil {
			return signedOutIfGone(err)
		}
		player.Avatar = asked.Avatar
		me = accountOf(player)
		return errors.Join(tx.SavePlayer(ctx, player), note(ctx, tx, Edited, c.ID, 0))
	})
	return me, err
}

// confirm checks a logged-in player's password. Each login has its own guesses, which no stranger can use up.
func (s *Service) confirm(ctx context.Context, c call.Caller, password string) (store.Secrets, error) {
	secrets, err := s.DB.Secrets(ctx, c.ID)
	if err != nil {
		return secrets, signedOutIfGone(err)
	}
	g := guesser{name: nameKey(c.Name), from: fmt.Sprint("login ", c.Login), trusted: true}
	return secrets, s.checkPassword(ctx, g, c.ID, password, secrets)
}

func (s *Service) changePassword(ctx context.Context, c call.Caller, asked api.NewPassword) (api.Session, error) {
	old, err := s.confirm(ctx, c, asked.Password)
	secrets := old
	if err == nil {
		secrets.Password, err = s.hasher.hash(ctx, asked.NewPassword)
	}
	if err != nil {
		return api.Session{}, err
	}
	session := api.Session{Account: accountOf(c.Player), Device: deviceKey(secrets)}
	return session, s.writeIfStill(ctx, c.ID, old, func(tx store.Tx) error {
		return errors.Join(tx.SaveSecrets(ctx, c.ID, secrets), endLogins(ctx, tx, c.ID, c.Login))
	})
}

func (s *Service) replaceCode(ctx context.Context, c call.Caller, asked api.Proof) (api.Session, error) {
	old, err := s.confirm(ctx, c, asked.Password)
	if err != nil {
		return api.Session{}, err
	}
	session := api.Session{Account: accountOf(c.Player), Device: deviceKey(old), Recovery: newCode()}
	return session, s.writeIfStill(ctx, c.ID, old, func(tx store.Tx) error {
		return tx.SaveSecrets(ctx, c.ID, store.Secrets{Password: old.Password, Recovery: codeDigest(session.Recovery)})
	})
}

// recover counts only wrong codes. A code cannot be guessed, so the right one may always pass.
func (s *Service) recover(ctx context.Context, c call.Caller, asked api.Recovery) (session api.Session, err error) {
	player, old, err := s.lookUp(ctx, asked.Name)
	switch right := same(codeDigest(asked.Code), old.Recovery); {
	case err != nil:
		return session, err
	case !right && s.limits.guessCode(guesser{name: nameKey(asked.Name), from: c.Address}):
		return session, api.ErrWrongCode
	case !right || !s.limits.recovered.Allow(player.ID):
		return session, api.ErrTooFast
	}
	code := newCode()
	secrets := store.Secrets{Recovery: codeDigest(code)}
	if secrets.Password, err = s.hasher.hash(ctx, asked.Password); err != nil {
		return session, err
	}
	err = s.writeIfStill(ctx, player.ID, old, func(tx store.Tx) error {
		err := errors.Join(tx.SaveSecrets(ctx, player.ID, secrets), endLogins(ctx, tx, player.ID, 0))
		if err == nil {
			session, err = addLogin(ctx, tx, player, secrets)
		}
		return err
	})
	if session.Recovery = code; errors.Is(err, api.ErrWrongPassword) {
		err = api.ErrWrongCode // another call has just spent it
	}
	return session, err
}

// BeforeDeleting has leave called while a player's rows are still there. Call it before serving.
func (s *Service) BeforeDeleting(leave func(context.Context, store.PlayerID)) {
	s.leaving = append(s.leaving, leave)
}

func (s *Service) delete(ctx context.Context, c call.Caller, asked api.Proof) (api.None, error) {
	secrets, err := s.confirm(ctx, c, asked.Password)
	if err != nil {
		return api.None{}, err
	}
	for _, leave := range s.leaving {
		leave(ctx, c.ID)
	}
	return api.None{}, s.writeIfStill(ctx, c.ID, secrets, func(tx store.Tx) error {
		return errors.Join(tx.DeletePlayer(ctx, c.ID), note(ctx, tx, Deleted, c.ID, 0))
	})
}

func signedOutIfGone(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return api.ErrSignedOut
	}
	return err
}
