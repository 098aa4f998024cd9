package netcode

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"gamebox/internal/protocol"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

const (
	// Further behind than this, a client is catching up: it shows no events and takes no input.
	catchUpTicks = 30

	// A state that was rebuilt from the start fails this many checks in a row only if the rules differ.
	maxDesyncsInARow = 3
)

// ErrRulesDiffer means that the same inputs keep giving another state here than on the server.
var ErrRulesDiffer = errors.New("this copy of the game plays differently from the server's")

// Predictor plays a match on a client. It is not safe for concurrent use.
type Predictor struct {
	*Ledger

	// State is the match as it is believed to stand. Rollbacks overwrite it in place.
	State sim.State

	Rollback    int // how many ticks the last Advance played again
	MaxRollback int
	Desyncs     int

	// Paused keeps it to the confirmed ticks, and sends no input.
	Paused bool

	start   time.Duration
	from    int // the epoch's first tick
	initial sim.State
	pace    pace
	tick    int // ticks played
	goal    int // ticks that should be
	shown   int // no event of an earlier tick is shown

	// The first ticks are settled: played on confirmed inputs. Each later one has the
	// state before it saved, and the inputs that it was played on.
	settled replay.Cursor
	saved   [windowTicks]sim.State
	used    [windowTicks]row

	expected      upcoming
	fired         fired
	desyncsInARow int
}

// OwnInput is the input of a seat that this client plays.
type OwnInput struct {
	Seat  int
	Input sim.Input
}

// NewPredictor takes up a match as it stands. Advance catches up with it.
func NewPredictor(game *sim.Game, begin *protocol.Begin) (*Predictor, error) {
	state, err := game.Start(begin.Replay.Setup)
	if err != nil {
		return nil, fmt.Errorf("the match's setup: %w", err)
	}
	ledger, err := NewLedger(begin)
	if err != nil {
		return nil, err
	}
	return &Predictor{Ledger: ledger, State: state, start: begin.Start, from: begin.From, initial: state.Clone()}, nil
}

// Unsettled is how many of the state's last ticks may yet be taken back.
func (p *Predictor) Unsettled() int { return p.tick - p.settled.Tick }

// Waiting reports whether the client has predicted as far as it may, and has stopped.
func (p *Predictor) Waiting() bool { return p.Unsettled() == windowTicks }

// CatchingUp reports whether the client is far behind the confirmed ticks, and what share of them it has played.
func (p *Predictor) CatchingUp() (share float32, behind bool) {
	return float32(p.tick) / float32(max(p.Confirmed(), 1)), p.Confirmed()-p.tick > catchUpTicks
}

// Finished reports whether the match has ended and been played here to its last tick.
func (p *Predictor) Finished() bool {
	return p.Ended() && p.tick == p.end.Ticks && p.Unsettled() == 0
}

// Replay is the match as far as it is settled. Once Finished, it has the referee's result.
func (p *Predictor) Replay() *replay.Replay {
	r := *p.record
	r.Log = r.Log.Until(p.settled.Tick)
	later := func(h replay.Handover) bool { return h.Tick > r.Log.Ticks }
	r.Handovers = slices.DeleteFunc(slices.Clone(r.Handovers), later)
	if r.Result = p.settledState().Result(); p.Finished() {
		r.Result = p.end.Result
	}
	return &r
}

func (p *Predictor) settledState() sim.State {
	if p.Unsettled() == 0 {
		return p.State
	}
	return p.saved[p.settled.Tick%windowTicks]
}

