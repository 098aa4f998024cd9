// Package carry takes a client's frames from the node that has its socket to the node that has its room, and back.
// Plain NATS may lose a message, so each tunnel numbers what it sends, and breaks at a gap. The package knows
// nothing of what the frames say.
package carry

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"gamebox/internal/server/bus"
)

const (
	subjectPrefix = "carry."

	// Each end says this often that it is there, so that a lost last message is noticed too.
	pulseInterval = 2 * time.Second

	partBytes      = 128 << 10
	maxUnsentBytes = 32 << 20
)

// Handler takes what comes out of a tunnel. It keeps neither frames nor notes.
type Handler interface {
	Receive(frame []byte, arrival time.Time)
	Note(note []byte)

	// Closed is called once, perhaps during another call. Unless the tunnel broke, one of its ends closed it.
	Closed(broke bool)
}

// Carrier is a node's ends of all its tunnels.
type Carrier struct {
	bus     *bus.Bus
	accept  func(*Tunnel) Handler
	wake    chan struct{}
	closing sync.WaitGroup

	mu      sync.Mutex
	tunnels map[name]*Tunnel
	lastID  uint64
	unsent  map[string][][]byte // batches, by node
	bytes   int
	stopped bool
}

// name tells a node's tunnels apart.
type name struct {
	node  string // at the other end
	id    uint64
	there bool // it was opened by that node
}

// New listens for tunnels. Accept must not block. Nothing is sent until Run.
func New(b *bus.Bus, accept func(*Tunnel) Handler) (*Carrier, error) {
	c := &Carrier{
		bus: b, accept: accept, wake: make(chan struct{}, 1),
		tunnels: map[name]*Tunnel{}, unsent: map[string][][]byte{},
	}
	b.Watch(func(event bus.Event) {
		if event.Kind == bus.Down || event.Kind == bus.Went {
			c.breakAll(event.Node)
		}
	})
	_, err := b.Conn.Subscribe(subjectPrefix+b.Node(), func(m *nats.Msg) { c.receive(m.Data) })
	return c, err
}

// Run sends until ctx ends, and then closes every tunnel. Publishing can block, which a room must never.
func (c *Carrier) Run(ctx context.Context) {
	for pulses := time.Tick(pulseInterval); !c.stopped; c.flush() {
		select {
		case <-c.wake:
		case <-pulses:
			c.each(func(t *Tunnel) { t.post(pulse, nil) })
		case <-ctx.Done():
			c.mu.Lock()
			c.stopped = true
			c.mu.Unlock()
			c.each(func(t *Tunnel) { t.end(closed, true) })
		}
	}
	c.closing.Wait()
}

func (c *Carrier) each(act func(*Tunnel)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, t := range slices.Collect(maps.Values(c.tunnels)) {
		act(t)
	}
}

// Break breaks every tunnel. It is for a node that stops: closing them would say that their clients had left.
func (c *Carrier) Break() { c.breakAll("") }

// breakAll breaks the tunnels to a node, or with none named to every node.
func (c *Carrier) breakAll(node string) {
	c.each(func(t *Tunnel) {
		if node == "" || t.name.node == node {
			t.end(broken, true)
		}
	})
}

func (c *Carrier) flush() {
	c.mu.Lock()
	unsent := c.unsent
	c.unsent, c.bytes = map[string][][]byte{}, 0
	c.mu.Unlock()
	for node, batches := range unsent {
		for _, batch := range batches {
			if c.bus.Conn.Publish(subjectPrefix+node, batch) != nil {
				c.breakAll(node)
				break
			}
		}
	}
}

// Open makes a tunnel to a node. If that cannot be reached, the tunnel breaks in time.
func (c *Carrier) Open(node string, handler Handler) *Tunnel {
	reachable := c.bus.Up() && slices.Contains(c.bus.Others(), node)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lastID++
	t := &Tunnel{carrier: c, name: name{node: node, id: c.lastID}, handler: handler}
	if c.tunnels[t.name] = t; c.stopped || !reachable {
		t.end(broken, false)
	}
	t.post(pulse, nil)
	return t
}

func (c *Carrier) receive(batch []byte) {
	now := time.Now()
	readBatch(batch, func(to name, p packet) {
		if t := c.route(to, p); t != nil {
			t.deliver(p, now)
		}
	})
}

// route finds the tunnel for a packet, if that is to be delivered.
func (c *Carrier) route(to name, p packet) *Tunnel {
	c.mu.Lock()
	defer c.mu.Unlock()
	t, over := c.tunnels[to], p.kind == closed || p.kind == broken
	if t == nil && to.there && p.number == 1 && !over && !c.stopped {
		t = &Tunnel{carrier: c, name: to}
		t.handler, c.tunnels[to] = c.accept(t), t
	}
	switch {
	case t == nil && !over:
		c.queue(to, packet{kind: broken})
	case t == nil:
	case p.number != t.received+1:
		t.end(broken, !over)
	case over:
		t.end(p.kind, false)
	default:
		t.received++
		return t
	}
	return nil
}
