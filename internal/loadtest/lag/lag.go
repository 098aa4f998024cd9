// Package lag is a TCP proxy on loopback that delays what it carries, and can cut it. It knows no protocol.
package lag

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"net/netip"
	"sync"
	"time"
)

// Beyond this many reads on their way, the sender waits.
const chunksInFlight = 1024

// Proxy is a running proxy. Its methods are safe for concurrent use.
type Proxy struct {
	listener net.Listener
	target   string
	delay    time.Duration
	accepted chan struct{} // closed when it accepts no more
	links    sync.WaitGroup

	mu  sync.Mutex
	era context.Context // of the connections since the last cut
	cut context.CancelFunc
}

// Start listens on one loopback ip:port, where port 0 takes a free one, and passes on to another with a delay each way.
func Start(listen, target string, delay time.Duration) (*Proxy, error) {
	for _, address := range [...]string{listen, target} {
		if parsed, err := netip.ParseAddrPort(address); err != nil || !parsed.Addr().IsLoopback() {
			return nil, fmt.Errorf("%q is not a loopback address and a port, such as 127.0.0.1:8080", address)
		}
	}
	listener, err := net.Listen("tcp", listen)
	if err != nil {
		return nil, err
	}
	p := &Proxy{listener: listener, target: target, delay: delay, accepted: make(chan struct{})}
	p.era, p.cut = context.WithCancel(context.Background())
	go p.accept()
	return p, nil
}

// Address is the ip:port that it listens on.
func (p *Proxy) Address() string { return p.listener.Addr().String() }

// Cut breaks every connection, losing what is on its way. New ones are still taken.
func (p *Proxy) Cut() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.cut()
	p.era, p.cut = context.WithCancel(context.Background())
}

// Close ends the proxy and its connections.
func (p *Proxy) Close() {
	_ = p.listener.Close()
	<-p.accepted
	p.Cut()
	p.links.Wait()
}

func (p *Proxy) accept() {
	defer close(p.accepted)
	for {
		near, err := p.listener.Accept()
		if err != nil {
			return
		}
		p.mu.Lock()
		era := p.era
		p.mu.Unlock()
		p.links.Go(func() { p.link(era, near) })
	}
}

func (p *Proxy) link(ctx context.Context, near net.Conn) {
	ctx, end := context.WithCancel(ctx)
	defer end()
	context.AfterFunc(ctx, func() { _ = near.Close() })
	far, err := new(net.Dialer).DialContext(ctx, "tcp", p.target)
	if err != nil {
		return
	}
	context.AfterFunc(ctx, func() { _ = far.Close() })
	var ways sync.WaitGroup
	ways.Go(func() { p.carry(ctx, near, far) })
	p.carry(ctx, far, near)
	ways.Wait()
}

type chunk struct {
	data []byte
	due  time.Time
}

// carry passes on one direction, and then its end.
func (p *Proxy) carry(ctx context.Context, from, to net.Conn) {
	chunks := make(chan chunk, chunksInFlight)
	p.links.Go(func() {
		defer close(chunks)
		for buffer := make([]byte, 16<<10); ; {
			n, err := from.Read(buffer)
			chunks <- chunk{bytes.Clone(buffer[:n]), time.Now().Add(p.delay)}
			if err != nil {
				return
			}
		}
	})
	for c := range chunks {
		select {
		case <-time.After(time.Until(c.due)):
			// If the write fails, so does the other direction's read, which tells the sender.
			_, _ = to.Write(c.data)
		case <-ctx.Done():
		}
	}
	_ = to.(*net.TCPConn).CloseWrite()
}
