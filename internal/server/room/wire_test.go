package room

import (
	"bytes"
	"errors"
	"sync"
	"time"

	"gamebox/internal/client/online"
)

// line is a connection in memory. Frames reach the hub when the test pumps them, and the session at once.
type line struct {
	client   *Client
	listener online.Listener
	up       [][]byte

	mu           sync.Mutex
	closed, dead bool // a dead line carries nothing, and tells neither end
	heard        []byte
}

// serverEnd is the line as a Conn, and playerEnd as a Socket.
type (
	serverEnd struct{ *line }
	playerEnd struct{ *line }
)

func (l serverEnd) Send(frame []byte) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.closed && !l.dead {
		l.heard = append(l.heard, frame...)
		l.listener.Receive(bytes.Clone(frame))
	}
}

func (l playerEnd) Send(frame []byte) { l.up = append(l.up, bytes.Clone(frame)) }

func (l *line) Close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.closed && !l.dead {
		l.listener.Closed(errors.New("the line closed"))
	}
	l.closed = true
}

func (l *line) die() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.dead = true
}

func (l *line) pump() {
	l.mu.Lock()
	closed, dead := l.closed, l.dead
	l.mu.Unlock()
	frames := l.up
	if l.up = nil; l.client == nil || dead {
		return
	}
	for _, frame := range frames {
		l.client.Receive(frame, time.Now())
	}
	if closed {
		l.client.Close()
		l.client = nil
	}
}
