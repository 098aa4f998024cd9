//go:build !js

package online

import (
	"bytes"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/coder/websocket"

	"gamebox/internal/protocol"
)

const (
	// Twenty seconds of frames, one a tick. A link that far behind is dead.
	queuedFrames = 1200

	closeGrace = 500 * time.Millisecond
)

var sockets sync.WaitGroup

// Drain waits for sockets that have been closed to send their last frames, as a program ends.
func Drain() { sockets.Wait() }

type socket struct {
	queue chan []byte // nil ends it
	stop  context.CancelCauseFunc
}

// Dial opens a socket.
func Dial(url string, listener Listener) Socket {
	ctx, stop := context.WithCancelCause(context.Background())
	s := &socket{queue: make(chan []byte, queuedFrames), stop: stop}
	sockets.Go(func() {
		defer stop(nil)
		listener.Closed(s.run(ctx, url, listener))
	})
	return s
}

func (s *socket) run(ctx context.Context, url string, listener Listener) error {
	conn, _, err := websocket.Dial(ctx, url, nil) //nolint:bodyclose // The library closes it.
	if err != nil {
		return err
	}
	conn.SetReadLimit(protocol.MaxServerFrame)
	// Closing the connection is what ends a read or a write, which is cheaper than a context for each.
	context.AfterFunc(ctx, func() { _ = conn.CloseNow() })
	go s.write(ctx, conn)
	for {
		_, frame, err := conn.Read(context.Background())
		if err != nil {
			return err
		}
		listener.Receive(frame)
	}
}

func (s *socket) write(ctx context.Context, conn *websocket.Conn) {
	for {
		select {
		case <-ctx.Done():
			return
		case frame := <-s.queue:
			if frame == nil {
				_ = conn.Close(websocket.StatusNormalClosure, "")
				return
			}
			// A failed write fails the read too, after it has taken what the server last said.
			if conn.Write(context.Background(), websocket.MessageBinary, frame) != nil {
				return
			}
		}
	}
}

func (s *socket) Send(frame []byte) { s.enqueue(bytes.Clone(frame)) }

func (s *socket) enqueue(frame []byte) {
	select {
	case s.queue <- frame:
	default:
		s.stop(errors.New("the network takes nothing"))
	}
}

func (s *socket) Close() {
	s.enqueue(nil)
	time.AfterFunc(closeGrace, func() { s.stop(nil) })
}
