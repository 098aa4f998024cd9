package socket

import (
	"errors"
	"net"
	"sync"
	"time"
)

// What is unsent when a connection is closed has this long to leave.
const closeGrace = 500 * time.Millisecond

// queued is a connection whose writes never wait, so that a client that stops reading holds up no room.
type queued struct {
	net.Conn
	limit int

	mu              sync.Mutex
	waiting         []byte
	unsent          int // what waits, and what is being written
	writing, closed bool
}

func newQueued(conn net.Conn, limit int) *queued { return &queued{Conn: conn, limit: limit} }

func (q *queued) Write(data []byte) (int, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.closed {
		return 0, net.ErrClosed
	}
	if q.unsent += len(data); q.unsent > q.limit {
		q.closed, q.waiting = true, nil
		return 0, errors.Join(errors.New("too much is unsent"), q.Conn.Close())
	}
	if q.waiting = append(q.waiting, data...); !q.writing {
		q.writing = true
		go q.drain()
	}
	return len(data), nil
}

func (q *queued) drain() {
	q.mu.Lock()
	defer q.mu.Unlock()
	for len(q.waiting) > 0 {
		data := q.waiting
		q.waiting = nil
		q.mu.Unlock()
		_, err := q.Conn.Write(data)
		q.mu.Lock()
		if q.unsent -= len(data); err != nil {
			q.closed, q.waiting = true, nil
		}
	}
	if q.writing = false; q.closed {
		_ = q.Conn.Close()
	}
}

func (q *queued) Close() error {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.closed = true; q.writing {
		return q.SetWriteDeadline(time.Now().Add(closeGrace))
	}
	return q.Conn.Close()
}
