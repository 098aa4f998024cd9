package social

import (
	"context"
	"encoding/json"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/server/account"
	"gamebox/internal/server/bus"
	"gamebox/internal/server/call"
	"gamebox/internal/server/store"
)

const lobbyLines bus.Topic[lobbyLine] = "social.lobby"

type lobbyLine struct {
	From  store.Player
	Frame json.RawMessage
}

// lobby is the chat that anyone may open. It is under the service's lock.
type lobby struct {
	listeners map[*window]bool
	speakers  []store.Player // of the lines in its history
	stale     bool           // some of those lines are gone, or have another name on them
}

// listen puts a window in the lobby or takes it out, as its attention says. The lock is held.
func (s *Service) listen(w *window) {
	was, is := s.lobby.listeners[w], w.attention.Lobby
	if was || is {
		s.lobbyDue.ring()
	}
	if !is {
		delete(s.lobby.listeners, w)
	} else if !was {
		s.lobby.listeners[w] = true
		w.conn.Send(api.LobbyChanged.Of(api.None{}))
	}
}

func (s *Service) readLobby(ctx context.Context, c call.Caller, _ api.None) (api.Lines, error) {
	stored, err := s.DB.LobbyLines(ctx, time.Now().Add(-lobbyLife))
	lines := make([]api.Line, 0, len(stored))
	for _, l := range stored {
		if !s.Blocked(c.ID, l.From.ID) {
			lines = append(lines, shown(l, ""))
		}
	}
	return api.Lines{Lines: lines}, err
}

func (s *Service) sayInLobby(ctx context.Context, c call.Caller, saying api.Saying) (api.Line, error) {
	line, err := newLine(c.Player, saying.Text)
	who, guest := speaker{player: c.ID}, c.ID == 0
	if guest && err == nil {
		err = s.guestsMaySpeak(ctx)
	}
	if guest && err == nil {
		line.From.Name, err = s.guestName(ctx, saying.Nick)
		who.address, who.nick = c.Address, line.From.Name
	}
	if err != nil {
		return api.Line{}, err
	}
	if l := &s.limits; !l.lines.Allow(who) || guest && !l.guestLines.Allow(c.Address) || !l.allLines.Allow(guest) {
		return api.Line{}, api.ErrChatTooFast
	}
	err = s.DB.Write(ctx, func(tx store.Tx) (err error) {
		line.ID, err = tx.AddLobbyLine(ctx, line, api.LobbyHistory)
		return err
	})
	if err != nil {
		return api.Line{}, err
	}
	said := shown(line, "")
	lobbyLines.Publish(s.Bus, lobbyLine{line.From, json.RawMessage(api.LobbyLine.Of(said))})
	return said, nil
}

func (s *Service) deliverToLobby(line lobbyLine) {
	s.mu.Lock()
	speakers := append(s.lobby.speakers, line.From)
	s.lobby.speakers = speakers[max(len(speakers)-api.LobbyHistory, 0):]
	audience := s.audience()
	s.mu.Unlock()
	for _, l := range audience {
		if !s.Blocked(line.From.ID, l.player.ID) {
			l.conn.Send(line.Frame)
		}
	}
}

func (s *Service) recallSpeakers(ctx context.Context) error {
	lines, err := s.DB.LobbyLines(ctx, time.Time{})
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, l := range lines {
		s.lobby.speakers = append(s.lobby.speakers, l.From)
	}
	return err
}

// speakerChanged has everyone read the lobby afresh only if they must, which is seldom. The lock is held.
func (s *Service) speakerChanged(change account.Change) {
	now := change.Player // a deleted one has no name
	for i, was := range s.lobby.speakers {
		if was.ID == now.ID && (was.Name != now.Name || was.Banned != now.Banned) {
			s.lobby.speakers[i], s.lobby.stale = now, true
			s.lobbyDue.ring()
		}
	}
}

func (s *Service) expireLobby(ctx context.Context) {
	s.report(ctx, "delete old chat", s.DB.Write(ctx, func(tx store.Tx) error {
		return tx.ExpireLobbyLines(ctx, time.Now().Add(-lobbyLife))
	}))
}
