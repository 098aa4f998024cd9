package room

import (
	"slices"
	"time"

	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

const (
	matchPingInterval = time.Second
	lobbyPingInterval = 2 * time.Second

	// A member is away once they have been silent for a ping's interval and this much more.
	silenceGrace = 2 * time.Second

	// SeatKept is how long an absent member keeps their seat, and their place as host.
	SeatKept = 2 * time.Minute

	// RoomKept is how long a room outlasts its last connection: long enough to send a link from another app.
	RoomKept = 15 * time.Minute

	minderSkill = sim.Normal

	// A ping that moves by less than this, and by less than a tenth, is not worth telling the room.
	pingNoiseMillis = 3
)

func (r *room) pingInterval() time.Duration {
	if r.playing() {
		return matchPingInterval
	}
	return lobbyPingInterval
}

func (r *room) ping(m *member, now time.Duration) {
	if m.out != nil && m.pinger.Ping(m.out, now, r.pingInterval()) {
		m.out.Flush()
	}
	millis := int((m.pinger.RoundTrip + time.Millisecond - 1) / time.Millisecond)
	if sim.Abs(millis-m.PingMillis) >= max(pingNoiseMillis, millis/10) || m.PingMillis == 0 && millis > 0 {
		m.PingMillis = millis
		r.refresh()
	}
}

// survey pings the members, and notices who has gone.
func (r *room) survey(now time.Duration) {
	r.surveyed = now
	// While nobody is kept waiting, nobody's time runs out.
	awaited := r.playing() || slices.ContainsFunc(r.members, func(m *member) bool { return !m.Away })
	for _, m := range slices.Clone(r.members) {
		r.ping(m, now)
		if m.client != nil {
			r.lastConnected = now
		}
		switch {
		case m.stranded:
			r.watchStranded(m, now)
		case !m.Away && now-m.heard > r.pingInterval()+silenceGrace:
			r.loseSightOf(m, now)
		case m.Away && (!awaited || r.paused || r.hub.cutOff()):
			m.awaySince = now
		case m.Away && r.isRival(m) && now-m.awaySince >= protocol.RatedSeatKept:
			r.concede(m)
		case m.Away && now-m.awaySince >= SeatKept:
			r.giveUpOn(m)
		}
	}
	if !slices.ContainsFunc(r.members, func(m *member) bool { return m.missedEnd }) {
		r.finished = nil
	}
	r.suggestSeekingAgain()
	r.noticeLateResult(now)
	if now-r.lastConnected >= RoomKept {
		r.close(0)
	}
}

// loseSightOf looks after the seats of a member who has dropped out or is not looking.
func (r *room) loseSightOf(m *member, now time.Duration) {
	if m.stranded = false; m.Away {
		return
	}
	m.Away, m.awaySince, m.wentAway = true, now, now
	if seats := r.matchSeatsOf(m); len(seats) > 0 {
		for _, seat := range seats {
			r.mind(seat)
		}
		if r.record.Rated {
			r.announce(protocol.Idles, m)
		} else {
			r.announce(protocol.WentAway, m)
		}
	}
	r.change()
}

func (r *room) mind(seat int) {
	if r.record.Rated {
		r.referee.Idle(seat)
	} else {
		r.referee.GiveToBot(seat, minderSkill)
	}
}

// hear notes that a member is there, and gives back their seats if they were away.
func (r *room) hear(m *member, now time.Duration) {
	if m.heard = now; !m.Away {
		return
	}
	m.Away = false
	if seats := r.matchSeatsOf(m); len(seats) > 0 {
		for _, seat := range seats {
			r.giveSeat(seat, m)
		}
		r.announce(protocol.CameBack, m)
	}
	r.seatMembers()
	r.change()
}

// giveUpOn frees what an absent member holds. One whose tab is only hidden may stay to watch.
func (r *room) giveUpOn(m *member) {
	if m.client == nil {
		r.expel(m, protocol.Left)
		return
	}
	if r.seatCount(m) > 0 {
		r.unseat(m)
		r.seatMembers()
		r.change()
	}
	if r.host == m && slices.ContainsFunc(r.members, func(other *member) bool { return !other.Away }) {
		r.passHost()
	}
}

// passHost picks the earliest to arrive, of those who are present if there are any.
func (r *room) passHost() {
	r.host = r.members[max(slices.IndexFunc(r.members, func(m *member) bool { return !m.Away }), 0)]
	r.announce(protocol.BecameHost, r.host)
	r.change()
}
