package loadtest

import (
	"bytes"
	"context"
	"errors"
	"math"
	"sync"
	"time"

	"gamebox/internal/client/online"
	"gamebox/internal/protocol"
	"gamebox/internal/server/socket"
)

// lightSockets are read by a few event loops. With a player's own, which take
// two goroutines each, the test would run out of processor before the server.
type lightSockets struct {
	loops   *socket.Server
	ctx     context.Context
	cancel  context.CancelFunc
	dialing sync.WaitGroup
}

func startLightSockets() (*lightSockets, error) {
	loops, err := socket.Start(socket.Limits{
		FrameBytes: protocol.MaxServerFrame, UnsentBytes: protocol.MaxClientFrame,
		BytesPerSecond: math.MaxInt32, ByteBurst: math.MaxInt32,
		ReadDelay: time.Millisecond, // it counts against the server
	})
	if err != nil {
		return nil, err
	}
	l := &lightSockets{loops: loops}
	l.ctx, l.cancel = context.WithCancel(context.Background())
	return l, nil
}

func (l *lightSockets) stop() {
	l.cancel()
	l.dialing.Wait()
	l.loops.Stop()
}

func (l *lightSockets) dial(url string, listener online.Listener) online.Socket {
	s := new(lightSocket)
	l.dialing.Go(func() {
		err := l.loops.Dial(l.ctx, url, func(conn *socket.Conn) socket.Handler {
			s.open(conn)
			return lightHandler{listener}
		})
		if err != nil {
			listener.Closed(err)
		}
	})
	return s
}

type lightSocket struct {
	mu      sync.Mutex
	conn    *socket.Conn // nil until it is open
	waiting [][]byte
	closed  bool
}

func (s *lightSocket) open(conn *socket.Conn) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, frame := range s.waiting {
		conn.Send(frame)
	}
	if s.conn, s.waiting = conn, nil; s.closed {
		conn.Close()
	}
}

func (s *lightSocket) Send(frame []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.conn == nil {
		s.waiting = append(s.waiting, bytes.Clone(frame))
	} else {
		s.conn.Send(frame)
	}
}

func (s *lightSocket) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed = true; s.conn != nil {
		s.conn.Close()
	}
}

type lightHandler struct{ listener online.Listener }

func (h lightHandler) Receive(frame []byte, _ time.Time) { h.listener.Receive(frame) }
func (h lightHandler) Close()                            { h.listener.Closed(errors.New("the connection was closed")) }
