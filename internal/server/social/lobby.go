package social

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/server/account"
	"gamebox/internal/server/call"
	"gamebox/internal/server/store"
)

type lobbyLine struct {
	From  store.Player
	Frame json.RawMessage
}

// lobby is the chat that anyone may open. It is under the service's lock.
type lobby struct {
	listeners map[*window]bool
	guests    map[store.PlayerID]*window // among them
	lastGuest store.PlayerID
	speakers  []store.Player // of the lines in its history, at least
	stale     bool           // some of those lines are gone, or have another name on them
}

// listen puts a window in the lobby or takes it out, as its attention says. The lock is held.
func (s *Service) listen(w *window) {
	was, is := s.lobby.listeners[w], w.attention.Lobby
	if was || is {
		s.lobbyDue.ring()
		s.noteMove(cmp.Or(w.guest, w.player.ID))
	}
	if delete(s.lobby.guests, w.guest); is && w.guest != 0 {
		s.lobby.guests[w.guest] = w
	}
	if !is {
		delete(s.lobby.listeners, w)
	} else if !was {
		s.lobby.listeners[w] = true
		w.conn.Send(api.LobbyChanged.Of(api.None{}))
	}
}

// readLobby asks the database for blocks, since one just made on another node is the likely reason to read.
func (s *Service) readLobby(ctx context.Context, c call.Caller, _ api.None) (api.Lines, error) {
	stored, err := s.DB.LobbyLines(ctx, time.Now().Add(-lobbyLife))
	hidden, failure := s.DB.ApartFrom(ctx, c.ID)
	lines := make([]api.Line, 0, len(stored))
	for _, l := range stored {
		if !slices.Contains(hidden, l.From.ID) {
			lines = append(lines, shown(l, ""))
		}
	}
	return api.Lines{Lines: lines}, errors.Join(err, failure)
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
	if !s.limits.speak(who) {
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
	told := lobbyLine{line.From, json.RawMessage(api.LobbyLine.Of(said))}
	s.mu.Lock()
	s.post(news{Line: &told})
	s.mu.Unlock()
	s.deliverToLobby(told)
	return said, nil
}

func (s *Service) deliverToLobby(line lobbyLine) {
	s.mu.Lock()
	s.lobby.heard(line.From)
	audience := s.audience()
	s.mu.Unlock()
	for _, l := range audience {
		if !s.Blocked(line.From.ID, l.player) {
			l.conn.Send(line.Frame)
		}
	}
}

func (s *Service) recallSpeakers(ctx context.Context) error {
	lines, err := s.DB.LobbyLines(ctx, time.Time{})
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, l := range lines {
		s.lobby.heard(l.From)
	}
	return err
}

// heard keeps the latest speakers, each once.
func (l *lobby) heard(speaker store.Player) {
	speakers := slices.DeleteFunc(l.speakers, func(p store.Player) bool { return p.ID == speaker.ID })
	speakers = append(speakers, speaker)
	l.speakers = speakers[max(len(speakers)-api.LobbyHistory, 0):]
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
