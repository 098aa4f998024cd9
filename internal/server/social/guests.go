package social

import (
	"context"
	"errors"

	"gamebox/internal/api"
	"gamebox/internal/protocol"
	"gamebox/internal/server/account"
	"gamebox/internal/server/store"
)

const guestChatSetting, closed = "guest-chat", "closed"

// SetGuestChat lets guests speak in the lobby, or else stops them and deletes what they have said.
// It is the owner's remedy, since a guest cannot be muted. Running servers notice by themselves.
func SetGuestChat(ctx context.Context, db *store.DB, open bool) error {
	return db.Write(ctx, func(tx store.Tx) error {
		if open {
			return tx.SaveSetting(ctx, guestChatSetting, "open")
		}
		return errors.Join(tx.SaveSetting(ctx, guestChatSetting, closed), tx.DropGuestLines(ctx))
	})
}

func (s *Service) guestsMaySpeak(ctx context.Context) error {
	state, err := s.DB.Setting(ctx, guestChatSetting)
	if state == closed {
		return api.ErrGuestsSilent
	}
	return err
}

// guestName takes a nickname that could be an account's name, so that it can hold no false mark, but is not one.
func (s *Service) guestName(ctx context.Context, nick string) (string, error) {
	name, key, err := account.ParseName(protocol.Clean(nick, protocol.MaxNickRunes))
	if err != nil {
		return "", api.ErrBadNick
	}
	if _, err = s.DB.PlayerByKey(ctx, key); errors.Is(err, store.ErrNotFound) {
		return name, nil
	} else if err == nil {
		err = api.ErrNickTaken
	}
	return "", err
}
