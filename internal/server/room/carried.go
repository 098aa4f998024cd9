package room

import (
	"context"
	"encoding/json"
	"sync"
	"time"

	"gamebox/internal/protocol"
	"gamebox/internal/server/carry"
)

// A client whose room is on another node is a client there too, called a visitor. Its own node still answers for
// who it is and for which room it enters, and passes on all else.

// note is what the two nodes say to each other. The first asks for a room, and an empty one answers that.
type note struct {
	Login   identity
	Banned  bool   `json:",omitempty"`
	Address string `json:",omitempty"`

	Hello        *protocol.Hello `json:",omitempty"`
	Enter        *protocol.Enter `json:",omitempty"`
	OutOfGuesses bool            `json:",omitempty"`
}

// trip is the end of a tunnel on the client's own node.
type trip struct {
	client *Client
	tunnel *carry.Tunnel
	frame  []byte

	// Under the client's lock.
	begun   bool      // the client has had something from the other node
	settled chan bool // whether that node has answered, and nil once this has been sent
}

// carry takes a client to another node, and reports whether there is no more to do about its request.
func (c *Client) carry(ctx context.Context, node string, enter *protocol.Enter) bool {
	settled := make(chan bool, 1)
	t := &trip{client: c, settled: settled}
	c.mu.Lock()
	if c.closed {
		c.mu.Unlock()
		return true
	}
	c.trip, t.tunnel, c.arrival = t, c.hub.cluster.carrier.Open(node, t), time.Now()
	t.tell(note{
		Login: c.login.identity, Address: c.address.name, Enter: enter, OutOfGuesses: !c.mayGuess(enter),
		Hello: &protocol.Hello{Version: protocol.Version, Rules: c.hub.rules},
	})
	c.mu.Unlock()
	defer context.AfterFunc(ctx, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		if t.settled != nil {
			t.tunnel.Close()
		}
	})()
	return <-settled
}

func (t *trip) tell(n note) { t.tunnel.Note([]byte(asJSON(n))) }

func (t *trip) forward(message protocol.Message) {
	t.frame = protocol.Append(t.frame[:0], message)
	if t.tunnel.Send(t.frame); len(t.frame) > protocol.MaxChatRunes {
		t.frame = nil
	}
}

func (c *Client) endTrip() {
	if c.trip != nil {
		c.trip.tunnel.Close()
		c.trip = nil
	}
}

func (t *trip) Receive(frame []byte, _ time.Time) {
	t.client.mu.Lock()
	defer t.client.mu.Unlock()
	if t.client.trip == t {
		t.begun = true
		t.client.conn.Send(frame)
	}
}

func (t *trip) Note([]byte) {
	t.client.mu.Lock()
	defer t.client.mu.Unlock()
	t.settle(true)
}

// Closed hangs up on a client that may have missed something. It comes back by itself, and is told everything.
func (t *trip) Closed(bool) {
	c := t.client
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.trip == t {
		if c.trip = nil; t.begun || t.settled == nil {
			c.closeLocked()
		}
	}
	t.settle(c.closed)
}

func (t *trip) settle(answered bool) {
	if t.settled != nil {
		t.settled <- answered
		t.settled = nil
	}
}

// visit is the end of a tunnel on the room's node.
type visit struct {
	hub    *Hub
	tunnel *carry.Tunnel

	mu     sync.Mutex
	client *Client // nil until the first note, or if that was refused
	over   bool
}

func (v *visit) Note(text []byte) {
	var n note
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.over || json.Unmarshal(text, &n) != nil {
		v.tunnel.Close()
		return
	}
	arriving := v.client == nil && n.Hello != nil && n.Enter != nil
	if arriving {
		v.client = v.hub.Connect(v.tunnel, n.Address, nil)
	}
	c := v.client
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.closed:
	case n.Banned:
		c.throwOut(protocol.Banned)
	case arriving:
		c.visitor, c.outOfGuesses, c.arrival = true, n.OutOfGuesses, time.Now()
		c.become(n.Login)
		c.read(protocol.Append(nil, n.Hello, n.Enter))
	default:
		c.become(n.Login)
	}
}

func (v *visit) Receive(frame []byte, arrival time.Time) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.client != nil {
		v.client.Receive(frame, arrival)
	}
}

func (v *visit) Closed(broke bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.over = true; v.client == nil {
		return
	}
	c := v.client
	c.mu.Lock()
	defer c.mu.Unlock()
	if broke {
		_ = c.inRoom(func(r *room, m *member) error {
			r.strand(m)
			return nil
		})
	}
	c.closeLocked()
}

// answered tells a visitor's own node that its request for a room has had its answer.
func (c *Client) answered() {
	if tunnel, visits := c.conn.(*carry.Tunnel); visits && !c.routing {
		tunnel.Note(nil)
	}
}
