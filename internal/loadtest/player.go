package loadtest

import (
	"math/rand/v2"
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
)

// player is one seat's client.
type player struct {
	test    *test
	tally   *tally
	relays  *relays // shared with the other seat
	host    *player // nil for the host itself
	arrives time.Duration

	session *online.Session
	offset  time.Duration // from the session's clock to the test's
	sent    []sentPress   // not yet answered
	askAt   time.Duration
	seats   []int

	seated, lost, leaving bool

	match   *netcode.Predictor
	number  int // of the latest match, which is known before its predictor is
	start   time.Duration
	desyncs int // of this match, already in the tally

	bot    sim.Bot
	events sim.Events
	credit int // towards a light client's next change, in 60ths
	held   int // an index into directions
}

func (p *player) takeTurn(due time.Duration) {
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
	p.session = online.Connect(online.Config{
		Server: p.test.Server, Games: p.test.Games, Dial: p.dial, Observe: p.observe,
	})
	p.offset = p.test.now() - p.session.Now()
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

// A light client only moves. Firing at random would end its matches in moments.
var directions = [...]sim.Buttons{sim.Up, sim.Right, sim.Down, sim.Left}

func (p *player) change(seat int, due time.Duration) {
	s := p.session
	ticks := netcode.TicksIn(s.Clock.ServerTime(due-p.offset) - p.start)
	if ticks < 0 || s.Status != online.Connected || s.Room.Paused || s.Countdown() > 0 {
		return
	}
	if p.credit += p.test.Changes; p.credit >= sim.TicksPerSecond {
		p.credit -= sim.TicksPerSecond
		p.held = (p.held + 1 + rand.N(len(directions)-1)) % len(directions)
		p.match.Press(seat, int(ticks)+s.Clock.DelayTicks(), sim.Input{Held: sim.Held{Buttons: directions[p.held]}})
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
