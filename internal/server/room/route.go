package room

import (
	"context"
	"errors"
	"time"

	"gamebox/internal/protocol"
	"gamebox/internal/server/journal"
)

const (
	// A client waits this long for a room whose node does not answer, which is more than a lease.
	routePatience = 5 * time.Second
	routeRetry    = 100 * time.Millisecond

	maxHeldBytes = 2 * protocol.MaxClientFrame
)

var errNodesAway = errors.New("the other nodes cannot be reached")

// wanted names a room.
type wanted struct {
	Code    string
	Listing int
}

// route looks further for a room that this node lacks, or for an opponent on the node that is named.
// Whatever the client sends meanwhile is held, so that it is answered in order.
func (c *Client) route(enter protocol.Enter, node string) {
	c.routing = true
	c.hub.workers.Go(func() {
		ctx, cancel := context.WithTimeout(c.hub.life, routePatience)
		defer cancel()
		carried, err := c.reach(ctx, &enter, node)
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.routing, c.arrival = false, time.Now(); c.closed {
			return
		}
		if !carried {
			c.conclude(c.pass(c.enterHere(&enter, err)))
			c.answered()
		}
		if held := c.held; len(held) > 0 {
			c.held = nil
			c.read(held)
		}
	})
}

func (c *Client) hold(message protocol.Message) error {
	if c.held = protocol.Append(c.held, message); len(c.held) > maxHeldBytes {
		return refuse(protocol.TooFast)
	}
	return nil
}

// reach reports whether another node has answered the client. If none has, and there is no error,
// the room is here by now or nowhere.
func (c *Client) reach(ctx context.Context, enter *protocol.Enter, node string) (carried bool, err error) {
	if node != "" {
		return c.carry(ctx, node, enter), nil
	}
	for {
		switch node, err = c.hub.locate(ctx, wanted{enter.Code, enter.Listing}); {
		case err == nil && node == "":
			return false, nil
		case err == nil && c.visitor:
			c.conn.Close() // the room has moved on, and the client's own node will look again
			return true, nil
		case err == nil && c.carry(ctx, node, enter):
			return true, nil
		case errors.Is(err, errNodesAway) || errors.Is(err, errFull):
			return false, err
		case !rest(ctx, routeRetry):
			return false, errNodesAway
		}
	}
}

// locate names the other node that has a room. If that node has gone, it brings the room here.
func (h *Hub) locate(ctx context.Context, w wanted) (node string, err error) {
	c := h.cluster
	if !c.bus.Up() {
		return "", errNodesAway
	}
	key, head, err := h.headOf(ctx, w.Code)
	if err != nil {
		// A listing is not in the journal, nor is a room that is very new or that could not be saved.
		node, found, failure := whoHas.Ask(ctx, c.bus, w)
		if found || errors.Is(err, journal.ErrNone) {
			return node, failure
		}
		return "", errNodesAway
	}
	switch here := h.roomWithKey(key); {
	case head.Closed, here != nil && head.Owner == c.bus.Node():
		return "", nil
	case here != nil:
		here.doubt()
		return "", journal.ErrFenced
	case c.journal.Free(head):
		return "", h.revive(ctx, key, head)
	}
	return head.Owner, nil
}

func (h *Hub) headOf(ctx context.Context, code string) (key string, head journal.Head, err error) {
	if _, valid := protocol.ParseCode(code); !valid {
		return "", head, journal.ErrNone
	}
	key = digest(code)
	if head, err = h.cluster.journal.Head(ctx, key); err == nil && head.Alias != "" {
		key = head.Alias
		head, err = h.cluster.journal.Head(ctx, key)
	}
	return key, head, err
}
