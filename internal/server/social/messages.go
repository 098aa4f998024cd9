package social

import (
	"context"
	"errors"
	"time"
	"unicode/utf8"

	"gamebox/internal/api"
	"gamebox/internal/protocol"
	"gamebox/internal/server/call"
	"gamebox/internal/server/store"
)

func (s *Service) serveChat() {
	call.Handle(s.Mux, api.Lobby, s.readLobby)
	call.Handle(s.Mux, api.SayInLobby, s.sayInLobby)
	call.Handle(s.Mux, api.Messages, s.readMessages)
	call.Handle(s.Mux, api.SendMessage, s.sendMessage)
	call.Handle(s.Mux, api.MarkRead, s.markRead)
}

// newLine checks what somebody wants to say.
func newLine(from store.Player, text string) (store.Line, error) {
	text = protocol.Clean(text, api.MaxMessageRunes+2) // still too long, if it was, with a last space trimmed
	switch {
	case from.Muted:
		return store.Line{}, api.ErrMuted
	case text == "" || utf8.RuneCountInString(text) > api.MaxMessageRunes:
		return store.Line{}, api.ErrBadMessage
	}
	return store.Line{From: from, Text: text, Created: time.Now().UnixMilli()}, nil
}

func shown(l store.Line, to string) api.Line {
	return api.Line{ID: l.ID, From: PersonOf(l.From), To: to, Text: l.Text, At: time.UnixMilli(l.Created).Unix()}
}

// friendNamed refuses anyone but a friend. A block ends a friendship, so it needs no check of its own.
func (s *Service) friendNamed(ctx context.Context, id store.PlayerID, name string) (store.Player, error) {
	friend, err := s.Accounts.Find(ctx, name)
	if err != nil {
		return friend, err
	}
	ties, err := s.DB.Ties(ctx, store.Pair{id, friend.ID})
	if err == nil && !ties.Friends {
		err = api.ErrNotFriends
	}
	return friend, err
}

func (s *Service) readMessages(ctx context.Context, c call.Caller, named api.Named) (api.Lines, error) {
	friend, err := s.friendNamed(ctx, c.ID, named.Name)
	if err != nil {
		return api.Lines{}, err
	}
	lines, err := s.conversation(ctx, c.Player, friend)
	return api.Lines{Lines: lines}, err
}

func (s *Service) conversation(ctx context.Context, a, b store.Player) ([]api.Line, error) {
	stored, err := s.DB.Messages(ctx, store.Pair{a.ID, b.ID})
	lines, to := make([]api.Line, len(stored)), map[store.PlayerID]string{a.ID: b.Name, b.ID: a.Name}
	for i, l := range stored {
		lines[i] = shown(l, to[l.From.ID])
	}
	return lines, err
}

func (s *Service) sendMessage(ctx context.Context, c call.Caller, m api.Message) (api.Line, error) {
	line, err := newLine(c.Player, m.Text)
	if err != nil {
		return api.Line{}, err
	}
	if !s.limits.messages.Allow(c.ID) {
		return api.Line{}, api.ErrChatTooFast
	}
	friend, err := s.Accounts.Find(ctx, m.Name)
	if err != nil {
		return api.Line{}, err
	}
	pair := store.Pair{c.ID, friend.ID}
	err = s.DB.Write(ctx, func(tx store.Tx) (err error) {
		var unread int
		switch line.ID, unread, err = tx.AddMessage(ctx, pair, line); {
		case errors.Is(err, store.ErrNotFound):
			return api.ErrNotFriends
		case err != nil:
			return err
		case unread > api.MaxUnread:
			return api.ErrUnreadFull
		}
		return tx.PruneMessages(ctx, pair, api.KeptMessages)
	})
	if err != nil {
		return api.Line{}, err
	}
	sent := shown(line, friend.Name)
	s.Push(api.Messaged.Of(sent), pair[:]...)
	return sent, nil
}

func (s *Service) markRead(ctx context.Context, c call.Caller, r api.Reading) (none api.None, err error) {
	if !s.limits.changing.Allow(c.ID) {
		return none, api.ErrTooFast
	}
	friend, err := s.friendNamed(ctx, c.ID, r.Name)
	if err != nil {
		return none, err
	}
	pair := store.Pair{c.ID, friend.ID}
	err = s.DB.Write(ctx, func(tx store.Tx) error {
		return errors.Join(tx.MarkRead(ctx, pair, r.Through), tx.PruneMessages(ctx, pair, api.KeptMessages))
	})
	if err == nil {
		s.Push(api.CircleChanged.Of(api.None{}), c.ID)
	}
	return none, err
}

// download is a player's part of the data that they can download. It does not say who blocks them.
type download struct {
	api.Circle
	Messages []api.Line `json:"messages"`
	Lobby    []api.Line `json:"lobby"`
}

func (s *Service) export(ctx context.Context, id store.PlayerID) (any, error) {
	player, errPlayer := s.DB.Player(ctx, id)
	circle, errCircle := s.circle(ctx, id)
	friends, errFriends := s.DB.Friends(ctx, id)
	said, errLobby := s.DB.LobbyLines(ctx, time.Time{})
	d := download{Circle: circle, Messages: []api.Line{}, Lobby: []api.Line{}}
	for _, friend := range friends {
		lines, err := s.conversation(ctx, player, friend.Player)
		if err != nil {
			return nil, err
		}
		d.Messages = append(d.Messages, lines...)
	}
	for _, l := range said {
		if l.From.ID == id {
			d.Lobby = append(d.Lobby, shown(l, ""))
		}
	}
	return d, errors.Join(errPlayer, errCircle, errFriends, errLobby)
}
