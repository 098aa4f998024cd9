package netcode

import (
	"math"
	"slices"
	"time"

	"gamebox/internal/protocol"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// Referee runs a match on the server. It is not safe for concurrent use.
type Referee struct {
	// Stage is the number of the last stage to begin.
	Stage int

	game     *sim.Game
	setup    sim.Setup
	match    int
	epoch    int
	from     int // the epoch's first tick
	start    time.Duration
	recorder *replay.Recorder
	inputs   row // of the last confirmed tick
	upcoming upcoming
	events   sim.Events

	tick     int // the one under way by the clock, as of the last Advance or Press
	advanced int // tick, as of the last Advance
	ended    bool
	bots     bots
	watchers []*Outbox

	// Reused, since these are sent many times a second.
	accepted     protocol.Accepted
	confirmation protocol.Confirm
}

// NewReferee begins the given match of a room, with tick 0 at start.
func NewReferee(game *sim.Game, setup sim.Setup, match int, start time.Duration) (*Referee, error) {
	recorder, err := replay.Record(game, setup)
	if err != nil {
		return nil, err
	}
	return &Referee{
		Stage: setup.FirstStage, game: game, setup: setup, match: match, start: start, recorder: recorder, tick: -1,
	}, nil
}

// Ended reports whether the match is over, or was stopped.
func (r *Referee) Ended() bool { return r.ended }

// Replay is the match as far as it is confirmed.
func (r *Referee) Replay() *replay.Replay { return r.recorder.Replay() }

// Seats is how many seats the match has.
func (r *Referee) Seats() int { return r.setup.Seats }

func (r *Referee) confirmed() int { return r.recorder.Log().Ticks }

// Watch gives a client the match so far, and from then on all that happens in it. The caller flushes.
func (r *Referee) Watch(o *Outbox) {
	begin := protocol.Begin{Match: r.match, Epoch: r.epoch, From: r.from, Start: r.start, Replay: r.Replay()}
	for seat, changes := range r.upcoming {
		for _, c := range changes {
			begin.Accepted = append(begin.Accepted, protocol.Accepted{Seat: seat, Tick: c.tick, Input: c.input})
		}
	}
	o.Post(&begin)
	o.confirmed, o.flushedAt, o.trail = r.confirmed(), r.tick, 0
	if r.ended {
		o.Post(r.ending())
	} else if !slices.Contains(r.watchers, o) {
		r.watchers = append(r.watchers, o)
	}
}

// Unwatch stops telling a client.
func (r *Referee) Unwatch(o *Outbox) {
	r.watchers = slices.DeleteFunc(r.watchers, func(other *Outbox) bool { return other == o })
}

// Press places a client's input, for Relay to pass on. The caller has checked that the seat is the client's.
func (r *Referee) Press(from *Outbox, press *protocol.Press, now time.Duration) {
	if r.ended || press.Match != r.match || press.Epoch != r.epoch {
		return
	}
	if r.bots.count == 0 {
		r.tick = max(r.tick, r.tickAt(now))
	}
	tick := max(press.Tick, r.tick-deadlineTicks, r.upcoming.firstOpen(press.Seat, r.confirmed()))
	if tick > r.tick+maxAheadTicks || r.bots.seats[press.Seat] != nil {
		r.Decline(from, press)
		return
	}
	r.accept(press.Seat, tick, press.Input, from)
	// The sender predicted its own input rightly, unless it was moved.
	from.urgent = from.urgent || tick != press.Tick
}

// Decline answers a press that will not be played.
func (r *Referee) Decline(from *Outbox, press *protocol.Press) {
	if !r.ended && press.Match == r.match && press.Epoch == r.epoch {
		from.Post(&protocol.Declined{Seat: press.Seat})
	}
}

func (r *Referee) accept(seat, tick int, input sim.Input, from *Outbox) {
	r.upcoming[seat] = append(r.upcoming[seat], change{tick, input})
	r.bots.learn(tick)
	for _, o := range r.watchers {
		r.accepted = protocol.Accepted{Seat: seat, Tick: tick, Input: input, Yours: o == from}
		o.Post(&r.accepted)
		o.urgent = o.urgent || o != from
	}
}

// Relay sends the inputs that have been placed. Call it as soon as all that came together have been.
func (r *Referee) Relay() {
	for _, o := range r.watchers {
		if o.urgent {
			r.flush(o)
			// In a stream of inputs the next will trail this one, even if it comes just after a tick.
			if o.trail, o.trailGap = trailPackets, trailGapTicks; r.tick-o.relayedAt <= trailGapTicks {
				o.trailGap++
			}
			o.relayedAt = r.tick
		}
	}
}

func (r *Referee) flush(o *Outbox) {
	if o.confirmed < r.confirmed() {
		o.confirmed, r.confirmation.Ticks = r.confirmed(), r.confirmed()
		o.Post(&r.confirmation)
	}
	o.Flush()
	o.flushedAt, o.urgent = r.tick, false
}

// Advance brings the match up to a time: bots play, and ticks whose deadline has passed are confirmed.
func (r *Referee) Advance(now time.Duration) {
	for current := r.tickAt(now); !r.ended; {
		if r.confirmed() < r.tick-deadlineTicks {
			r.confirmTick()
		} else if r.tick < current {
			r.tick++
			r.playBots()
		} else {
			break
		}
	}
	r.advanced = r.tick
	r.Relay()
	for _, o := range r.watchers {
		if quiet := r.tick - o.flushedAt; quiet >= confirmEveryTicks || o.trail > 0 && quiet >= o.trailGap {
			r.flush(o)
			o.trail = max(o.trail-1, 0)
		}
	}
}

// Due is when Advance must next be called, unless the referee is told something sooner. Without bots that is only
// every few ticks: a busy server's time goes in fetching each match from memory, and not in playing it.
func (r *Referee) Due() time.Duration {
	if r.bots.count > 0 {
		return 0
	}
	tick := r.advanced + confirmEveryTicks
	for _, o := range r.watchers {
		switch {
		case o.urgent:
			return 0
		case o.trail > 0:
			tick = min(tick, o.flushedAt+o.trailGap)
		default:
			tick = min(tick, o.flushedAt+confirmEveryTicks)
		}
	}
	return r.start + timeOf(tick)
}

func (r *Referee) tickAt(now time.Duration) int { return int(math.Floor(TicksIn(now - r.start))) }

func (r *Referee) play() {
	r.events = r.events[:0]
	r.recorder.Step(r.inputs[:r.setup.Seats], &r.events)
	for _, event := range r.events {
		if event.Kind == sim.StageBegan {
			r.Stage = r.setup.FirstStage + event.Source
		}
	}
}

func (r *Referee) confirmTick() {
	r.upcoming.confirm(r.confirmed(), &r.inputs)
	if r.play(); r.recorder.Done() || len(r.recorder.Log().Changes) >= MaxChanges {
		r.Stop()
	} else if r.confirmed()%checkEveryTicks == 0 {
		check := protocol.Check{Ticks: r.confirmed(), Hash: r.recorder.State.Hash()}
		for _, o := range r.watchers {
			o.Post(&check)
			o.confirmed = check.Ticks
		}
	}
}

// Stop ends the match at the last confirmed tick.
func (r *Referee) Stop() {
	if r.ended {
		return
	}
	end := r.ending()
	for _, o := range r.watchers {
		o.Post(end)
		o.Flush()
	}
	r.ended, r.watchers, r.upcoming, r.bots = true, nil, upcoming{}, bots{}
}

func (r *Referee) ending() *protocol.End {
	state := r.recorder.State
	return &protocol.End{Check: protocol.Check{Ticks: r.confirmed(), Hash: state.Hash()}, Result: state.Result()}
}
