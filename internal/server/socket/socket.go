// Package socket is the server's WebSocket transport. A few event loops read every connection,
// so one costs no goroutine, except on Windows. It knows nothing of what the frames say.
package socket

import (
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"runtime"
	"sync"
	"time"

	"github.com/gobwas/ws"
	"github.com/lesismal/nbio"
	"github.com/lesismal/nbio/logging"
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
}

// Handler takes one connection's frames.
type Handler interface {
	Receive(frame []byte, arrival time.Time) // it does not keep the frame
	Close()
}

// Server runs the connections that have been upgraded.
type Server struct {
	engine *nbio.Engine
	limits Limits
	pacer  *pacer

	mu      sync.Mutex
	conns   map[*Conn]struct{}
	stopped chan struct{}
	sweeper sync.WaitGroup
}

// The library would otherwise print as it starts and stops.
var quieten = sync.OnceFunc(func() { logging.SetLevel(logging.LevelError) })

// Start starts the event loops.
func Start(limits Limits) (*Server, error) {
	quieten()
	pollers := max(runtime.GOMAXPROCS(0)/4, 1)
	s := &Server{
		engine: nbio.NewEngine(nbio.Config{NPoller: pollers, MaxWriteBufferSize: limits.UnsentBytes}),
		limits: limits, conns: map[*Conn]struct{}{}, stopped: make(chan struct{}),
	}
	if pollers == 1 && runtime.GOOS != "windows" {
		s.pacer = new(pacer)
	}
	s.engine.OnData(func(raw *nbio.Conn, data []byte) {
		raw.Session().(*Conn).feed(data, s.pacer.begin())
		s.pacer.end()
	})
	s.engine.OnClose(func(raw *nbio.Conn, _ error) { s.forget(raw.Session().(*Conn)) })
	if err := s.engine.Start(); err != nil {
		return nil, fmt.Errorf("starting the socket loops: %w", err)
	}
	s.sweeper.Go(s.sweep)
	return s, nil
}

// Stop closes every connection.
func (s *Server) Stop() {
	s.mu.Lock()
	close(s.stopped)
	s.mu.Unlock()
	s.sweeper.Wait()
	s.engine.Stop()
}

// Upgrade makes a request a WebSocket, whose frames go to the handler that accept returns, unless that is nil.
func (s *Server) Upgrade(w http.ResponseWriter, r *http.Request, accept func(*Conn) Handler) error {
	hijacked, buffered, _, err := ws.HTTPUpgrader{Timeout: handshakeTimeout}.Upgrade(r, w)
	if err == nil && buffered.Reader.Buffered() > 0 {
		err = errors.New("the client did not wait for the handshake")
	}
	var raw *nbio.Conn
	if err == nil {
		raw, err = adopt(hijacked)
	}
	if err != nil {
		if hijacked != nil {
			_ = hijacked.Close()
		}
		return err
	}
	c := newConn(raw, s.limits)
	raw.SetSession(c)
	// The loop may read at once, but not hand anything on until there is a handler.
	c.reading.Lock()
	defer c.reading.Unlock()
	if err := s.add(c); err != nil {
		return err
	}
	c.handler = accept(c)
	return nil
}

func (s *Server) add(c *Conn) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	select {
	case <-s.stopped:
		return errors.Join(http.ErrServerClosed, c.raw.Close())
	default:
	}
	s.conns[c] = struct{}{}
	_, err := s.engine.AddConn(c.raw)
	if err != nil {
		delete(s.conns, c)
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

// sweep finds dead connections. A browser answers a ping by itself, even from a hidden tab.
func (s *Server) sweep() {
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

// AddressOf names who a request comes from, for limits: an IPv4 address, or the /64 network that one IPv6 customer gets.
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
