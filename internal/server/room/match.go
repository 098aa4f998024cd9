package room

import (
	"crypto/rand"
	mathrand "math/rand/v2"
	"slices"
	"time"

	"gamebox/internal/netcode"
	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

const (
	// Tick 0 comes this long after the match is sent, so that everyone has it in time.
	startLead = 500 * time.Millisecond

	minTimeBetweenStarts = time.Second
)

// allReady reports whether there are enough players, and every person among them is ready.
// In a room of bots alone, the host's word starts the match.
func (r *room) allReady() bool {
	taken, people := 0, 0
	for _, seat := range r.seats {
		if !seat.Empty() {
			taken++
		}
	}
	for _, m := range r.members {
		if r.seatCount(m) > 0 {
			if people++; !m.Ready || m.stranded {
				return false
			}
		}
	}
	present := slices.ContainsFunc(r.members, func(m *member) bool { return !m.Away })
	return taken >= r.mode().MinSeats && (people > 0 || r.host.Ready) && present && !r.reading
}

func (r *room) startMatch(now time.Duration) {
	r.unready()
	r.change()
	r.matches++
	r.record, r.changes = Match{ID: rand.Text(), Rated: r.rated()}, nil
	r.unrecorded, r.resultWaits, r.keeping.reshaped = false, false, true
	r.nextMatch = now + minTimeBetweenStarts
	setup, err := r.game.Setup(sim.Options{
		Mode: r.settings.Mode, Difficulty: r.settings.Difficulty, Seed: mathrand.Uint64(),
		Seats: r.packSeats(len(r.seats)), Levels: r.levels, Stage: r.settings.Stage,
	})
	if err == nil {
		r.referee, err = netcode.NewReferee(r.game, setup, r.matches, now+startLead)
	}
	if err != nil {
		r.broadcast((*protocol.Refusal)(badSetup(err)))
		return
	}
	for i, seat := range r.seats {
		if seat.Bot {
			r.referee.GiveToBot(i, seat.Skill)
		}
	}
	for _, m := range r.members {
		// The pings come more often from here on, so silence is counted afresh.
		m.heard, m.awaySince, m.conceded = now, now, false
		for _, seat := range r.matchSeatsOf(m) {
			if r.giveSeat(seat, m); m.Away {
				r.mind(seat)
			}
		}
	}
	r.showMatch(now)
}

// showMatch sends the room and its match in one frame, so that nobody has the new seats with the old match.
func (r *room) showMatch(now time.Duration) {
	r.publish(now)
	for _, m := range r.members {
		if m.out != nil {
			r.referee.Watch(m.out)
		}
	}
	r.flush()
}

func (r *room) giveSeat(seat int, m *member) {
	r.referee.GiveToHuman(seat, m.Nick)
	r.record.Accounts[seat] = m.player.Account
}

// stop is the host ending a match for everyone, or a rival resigning a rated one.
func (r *room) stop(m *member) error {
	switch {
	case r.isRival(m):
		r.concede(m)
	case m != r.host:
		return refuse(protocol.NotHost)
	case !r.playing():
	case r.record.Rated:
		return refuse(protocol.MatchIsRated)
	default:
		r.referee.Stop()
		r.finishMatch()
		r.announce(protocol.Stopped, m)
	}
	r.change()
	return nil
}

// finishMatch sets the room up for a rematch: from the stage reached, unless the match was won.
func (r *room) finishMatch() {
	r.report()
	if r.referee.Replay().Result.Outcome(0) != sim.Won && r.referee.Stage != r.settings.Stage {
		r.settings.Stage, r.stageChanged = r.referee.Stage, true
	}
	// A link can be dead for some seconds before anyone knows, so only a later pong shows that the end arrived.
	for _, m := range r.members {
		m.missedEnd = true
	}
	r.finished, r.finishedAt, r.referee = r.referee, r.hub.now(), nil
	r.paused = false
	r.freeUnwantedSeats()
	r.seatMembers()
	r.change()
}

func (r *room) press(m *member, press *protocol.Press, now time.Duration) {
	switch {
	case !r.playing() || r.paused:
	case press.Seat < len(r.seats) && r.seats[press.Seat].Member == m.ID:
		r.inputs++
		r.referee.Press(m.out, press, now)
	default:
		r.referee.Decline(m.out, press)
	}
}
