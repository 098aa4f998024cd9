package account

import (
	"context"
	"crypto/rand"
	"errors"
	mathrand "math/rand/v2"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/server/call"
	"gamebox/internal/server/store"
)

const (
	// A login ends this long after its last use, give or take renewEvery.
	loginLife  = 90 * 24 * time.Hour
	renewEvery = 24 * time.Hour

	// Expired logins are ended a few at a time, so that no other write waits long.
	sweepInterval, sweptAtOnce = time.Minute, 200

	registrationSetting, closed = "registration", "closed"
)

func (s *Service) register(ctx context.Context, c call.Caller, asked api.Credentials) (api.Session, error) {
	name, key, err := ParseName(asked.Name)
	if err == nil {
		err = mayRegister(ctx, s.DB.Queries, key)
	}
	if err != nil {
		return api.Session{}, err
	}
	if !s.limits.registering.Allow(c.Address) {
		return api.Session{}, api.ErrTooFast
	}
	code := newCode()
	secrets := store.Secrets{Recovery: codeDigest(code)}
	if secrets.Password, err = s.hasher.hash(ctx, asked.Password); err != nil {
		s.limits.registering.Refund(c.Address)
		return api.Session{}, err
	}
	var session api.Session
	err = s.DB.Write(ctx, func(tx store.Tx) (err error) {
		if err := mayRegister(ctx, tx.Queries, key); err != nil {
			return err
		}
		player := store.Player{Name: name, Avatar: mathrand.IntN(api.Avatars)}
		if player.ID, err = tx.AddPlayer(ctx, player, key, secrets); err == nil {
			session, err = addLogin(ctx, tx, player, secrets)
		}
		return err
	})
	session.Recovery = code
	return session, err
}

func mayRegister(ctx context.Context, q store.Queries, key string) error {
	if state, err := q.Setting(ctx, registrationSetting); err != nil {
		return err
	} else if state == closed {
		return api.ErrClosed
	}
	return checkFree(ctx, q, key, 0)
}

// checkFree refuses a name's key if anyone has it but one player.
func checkFree(ctx context.Context, q store.Queries, key string, owner store.PlayerID) error {
	switch holder, err := q.PlayerByKey(ctx, key); {
	case errors.Is(err, store.ErrNotFound):
		return nil
	case err == nil && holder.ID != owner:
		return api.ErrNameTaken
	default:
		return err
	}
}

func (s *Service) login(ctx context.Context, c call.Caller, asked api.Credentials) (session api.Session, err error) {
	player, secrets, err := s.lookUp(ctx, asked.Name)
	if err != nil {
		return session, err
	}
	g := guesser{name: nameKey(asked.Name), from: c.Address}
	if player.ID != 0 && same(asked.Device, deviceKey(secrets)) {
		g.from, g.trusted = asked.Device, true
	}
	if err := s.checkPassword(ctx, g, player.ID, asked.Password, secrets); err != nil {
		return session, err
	}
	err = s.writeIfStill(ctx, player.ID, secrets, func(tx store.Tx) (err error) {
		session, err = addLogin(ctx, tx, player, secrets)
		return err
	})
	return session, err
}

// lookUp gives a name that nobody has the zero player, whose secrets match nothing.
func (s *Service) lookUp(ctx context.Context, name string) (player store.Player, secrets store.Secrets, err error) {
	if player, err = s.Find(ctx, name); err == nil {
		secrets, err = s.DB.Secrets(ctx, player.ID)
	}
	if errors.Is(err, api.ErrNoSuchPlayer) || errors.Is(err, store.ErrNotFound) {
		return store.Player{}, store.Secrets{}, nil
	}
	return player, secrets, err
}

func (s *Service) checkPassword(
	ctx context.Context, g guesser, id store.PlayerID, password string, secrets store.Secrets,
) error {
	allowed, queued := s.limits.guess(ctx, g)
	if !allowed {
		return api.ErrTooFast
	}
	switch right, err := s.hasher.matches(ctx, password, secrets.Password); {
	case err != nil:
		return err
	case !right && queued:
		return api.ErrTooFast
	case !right:
		return api.ErrWrongPassword
	case !queued:
		s.limits.forgive(g)
	}
	if !s.limits.own.Allow(id) {
		return api.ErrTooFast
	}
	return nil
}

// writeIfStill writes, unless the secrets that were checked have changed meanwhile, and tells of its changes.
func (s *Service) writeIfStill(
	ctx context.Context, id store.PlayerID, checked store.Secrets, do func(store.Tx) error,
) error {
	return s.write(ctx, func(tx store.Tx) error {
		now, err := tx.Secrets(ctx, id)
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
		if now != checked {
			return api.ErrWrongPassword
		}
		return do(tx)
	})
}

func (s *Service) write(ctx context.Context, do func(store.Tx) error) error {
	defer s.Tell(ctx)
	return s.DB.Write(ctx, do)
}

func addLogin(ctx context.Context, tx store.Tx, player store.Player, secrets store.Secrets) (api.Session, error) {
	if player.Banned {
		return api.Session{}, api.ErrBanned
	}
	session := api.Session{Account: accountOf(player), Token: rand.Text(), Device: deviceKey(secrets)}
	ended, err := tx.AddLogin(ctx, player.ID, digest(session.Token), time.Now().Add(loginLife))
	return session, errors.Join(err, noteEnded(ctx, tx, player.ID, ended))
}

// renew keeps a login alive while it is used. Failing to is no reason to refuse the call.
func (s *Service) renew(ctx context.Context, login store.LoginID, expires time.Time) {
	if time.Until(expires) > loginLife-renewEvery {
		return
	}
	err := s.DB.Write(ctx, func(tx store.Tx) error { return tx.RenewLogin(ctx, login, time.Now().Add(loginLife)) })
	if err != nil && ctx.Err() == nil {
		s.Log.Error("cannot renew a login", "error", err)
	}
}

// EndExpired closes the connections of expired logins, whose tokens are refused already, and forgets them.
func (s *Service) EndExpired(ctx context.Context) error {
	expired, err := s.DB.ExpiredLogins(ctx, sweptAtOnce)
	if err != nil || len(expired) == 0 {
		return err
	}
	return s.write(ctx, func(tx store.Tx) (err error) {
		for _, p := range expired {
			err = errors.Join(err, endLogin(ctx, tx, p))
		}
		return err
	})
}

// endLogin ends the login by which a player was found.
func endLogin(ctx context.Context, tx store.Tx, p store.Player) error {
	return errors.Join(tx.EndLogin(ctx, p.Login), note(ctx, tx, LoggedOut, p.ID, p.Login))
}

// endLogins ends all of a player's logins but one, which may be zero.
func endLogins(ctx context.Context, tx store.Tx, id store.PlayerID, kept store.LoginID) error {
	ended, err := tx.EndLogins(ctx, id, kept)
	return errors.Join(err, noteEnded(ctx, tx, id, ended))
}

func noteEnded(ctx context.Context, tx store.Tx, id store.PlayerID, ended []store.LoginID) (err error) {
	for _, login := range ended {
		err = errors.Join(err, note(ctx, tx, LoggedOut, id, login))
	}
	return err
}
