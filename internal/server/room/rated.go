package room

import (
	"context"
	"crypto/rand"
	"slices"
	"time"

	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

const (
	// A game may play on for a little after a forfeit, as while a shell lands.
	settleTime = 20 * time.Second

	recordTries, recordRetryDelay = 3, time.Second
)

// rated reports whether the match under way is rated, or else whether the next would be.
func (r *room) rated() bool {
	if r.playing() {
		return r.record.Rated
	}
	if !r.mode().Rivals() || r.levels != nil || r.settings.Casual || slices.ContainsFunc(r.seats, isBot) {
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
	return rivals == 2 && r.mode().MinSeats == 2
}

// isRival reports whether a member has a seat in a rated match that is under way.
func (r *room) isRival(m *member) bool { return r.playing() && r.record.Rated && r.seatCount(m) > 0 }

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
	if r.playing() && r.record.Rated && reason != protocol.RoomFailed {
		r.referee.Advance(r.hub.now() + settleTime)
		r.report()
	}
}

// report has the club record the match, if it was played to its end with an account in it.
func (r *room) report() {
	match, number := r.record, r.matches
	match.ID, match.Replay = rand.Text(), r.referee.Replay()
	if match.Accounts == [sim.MaxSeats]int64{} || match.Replay.Result.Outcome(0) == sim.Unfinished {
		return
	}
	r.hub.workers.Go(func() {
		changes := r.hub.record(match)
		if len(changes) == 0 {
			return
		}
		r.do(func() {
			if r.matches == number {
				r.changes = changes
				r.change()
			}
		})
		for _, change := range changes {
			r.hub.Recheck(match.Accounts[change.Seat])
		}
	})
}

func (h *Hub) record(match Match) []protocol.RatingChange {
	for try := 1; ; try++ {
		ctx, cancel := context.WithTimeout(context.Background(), clubTimeout)
		changes, err := h.club.Record(ctx, match)
		if cancel(); err == nil {
			return changes
		}
		if try == recordTries {
			h.log.Error("a match could not be recorded", "game", match.Replay.Setup.Game, "error", err)
			return nil
		}
		time.Sleep(recordRetryDelay)
	}
}
