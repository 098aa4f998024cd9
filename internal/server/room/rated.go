package room

import (
	"slices"
	"time"

	"gamebox/internal/protocol"
)

// A game may play on for a little after a forfeit, as while a shell lands.
const settleTime = 20 * time.Second

// rated reports whether the match under way is rated, or else whether the next would be.
func (r *room) rated() bool {
	if r.playing() {
		return r.record.Rated
	}
	if !r.game.Rates(r.mode()) || r.levels != nil || r.settings.Casual || slices.ContainsFunc(r.seats, isBot) {
		return false
	}
	rivals := 0
	for _, m := range r.members {
		if seats := r.seatCount(m); seats > 1 || seats == 1 && !m.Registered {
			return false
		} else if seats == 1 {
			rivals++
		}
	}
	return rivals == 2
}

// isRival reports whether a member has a seat in a rated match that is under way.
func (r *room) isRival(m *member) bool { return r.playing() && r.record.Rated && r.seatCount(m) > 0 }

// contested reports whether neither rival has resigned or left the rated match that is under way.
func (r *room) contested() bool {
	rivals := 0
	for _, m := range r.members {
		if r.isRival(m) && !m.conceded {
			rivals++
		}
	}
	return rivals == 2
}

// concede forfeits a rival's seat in the match, and keeps it for a rematch.
func (r *room) concede(m *member) {
	if !m.conceded {
		m.conceded = true
		r.referee.Forfeit(r.matchSeatsOf(m)[0])
		r.announce(protocol.Resigned, m)
	}
}

// askAgainIfRated sees that nobody is taken into a rated match without knowing it.
func (r *room) askAgainIfRated() {
	for _, m := range r.members {
		if m.Ready && !m.knowsRated && r.seatCount(m) > 0 && r.rated() {
			m.Ready = false
			r.change()
		}
	}
}

// settle plays out the forfeits of a rated match whose room is closing, so that leaving escapes no loss.
func (r *room) settle(reason protocol.Reason) {
	if r.playing() && r.record.Rated && reason != protocol.RoomFailed && !r.contested() {
		if r.paused {
			r.paused = false
			r.restart(r.hub.now())
		}
		r.referee.Advance(r.hub.now() + Countdown + settleTime)
		r.report()
	}
}
