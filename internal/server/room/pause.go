package room

import (
	"slices"
	"time"
)

const (
	// Countdown is how long a match stands still before it goes on in a new epoch.
	Countdown = 3 * time.Second

	// A member whom the server itself has lost is waited for this long, once they could have come back.
	strandedGrace = 3 * time.Second

	// No bot stands in for a rival, whose client may have to give up on a frozen node more than once.
	rivalGrace = 30 * time.Second

	// A room that has not been stepped for this long was frozen, and nobody is to blame for their silence.
	frozenAfter = 2500 * time.Millisecond
)

// strand is disconnect for a member whose way between two nodes has broken. No bot takes their seat: the match waits.
func (r *room) strand(m *member) {
	r.detach(m)
	// When a node falls silent, its players may seem to be away a little before its lease runs out.
	m.heard = r.hub.now()
	m.stranded = !m.Away || m.wentAway > 0 && m.heard-m.wentAway < strandedGrace
	if r.awaitsPlayer() {
		r.paused = true
	}
	r.change()
}

func (r *room) awaitsPlayer() bool {
	return r.playing() &&
		slices.ContainsFunc(r.members, func(m *member) bool { return m.stranded && r.seatCount(m) > 0 })
}

// watchStranded gives up on a member who has had their chance. While the bus is down, they have had none.
// Nor has a rival until the other is back, so that an outage alone decides no rated match.
func (r *room) watchStranded(m *member, now time.Duration) {
	grace, blameless := strandedGrace, r.hub.cutOff()
	if r.isRival(m) && r.contested() {
		waits := func(other *member) bool { return r.isRival(other) && !other.Away && !other.stranded }
		grace, blameless = rivalGrace, blameless || !slices.ContainsFunc(r.members, waits)
	}
	if m.awaySince = now; blameless {
		m.heard = now
	} else if now-m.heard > grace {
		r.loseSightOf(m, now)
	}
}

// cutOff reports whether a member who comes back through another node would be turned away.
func (h *Hub) cutOff() bool { return h.cluster != nil && !h.cluster.bus.Up() }

// advance plays the match up to now, unless it waits for someone.
func (r *room) advance(now time.Duration) {
	if r.paused && !r.awaitsPlayer() {
		r.paused = false
		r.restart(now + Countdown)
		r.change()
		r.showMatch(now)
	}
	if !r.paused {
		if r.referee.Advance(now); r.referee.Ended() {
			r.finishMatch()
		}
	}
}

// noticeFreeze keeps a node that was frozen from playing the lost time without its players.
func (r *room) noticeFreeze(now time.Duration) {
	if r.stepped != 0 && now-r.stepped > frozenAfter {
		r.paused, r.keeping.doubted = r.playing(), true
		for _, m := range r.members {
			m.heard, m.awaySince = now, m.awaySince+now-r.stepped
		}
	}
	r.stepped = now
}

// restart has the match go on at a time, in a new epoch. That forgets all that was not confirmed.
func (r *room) restart(at time.Duration) {
	r.referee.Restart(at)
	for i, seat := range r.seats[:r.referee.Seats()] {
		player := slices.IndexFunc(r.members, func(m *member) bool { return m.ID == seat.Member })
		switch {
		case seat.Bot:
			r.referee.GiveToBot(i, seat.Skill)
		case player < 0 || r.members[player].conceded:
			if !r.referee.Forfeited(i) {
				r.referee.Forfeit(i)
			}
		case r.members[player].Away:
			r.mind(i)
		}
	}
}
