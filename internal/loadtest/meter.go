package loadtest

import (
	"slices"
	"sync"
	"time"

	"gamebox/internal/protocol"
)

// meter pairs the sending of each of a room's inputs with its receipt, by the seat and
// tick that the referee gave it. Either player may hear of it first.
type meter struct {
	mu     sync.Mutex // guards its players' taps too
	relays [256][2]relay
}

type relay struct {
	match, tick    int32
	sent, received time.Duration
}

// tap is what the meter knows of one connection.
type tap struct {
	match int           // the latest
	start time.Duration // of that, on the server's clock
	sent  []sentPress   // not yet answered
	few   [2]sentPress  // holds them, unless the answers lag
}

type sentPress struct {
	match, epoch int32
	at           time.Duration
}

// observe takes a message from the server, and returns the relay that it completes, if any.
func (m *meter) observe(t *tap, message protocol.Message, at time.Duration) (done relay, ok bool) {
	switch message := message.(type) {
	case *protocol.Begin:
		if t.match, t.start = message.Match, message.Start; message.Epoch > 0 {
			clear(m.relays[:]) // the same ticks may be played again
		}
		t.sent = slices.DeleteFunc(t.sent, func(press sentPress) bool {
			return int(press.match) != message.Match || int(press.epoch) != message.Epoch
		})
	case *protocol.Declined:
		t.answered()
	case *protocol.Accepted:
		r := &m.relays[message.Tick%len(m.relays)][message.Seat%2]
		if id := (relay{match: int32(t.match), tick: int32(message.Tick)}); r.match != id.match || r.tick != id.tick {
			*r = id
		}
		if message.Yours {
			r.sent = t.answered()
		} else {
			r.received = at
		}
		return *r, r.sent != 0 && r.received != 0
	}
	return relay{}, false
}

func (t *tap) note(press *protocol.Press, at time.Duration) {
	if len(t.sent) == 0 {
		t.sent = t.few[:0]
	}
	t.sent = append(t.sent, sentPress{int32(press.Match), int32(press.Epoch), at})
}

// answered returns when the oldest unanswered input was sent, and forgets it.
func (t *tap) answered() (sent time.Duration) {
	if len(t.sent) > 0 {
		sent = t.sent[0].at
		t.sent = append(t.sent[:0], t.sent[1:]...)
	}
	return sent
}
