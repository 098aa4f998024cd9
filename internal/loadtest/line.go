package loadtest

import (
	"sync/atomic"

	"github.com/gobwas/ws"

	"gamebox/internal/client/online"
	"gamebox/internal/protocol"
)

// line is one connection of a player. It lies between the session and the socket, and meters both ways.
type line struct {
	online.Socket
	test  *test
	meter *meter
	news  atomic.Bool // the session has something to read
	tap

	session online.Listener
}

func (p *player) dial(url string, session online.Listener) online.Socket {
	p.line = &line{test: p.test, meter: p.meter, session: session}
	p.line.Socket = p.test.dial(url, p.line)
	return p.line
}

func framedBytes(frame []byte, masked bool) int64 {
	return int64(len(frame) + ws.HeaderSize(ws.Header{Length: int64(len(frame)), Masked: masked}))
}

func (l *line) Send(frame []byte) {
	l.test.bytesUp.Add(framedBytes(frame, true))
	l.meter.mu.Lock()
	// The frame is our own, so it is well formed.
	_ = protocol.ReadFromClient(frame, func(message protocol.Message) error {
		if press, ok := message.(*protocol.Press); ok {
			l.note(press, l.test.now())
		}
		return nil
	})
	l.meter.mu.Unlock()
	l.Socket.Send(frame)
}

// Receive keeps the match's inputs from a light client's session, which would only file them away.
func (l *line) Receive(frame []byte) {
	t := l.test
	t.bytesDown.Add(framedBytes(frame, false))
	at, rest := t.now(), []byte(nil)
	l.meter.mu.Lock()
	err := protocol.ReadFromServer(frame, func(message protocol.Message) error {
		if r, ok := l.meter.observe(&l.tap, message, at); ok && t.measures(r.received) {
			t.relays.add(r.received - r.sent)
		}
		switch message.(type) {
		case *protocol.Accepted, *protocol.Declined, *protocol.Confirm, *protocol.Check:
		default:
			if t.Changes > 0 {
				rest = protocol.Append(rest, message)
			}
		}
		return nil
	})
	l.meter.mu.Unlock()
	if t.Changes == 0 || err != nil {
		rest = frame
	}
	if len(rest) > 0 {
		l.session.Receive(rest)
		l.news.Store(true)
	}
}

func (l *line) Closed(err error) {
	l.session.Closed(err)
	l.news.Store(true)
}
