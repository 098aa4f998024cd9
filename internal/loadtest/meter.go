package loadtest

import (
	"slices"
	"time"

	"github.com/gobwas/ws"

	"gamebox/internal/client/online"
	"gamebox/internal/protocol"
)

type sentPress struct {
	match, epoch int
	at           time.Duration
}

// meteredSocket counts what a player sends, and notes when each input left.
type meteredSocket struct {
	online.Socket
	player *player
}

type meteredListener struct {
	online.Listener
	test *test
}

func (p *player) dial(url string, listener online.Listener) online.Socket {
	p.sent = p.sent[:0] // no answer crosses from one connection to the next
	return &meteredSocket{p.test.dial(url, meteredListener{listener, p.test}), p}
}

func framedBytes(frame []byte, masked bool) int64 {
	return int64(len(frame) + ws.HeaderSize(ws.Header{Length: int64(len(frame)), Masked: masked}))
}

func (l meteredListener) Receive(frame []byte) {
	l.test.bytesDown.Add(framedBytes(frame, false))
	l.Listener.Receive(frame)
}

func (s *meteredSocket) Send(frame []byte) {
	p := s.player
	p.test.bytesUp.Add(framedBytes(frame, true))
	// The frame is our own session's, so it is well formed.
	_ = protocol.ReadFromClient(frame, func(message protocol.Message) error {
		if press, ok := message.(*protocol.Press); ok {
			p.sent = append(p.sent, sentPress{press.Match, press.Epoch, p.test.now()})
		}
		return nil
	})
	s.Socket.Send(frame)
}

// relays pairs the sending of each of a room's inputs with its receipt, by the seat and
// tick that the referee gave it. Either player may hear of it first.
type relays [256][2]relay

type relay struct {
	match, tick    int32
	sent, received time.Duration
}

func (p *player) observe(message protocol.Message, at time.Duration) {
	switch m := message.(type) {
	case *protocol.Begin:
		if p.number, p.start = m.Match, m.Start; m.Epoch > 0 {
			clear(p.relays[:]) // the same ticks may be played again
		}
		p.sent = slices.DeleteFunc(p.sent, func(press sentPress) bool {
			return press.match != m.Match || press.epoch != m.Epoch
		})
	case *protocol.Declined:
		p.answered()
	case *protocol.Accepted:
		r := &p.relays[m.Tick%len(p.relays)][m.Seat%2]
		if id := (relay{match: int32(p.number), tick: int32(m.Tick)}); r.match != id.match || r.tick != id.tick {
			*r = id
		}
		if m.Yours {
			r.sent = p.answered()
		} else {
			r.received = at + p.offset
		}
		if r.sent != 0 && r.received != 0 && p.test.measures(r.received) {
			p.tally.relays.add(r.received - r.sent)
		}
	}
}

// answered returns when the oldest unanswered input was sent, and forgets it.
func (p *player) answered() (sent time.Duration) {
	if len(p.sent) > 0 {
		sent = p.sent[0].at
		p.sent = append(p.sent[:0], p.sent[1:]...)
	}
	return sent
}
