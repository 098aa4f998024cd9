// Package socket is the server's WebSocket transport. A few event loops read every connection,
// so one costs no goroutine, except on Windows. It knows nothing of what the frames say.
package socket

import (
	"errors"
	"net"
	"net/http"
	"net/netip"
	"runtime"
	"sync"
	"time"

	"github.com/gobwas/ws"
)

const (
	// A connection that has been silent for pingAfter is pinged, and after deadAfter closed.
	pingAfter = 8 * time.Second
	deadAfter = 25 * time.Second

	handshakeTimeout = 10 * time.Second
)

// Limits bound one connection. Past any of them it is closed.
type Limits struct {
	FrameBytes                int // of one message from the client
	BytesPerSecond, ByteBurst int // from the client; each frame counts frameCost more
	UnsentBytes               int // waiting for a client that reads too slowly

	// ReadDelay is the longest that a frame waits to be read along with others, which takes far less work.
	ReadDelay time.Duration
}

// Handler takes one connection's frames.
type Handler interface {
	Receive(frame []byte, arrival time.Time) // it does not keep the frame
	Close()
}

// Batcher is a Handler that is told of each frame that was read along with later bytes.
type Batcher interface {
	ReceiveAhead(frame []byte, arrival time.Time)
}

// Server runs the connections that have been upgraded.
type Server struct {
	loops  []*loop
	limits Limits

	mu      sync.Mutex
	conns   map[*Conn]struct{}
	added   int
	stopped chan struct{}
	watcher sync.WaitGroup
}

// Start starts the event loops.
func Start(limits Limits) (*Server, error) {
	s := &Server{limits: limits, conns: map[*Conn]struct{}{}, stopped: make(chan struct{})}
	for range max(runtime.GOMAXPROCS(0)/2, 1) {
		l, err := startLoop(limits, s.forget)
		if err != nil {
			s.Stop()
			return nil, err
		}
		s.loops = append(s.loops, l)
	}
	s.watcher.Go(s.watch)
	return s, nil
}

// Stop closes every connection.
func (s *Server) Stop() {
	s.mu.Lock()
	close(s.stopped)
	s.mu.Unlock()
	s.watcher.Wait()
	for _, l := range s.loops {
		l.stop()
	}
}

// Upgrade makes a request a WebSocket, whose frames go to the handler that accept returns, unless that is nil.
func (s *Server) Upgrade(w http.ResponseWriter, r *http.Request, accept func(*Conn) Handler) error {
	hijacked, buffered, _, err := ws.HTTPUpgrader{Timeout: handshakeTimeout}.Upgrade(r, w)
	if err == nil && buffered.Reader.Buffered() > 0 {
		err = errors.New("the client did not wait for the handshake")
	}
	if err != nil {
		if hijacked != nil {
			_ = hijacked.Close()
		}
		return err
	}
	return s.take(hijacked, ws.StateServerSide, nil, accept)
}

// take runs a connection after its handshake, with which the early bytes were read.
func (s *Server) take(conn net.Conn, side ws.State, early []byte, accept func(*Conn) Handler) error {
	c := newConn(side, s.limits)
	// The loop may read at once, but not hand anything on until there is a handler.
	c.reading.Lock()
	defer c.reading.Unlock()
	if err := s.add(c, conn); err != nil {
		_ = conn.Close()
		return err
	}
	c.handler = accept(c)
	c.feedLocked(early, time.Now())
	return nil
}

func (s *Server) add(c *Conn, conn net.Conn) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	select {
	case <-s.stopped:
		return http.ErrServerClosed
	default:
	}
	tcp, secure, err := unwrap(conn)
	if err != nil {
		return err
	}
	raw, err := adopt(tcp, s.limits)
	if err != nil {
		return err
	}
	if c.raw = raw; secure != nil {
		c.raw, c.cipher, secure.carrier.adopted = secure, secure, raw
	}
	raw.SetSession(c)
	s.added++
	l := s.loops[s.added%len(s.loops)]
	l.handed.Add(1)
	if _, err = l.engine.AddConn(raw); err == nil {
		s.conns[c] = struct{}{}
	}
	return err
}

func (s *Server) forget(c *Conn) {
	s.mu.Lock()
	delete(s.conns, c)
	s.mu.Unlock()
	c.reading.Lock()
	handler := c.handler
	c.handler = nil
	c.reading.Unlock()
	if handler != nil {
		handler.Close()
	}
}

// watch finds dead connections. A browser answers a ping by itself, even from a hidden tab.
func (s *Server) watch() {
	var conns []*Conn
	for ticks := time.Tick(pingAfter / 2); ; {
		select {
		case <-s.stopped:
			return
		case <-ticks:
		}
		s.mu.Lock()
		for c := range s.conns {
			conns = append(conns, c)
		}
		s.mu.Unlock()
		for _, c := range conns {
			if silent := c.silence(); silent > deadAfter {
				c.Close()
			} else if silent > pingAfter {
				c.write(ws.OpPing, nil)
			}
		}
		clear(conns)
		conns = conns[:0]
	}
}

// AddressOf names who a request comes from, for limits: an IPv4 address, or one IPv6 customer's /64 network.
func AddressOf(r *http.Request) string {
	from, err := netip.ParseAddrPort(r.RemoteAddr)
	if err != nil {
		return r.RemoteAddr
	}
	ip := from.Addr().Unmap().WithZone("")
	if ip.Is6() {
		return netip.PrefixFrom(ip, 64).Masked().String()
	}
	return ip.String()
}
