package loadtest

import (
	"time"

	"gamebox/internal/client/online"
	"gamebox/internal/netcode"
	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

const (
	// What has been asked of a room and has not happened is asked again after this long.
	askInterval = 500 * time.Millisecond

	// A bot that is catching up plays at most this many ticks in a turn.
	turnWorkTicks = 600

	// A light client's session runs at least this often, to notice a silent server.
	tendInterval = 2 * time.Second
)

// player is one seat's client.
type player struct {
	test  *test
	line  *line // the latest
	hands hands // of a light client

	tally   *tally
	meter   *meter  // shared with the other seat
	host    *player // nil for the host itself
	arrives time.Duration

	session *online.Session
	askAt   time.Duration
	seats   []int

	seated, lost, leaving bool

	match   *netcode.Predictor
	desyncs int // of this match, already in the tally

	bot    sim.Bot
	events sim.Events
}

// takeTurn is given a buffer to use for a frame.
func (p *player) takeTurn(due time.Duration, frame []byte) {
	if due >= p.hands.until || p.line.news.Load() {
		p.tend(due)
	} else if message := p.hands.next(due, p.test.Changes); message != nil {
		p.line.Send(protocol.Append(frame, message))
	}
}

// tend is a turn in which the session runs.
func (p *player) tend(due time.Duration) {
	p.hands.until = 0
	if p.session == nil {
		if due >= p.arrives && (p.host == nil || p.host.session != nil && p.host.session.InRoom()) {
			p.connect()
		}
		return
	}
	if p.lost {
		return
	}
	s := p.session
	p.line.news.Store(false)
	s.Update()
	p.seats = s.AppendOwnSeats(p.seats[:0])
	switch err := p.trouble(); {
	case err != nil && p.match == nil:
		p.test.fail(err)
		return
	case s.Status == online.Ended || p.seated && len(p.seats) == 0:
		p.lost = true
		return
	case s.Status == online.Connected && !s.Room.Playing && due >= p.askAt:
		p.arrange(due)
	}
	if p.seated = len(p.seats) > 0; p.seated && s.Match != nil {
		p.play(due)
	}
	s.Flush()
}

func (p *player) connect() {
	p.session = online.Connect(online.Config{Server: p.test.Server, Games: p.test.Games, Dial: p.dial})
}

// arrange takes the next step towards a match.
func (p *player) arrange(now time.Duration) {
	s := p.session
	switch {
	case s.Me == 0 && !s.Entering() && p.host == nil:
		s.Enter(protocol.Enter{Game: p.test.Game.ID, Nick: "Load"})
	case s.Me == 0 && !s.Entering():
		s.Enter(protocol.Enter{Code: p.host.session.Room.Code, Nick: "Load"})
	case s.IsHost() && s.Room.Mode != p.test.mode:
		settings := s.Room.Settings
		settings.Mode = p.test.mode
		s.Send(&protocol.Configure{Settings: settings})
		p.askAt = now + askInterval
	case s.Room.Mode == p.test.mode && len(s.Room.Members) == 2 && !s.Member(s.Me).Ready:
		s.Send(&protocol.Ready{Ready: true})
		p.askAt = now + askInterval
	}
}

func (p *player) play(due time.Duration) {
	s, seat := p.session, p.seats[0]
	if p.match != s.Match {
		if p.match == nil {
			p.test.playing.Add(1)
		}
		if p.host == nil && (p.match == nil || p.match.Match != s.Match.Match) {
			p.tally.matches++
		}
		p.match, p.desyncs, p.bot = s.Match, 0, nil
	}
	if p.test.Changes > 0 {
		p.change(seat, due)
	} else {
		p.think(seat)
	}
	p.tally.desyncs += p.match.Desyncs - p.desyncs
	if p.desyncs = p.match.Desyncs; p.test.measures(due) {
		p.tally.delayTicks = max(p.tally.delayTicks, s.Clock.DelayTicks())
		p.tally.rollbackTicks = max(p.tally.rollbackTicks, p.match.Rollback)
	}
}

func (p *player) think(seat int) {
	if p.bot == nil {
		p.bot = p.test.Game.NewBot(sim.Hard, seat, p.match.Setup().Seed)
	}
	p.events = p.events[:0]
	p.session.Advance([]netcode.OwnInput{{Seat: seat, Input: p.bot.Input(p.match.State)}}, turnWorkTicks, &p.events)
}

// change tells a light client's hands how the match stands, and gives them the turn.
func (p *player) change(seat int, due time.Duration) {
	s, h := p.session, &p.hands
	p.meter.mu.Lock()
	match, start := p.line.match, p.line.start
	p.meter.mu.Unlock()
	h.zero = p.test.now() - (s.Clock.ServerTime(s.Now()) - start)
	if due < h.zero || match != p.match.Match || p.match.Ended() ||
		s.Status != online.Connected || s.Room.Paused || s.Countdown() > 0 {
		return
	}
	h.zero -= time.Duration(s.Clock.DelayTicks()) * frameTime
	h.until, h.press.Match, h.press.Epoch, h.press.Seat = due+tendInterval, match, p.match.Epoch, seat
	if message := h.next(due, p.test.Changes); message != nil {
		s.Send(message)
	}
}

// leave takes a turn at leaving, and reports whether the player has gone.
func (p *player) leave() bool {
	s := p.session
	if s == nil {
		return true
	}
	switch s.Update(); {
	case s.Status == online.Ended, s.Status == online.Connecting, s.Listed:
		p.giveUp()
		return true
	case s.Status == online.Connected && !p.leaving:
		// The list shows that the server has read the farewell, which hanging up at once could lose.
		s.Leave()
		s.Send(&protocol.ListRooms{})
		p.leaving = true
	}
	s.Flush()
	return false
}

func (p *player) giveUp() {
	if p.session.Close(); p.lost || !p.leaving {
		p.tally.dropped++
	}
}
