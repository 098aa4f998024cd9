package netcode

import (
	"errors"
	"slices"
	"time"

	"gamebox/internal/protocol"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// A referee that is being rebuilt rests after this many ticks.
const rebuildSliceTicks = 240

// Rebuild plays a match that another referee began, as far as its log goes, and calls rest now and then.
// No seat has a bot yet, and Restart must come before Advance.
func Rebuild(game *sim.Game, sofar *replay.Replay, match, epoch int, rest func()) (*Referee, error) {
	r, err := NewReferee(game, sofar.Setup, match, 0)
	if err != nil {
		return nil, err
	}
	var cursor replay.Cursor
	for handovers := sofar.Handovers; ; {
		for ; len(handovers) > 0 && handovers[0].Tick <= cursor.Tick; handovers = handovers[1:] {
			r.recorder.Hand(handovers[0].Seat, handovers[0].Controller, handovers[0].Name)
		}
		if r.recorder.Done() {
			return nil, errors.New("the match is over before its log is")
		} else if cursor.Tick == sofar.Log.Ticks {
			break
		}
		copy(r.inputs[:], cursor.Next(&sofar.Log, r.Seats()))
		if r.play(); cursor.Tick%rebuildSliceTicks == 0 {
			rest()
		}
	}
	r.epoch = epoch
	r.Restart(0)
	return r, nil
}

// Epoch counts the times that the match has been restarted.
func (r *Referee) Epoch() int { return r.epoch }

// Restart begins a new epoch, whose first tick is the first that is not confirmed, at a time.
// Later inputs are forgotten, and so are the watchers: each must Watch again.
func (r *Referee) Restart(at time.Duration) {
	r.epoch, r.from = r.epoch+1, r.confirmed()
	r.start, r.tick, r.advanced = at-timeOf(r.from), r.from-1, r.from-1
	r.upcoming, r.watchers, r.bots.stale = upcoming{}, nil, true
}

// Forfeited reports whether a seat's forfeit has been confirmed.
func (r *Referee) Forfeited(seat int) bool {
	return slices.ContainsFunc(r.recorder.Log().Changes, func(c replay.Change) bool {
		return int(c.Seat) == seat && c.Input.Command.Kind == sim.Forfeit
	})
}

func timeOf(ticks int) time.Duration { return time.Duration(ticks) * time.Second / sim.TicksPerSecond }

// Resume takes up the same match after a lost connection or in a new epoch, keeping what is settled.
// It reports false if begin is of another match, or takes back a tick that is settled.
func (p *Predictor) Resume(begin *protocol.Begin) bool {
	if begin.Match != p.Match || begin.Replay.Setup.Seed != p.Setup().Seed || begin.Replay.Setup.Seats != p.Seats() {
		return false
	}
	log, settled := &begin.Replay.Log, p.settled.Tick
	sameEpoch := begin.Epoch == p.Epoch && begin.Start == p.start
	if sameEpoch && log.Ticks < p.Confirmed() || !sameEpoch && (p.Ended() || log.Ticks < settled ||
		!slices.Equal(log.Until(settled).Changes, p.record.Log.Until(settled).Changes)) {
		return false
	}
	ledger, err := NewLedger(begin)
	if err != nil {
		return false
	}
	if !sameEpoch && p.Unsettled() > 0 {
		p.State.CopyFrom(p.settledState())
		p.tick = settled
		p.fired.undo(settled)
	}
	p.Ledger, p.start, p.from = ledger, begin.Start, begin.From
	return true
}

// Countdown is how long it is, at the client's time now, until a match that was restarted goes on.
func (p *Predictor) Countdown(clock *Clock, now time.Duration) time.Duration {
	if p.Epoch == 0 || p.Ended() {
		return 0
	}
	return max(p.start+timeOf(p.from)-clock.ServerTime(now), 0)
}