// Advance plays one frame at the client's time now: it sends the own inputs, corrects what was predicted
// wrongly, and plays on, by at most work ticks. Events not yet shown are added to out.
func (p *Predictor) Advance(clock *Clock, now time.Duration, own []OwnInput, work int, out *sim.Events) error {
	// With input delay a client also runs a little behind the clock,
	// so that the others' inputs are no later than usual.
	delay := clock.DelayTicks()
	due := TicksIn(clock.ServerTime(now)-p.start) + 1 - float64(delay)/2
	pressing := slices.ContainsFunc(own, func(o OwnInput) bool { return p.changes(o.Seat, o.Input) })
	p.goal = max(p.pace.goal(p.tick, due, pressing), p.Confirmed())
	if p.Paused || p.Countdown(clock, now) > 0 {
		p.goal, own = p.Confirmed(), nil
	}
	if p.Ended() {
		p.goal = p.end.Ticks
	}
	if _, behind := p.CatchingUp(); !behind {
		stamp := max(min(p.goal, p.Confirmed()+windowTicks)-1, p.tick) + delay
		for _, o := range own {
			p.Press(o.Seat, stamp, o.Input)
		}
	}
	p.Rollback = 0
	p.expect(&p.expected)
	if err := p.correct(); err != nil {
		return err
	}
	return p.play(min(p.goal, p.tick+p.Rollback+work), out)
}

// correct settles the ticks that were predicted rightly, and rolls back to the first that was not.
func (p *Predictor) correct() error {
	// The end of a match that was stopped can bring a hash for a tick that is already settled.
	if err := p.verify(); err != nil {
		return err
	}
	for p.settled.Tick < min(p.tick, p.Confirmed()) {
		next, tick := p.settled, p.settled.Tick
		if !slices.Equal(next.Next(&p.record.Log, p.Seats()), p.used[tick%windowTicks][:p.Seats()]) {
			p.rewind(tick)
			return nil
		}
		p.settled = next
		if err := p.verify(); err != nil {
			return err
		}
	}
	inputs := p.inputs
	for tick := p.Confirmed(); tick < p.tick; tick++ {
		if p.expected.apply(tick, &inputs); inputs != p.used[tick%windowTicks] || p.Ended() {
			p.rewind(tick)
		}
	}
	return nil
}

func (p *Predictor) rewind(tick int) {
	p.State.CopyFrom(p.saved[tick%windowTicks])
	if !p.Ended() {
		p.Rollback = p.tick - tick
		p.MaxRollback = max(p.MaxRollback, p.Rollback)
	}
	p.tick = tick
	p.fired.undo(tick)
}

func (p *Predictor) play(goal int, out *sim.Events) error {
	for p.tick < min(goal, p.Confirmed()) {
		p.step(p.settled.Next(&p.record.Log, p.Seats()))
		if err := p.verify(); err != nil || p.tick == 0 {
			return err
		}
	}
	inputs := p.inputs
	for tick := p.Confirmed(); tick < min(goal, p.Confirmed()+windowTicks); tick++ {
		if p.expected.apply(tick, &inputs); tick < p.tick {
			continue
		}
		slot := tick % windowTicks
		if p.used[slot] = inputs; p.saved[slot] == nil {
			p.saved[slot] = p.State.Clone()
		} else {
			p.saved[slot].CopyFrom(p.State)
		}
		p.step(p.used[slot][:p.Seats()])
	}
	p.fired.show(p.settled.Tick, out)
	return nil
}

func (p *Predictor) step(inputs []sim.Input) {
	if p.tick < max(p.shown, p.Confirmed()-catchUpTicks) {
		p.State.Step(inputs, nil)
	} else {
		p.State.Step(inputs, &p.fired.played)
	}
	p.tick++
}

// verify compares the settled state with the referee's, if there is a hash for it. A state that differs
// is thrown away, and the match is played again from its start.
func (p *Predictor) verify() error {
	tick := p.settled.Tick
	i := slices.IndexFunc(p.checks, func(c protocol.Check) bool { return c.Ticks == tick })
	if i < 0 {
		return nil
	}
	if p.settledState().Hash() == p.checks[i].Hash {
		p.checks, p.desyncsInARow = slices.Delete(p.checks, 0, i+1), 0
		return nil
	}
	p.Desyncs++
	p.out = protocol.Append(p.out, &protocol.Desync{Ticks: tick})
	if p.desyncsInARow++; p.desyncsInARow >= maxDesyncsInARow {
		return ErrRulesDiffer
	}
	p.fired.undo(p.fired.ticks)
	p.State.CopyFrom(p.initial)
	p.shown, p.tick, p.settled = p.fired.ticks, 0, replay.Cursor{}
	return nil
}
