package room

import (
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"gamebox/internal/protocol"
)

// Conn is a client's connection. Its methods are safe for concurrent use, never block, and never call back.
type Conn interface {
	Send(frame []byte) // it does not keep the frame
	Close()
}

// Client is one connection's place in the hub.
type Client struct {
	hub       *Hub
	conn      Conn
	address   *address
	addresses []protocol.Address // for its Welcome

	mu       sync.Mutex
	messages rate.Limiter
	arrival  time.Time // of the frame being read
	ahead    bool      // it came with a later one
	greeted  bool
	closed   bool
	room     *room
	member   *member
	login    login

	routing bool   // a room is being looked for
	held    []byte // the messages that have come meanwhile
	trip    *trip  // to the node that has its room, if that is another

	visitor      bool // its socket is on another node
	outOfGuesses bool // there
}

// refusal is sent to the client.
type refusal protocol.Refusal

func (r *refusal) Error() string { return fmt.Sprintf("refusal %d: %s", r.Reason, r.Detail) }

func refuse(reason protocol.Reason) error { return &refusal{Reason: reason} }

// Connect takes a new connection from an address, to be welcomed with the ways that guests can reach the server.
// It returns nil if it has refused and closed the connection.
func (h *Hub) Connect(conn Conn, from string, ways []protocol.Address) *Client {
	address, admitted := h.admit(from)
	if !admitted {
		conn.Send(protocol.Append(nil, &protocol.Refusal{Reason: protocol.TooManyConnections}))
		conn.Close()
		return nil
	}
	c := &Client{hub: h, conn: conn, address: address, addresses: ways}
	// Set long ago, so the allowance begins full.
	c.messages.SetBurstAt(time.Time{}, messageBurst)
	c.messages.SetLimitAt(time.Time{}, messagesPerSecond)
	return c
}

// Receive takes a frame that arrived at a time, and does not keep it.
func (c *Client) Receive(frame []byte, arrival time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.arrival = arrival
	c.read(frame)
}

// ReceiveAhead is Receive for a frame that came with a later one. Their inputs are relayed
// in one packet, so a server that has fallen behind does less work and catches up.
func (c *Client) ReceiveAhead(frame []byte, arrival time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.arrival, c.ahead = arrival, true
	c.read(frame)
	c.ahead = false
}

func (c *Client) read(frame []byte) {
	defer func() {
		if fault := recover(); fault != nil {
			c.hub.log.Error("a client's message caused a fault", "fault", fault, "stack", string(debug.Stack()))
			c.conn.Close()
		}
	}()
	if c.closed {
		return
	}
	if len(frame) == 0 && !c.messages.AllowN(c.arrival, 1) {
		c.conclude(refuse(protocol.TooFast))
	} else {
		c.conclude(protocol.ReadFromClient(frame, c.answer))
	}
}

// conclude hangs up if there is an error, and says why.
func (c *Client) conclude(err error) {
	if err != nil {
		refused, known := errors.AsType[*refusal](err)
		if !known {
			refused = &refusal{Reason: protocol.Malformed, Detail: err.Error()}
		}
		c.send((*protocol.Refusal)(refused))
		c.closeLocked()
	}
}

// answer handles a message, and fails only to hang up: inputs may follow a refused message in its frame.
func (c *Client) answer(message protocol.Message) error {
	if c.closed {
		return nil
	} else if c.routing {
		return c.hold(message)
	}
	err := c.pass(c.handle(message))
	if _, entering := message.(*protocol.Enter); entering {
		c.answered()
	}
	return err
}

// pass sends a refusal after which the connection goes on, and returns any other error.
func (c *Client) pass(err error) error {
	if refused, known := errors.AsType[*refusal](err); known && !refused.Reason.HangsUp() {
		c.send((*protocol.Refusal)(refused))
		return nil
	}
	return err
}

// Close is for the transport to call when the connection has ended, for whatever reason.
func (c *Client) Close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.closeLocked()
}

func (c *Client) closeLocked() {
	if c.closed {
		return
	}
	c.closed = true
	c.conn.Close()
	c.endTrip()
	c.hub.release(c.address)
	c.hub.signOut(c)
	_ = c.inRoom(func(r *room, m *member) error {
		r.disconnect(m)
		return nil
	})
}

func (c *Client) send(m protocol.Message) { c.conn.Send(protocol.Append(nil, m)) }

// inRoom runs act under the lock of the client's room, if it is still in one.
func (c *Client) inRoom(act func(*room, *member) error) (err error) {
	if r := c.room; r != nil {
		r.do(func() {
			if c.member.client == c {
				err = act(r, c.member)
			}
		})
	}
	return err
}

func (c *Client) handle(message protocol.Message) error {
	cost := heavyMessageCost
	switch message.(type) {
	case *protocol.Press, *protocol.Nothing, *protocol.Pong, *protocol.Say:
		cost = 1
	}
	if !c.visitor && !c.messages.AllowN(c.arrival, cost) {
		return refuse(protocol.TooFast)
	}
	if hello, isHello := message.(*protocol.Hello); isHello != !c.greeted {
		return errors.New("hello comes first, and once")
	} else if isHello {
		return c.greet(hello)
	}
	switch m := message.(type) {
	case *protocol.ListRooms:
		// Its answer shows that all before it has been read, so it takes the same way.
		if c.trip == nil {
			c.send(c.hub.roomList())
			return nil
		}
	case *protocol.Enter:
		return c.enter(m)
	case *protocol.SignIn:
		c.signIn(m.Token)
		return nil
	}
	if c.trip != nil {
		c.trip.forward(message)
		return nil
	}
	return c.inRoom(func(r *room, m *member) error {
		err := r.handle(m, message, c.arrival.Sub(c.hub.born))
		if r.playing() && !r.paused {
			if !c.ahead {
				r.referee.Relay()
			}
			r.plan()
		}
		return err
	})
}

func (c *Client) greet(hello *protocol.Hello) error {
	if hello.Version != protocol.Version || hello.Rules != c.hub.rules {
		versions := fmt.Sprintf("protocol %d, %s", protocol.Version, c.hub.rules)
		return &refusal{Reason: protocol.Mismatch, Detail: versions}
	}
	if c.greeted = true; !c.visitor {
		c.send(&protocol.Welcome{Addresses: c.addresses})
	}
	return nil
}
