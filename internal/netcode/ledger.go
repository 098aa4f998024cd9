package netcode

import (
	"errors"
	"fmt"

	"gamebox/internal/protocol"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// Ledger is a client's record of a match's inputs: the confirmed, the accepted, and its own
// that are still on their way. It simulates nothing; a Predictor does that on top of it.
type Ledger struct {
	Match, Epoch int

	record   *replay.Replay
	inputs   row // of the last confirmed tick
	accepted upcoming
	pending  upcoming // by stamp
	checks   []protocol.Check
	end      *protocol.End

	out   []byte
	press protocol.Press
	trail Trail
}

// NewLedger takes up a match as it stands.
func NewLedger(begin *protocol.Begin) (*Ledger, error) {
	l := &Ledger{Match: begin.Match, Epoch: begin.Epoch, record: begin.Replay}
	for seat := range l.Seats() {
		l.inputs[seat].Held = l.record.Log.Held(seat)
	}
	for i := range begin.Accepted {
		if err := l.Handle(&begin.Accepted[i]); err != nil {
			return nil, err
		}
	}
	return l, nil
}

// Seats is how many seats the match has.
func (l *Ledger) Seats() int { return l.record.Setup.Seats }

// Setup is the match's setup.
func (l *Ledger) Setup() *sim.Setup { return &l.record.Setup }

// Confirmed is how many ticks the referee has confirmed.
func (l *Ledger) Confirmed() int { return l.record.Log.Ticks }

// ControllerOf is who has a seat now.
func (l *Ledger) ControllerOf(seat int) replay.Handover {
	return l.record.ControllerAt(seat, sim.MaxTicks)
}

// Handovers are all the changes of who has each seat. The caller must not change them.
func (l *Ledger) Handovers() []replay.Handover { return l.record.Handovers }

// Ended reports whether the referee has ended the match.
func (l *Ledger) Ended() bool { return l.end != nil }

// Handle takes one of the referee's messages, and ignores any other. It fails on one that no referee sends.
func (l *Ledger) Handle(message protocol.Message) error {
	if l.Ended() {
		return nil
	}
	switch m := message.(type) {
	case *protocol.Accepted:
		if m.Seat >= l.Seats() || m.Tick < l.accepted.firstOpen(m.Seat, l.Confirmed()) ||
			len(l.accepted[m.Seat]) > protocol.MaxAccepted {
			return fmt.Errorf("an input for seat %d at tick %d is out of order", m.Seat, m.Tick)
		}
		l.accepted[m.Seat] = append(l.accepted[m.Seat], change{m.Tick, m.Input})
		if m.Yours {
			l.answered(m.Seat)
		}
	case *protocol.Declined:
		l.answered(m.Seat)
	case *protocol.Confirm:
		l.confirm(m.Ticks)
	case *protocol.Check:
		l.check(*m)
	case *protocol.Handover:
		if m.Seat < l.Seats() && len(l.record.Handovers) < replay.MaxHandovers {
			l.confirm(m.Tick)
			l.record.Handovers = append(l.record.Handovers, m.Handover)
		}
	case *protocol.End:
		if len(m.Result) != l.Seats() || m.Ticks < l.Confirmed() {
			return errors.New("the match's end does not fit the match")
		}
		l.check(m.Check)
		l.end = &protocol.End{Check: m.Check, Result: append(sim.Result{}, m.Result...)}
	}
	return nil
}

func (l *Ledger) answered(seat int) {
	if pending := l.pending[seat]; len(pending) > 0 {
		l.pending[seat] = append(pending[:0], pending[1:]...)
	}
}

func (l *Ledger) confirm(ticks int) {
	for l.Confirmed() < ticks {
		l.accepted.confirm(l.Confirmed(), &l.inputs)
		l.record.Log.Append(l.inputs[:l.Seats()])
	}
}

func (l *Ledger) check(check protocol.Check) {
	const keptChecks = 4
	l.confirm(check.Ticks)
	if len(l.checks) == keptChecks {
		l.checks = append(l.checks[:0], l.checks[1:]...)
	}
	l.checks = append(l.checks, check)
}

// Press sends a seat's input, stamped with a tick or the first after it that is open, unless
// it changes nothing. It reports whether it sent.
func (l *Ledger) Press(seat, tick int, input sim.Input) bool {
	if !l.changes(seat, input) || l.Ended() || len(l.pending[seat]) >= maxAheadTicks {
		return false
	}
	tick = min(max(tick, l.accepted.firstOpen(seat, l.Confirmed()), l.pending.firstOpen(seat, 0)), sim.MaxTicks)
	l.pending[seat] = append(l.pending[seat], change{tick, input})
	l.press = protocol.Press{Match: l.Match, Epoch: l.Epoch, Seat: seat, Tick: tick, Input: input}
	l.out = protocol.Append(l.out, &l.press)
	l.trail.Changed()
	return true
}

// changes reports whether an input differs from the last that is known for its seat.
func (l *Ledger) changes(seat int, input sim.Input) bool {
	if seat >= l.Seats() {
		return false
	}
	if pending := l.pending[seat]; len(pending) > 0 {
		return input != sim.Input{Held: pending[len(pending)-1].input.Held}
	}
	return input != l.accepted.latest(seat, &l.inputs)
}

// AppendOutgoing adds to a frame what there is to send. Call it once a tick.
func (l *Ledger) AppendOutgoing(frame []byte) []byte {
	if len(l.out) == 0 && l.trail.Quiet() {
		l.out = protocol.Append(l.out, &protocol.Nothing{})
	}
	frame, l.out = append(frame, l.out...), l.out[:0]
	return frame
}

// expect fills in the changes expected after the confirmed ticks: each of our
// own where the referee will put it, if it has not missed more than we know of.
func (l *Ledger) expect(expected *upcoming) {
	for seat := range l.Seats() {
		expected[seat] = append(expected[seat][:0], l.accepted[seat]...)
		for _, c := range l.pending[seat] {
			c.tick = max(c.tick, expected.firstOpen(seat, l.Confirmed()))
			expected[seat] = append(expected[seat], c)
		}
	}
}
