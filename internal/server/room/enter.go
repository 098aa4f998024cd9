package room

import (
	"crypto/rand"
	"math"

	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

func (c *Client) enter(enter *protocol.Enter) error {
	_ = c.inRoom(func(r *room, m *member) error {
		r.expel(m, protocol.Left)
		return nil
	})
	if c.room, c.member = nil, nil; c.trip != nil {
		c.trip.forward(&protocol.Leave{})
		c.endTrip()
	}
	if !c.visitor && !c.address.entering.AllowN(c.arrival, 1) {
		return refuse(protocol.SlowDown)
	}
	if len(enter.Key) != keyLength {
		enter.Key = rand.Text()
	}
	node, w := "", wanted{enter.Code, enter.Listing}
	if w == (wanted{}) && enter.Quick && !c.visitor {
		node = c.hub.opponentElsewhere(seeker{enter.Game, c.login.Player}, math.MaxInt)
	}
	if node != "" || w != (wanted{}) && c.hub.cluster != nil && c.hub.find(w) == nil {
		c.route(*enter, node)
		return nil
	}
	return c.enterHere(enter, nil)
}

// enterHere answers a request from this node's rooms. Trouble is why other nodes may have the room.
func (c *Client) enterHere(enter *protocol.Enter, trouble error) error {
	if c.hub.leaving.Load() {
		c.closeLocked()
		return nil
	}
	if enter.Code == "" && enter.Listing == 0 {
		if enter.Quick && c.joinSeeker(enter) {
			return nil
		}
		return c.openRoom(enter)
	}
	mayGuess, reason := c.mayGuess(enter), protocol.NoSuchRoom
	if r := c.hub.find(wanted{enter.Code, enter.Listing}); r != nil {
		if !r.do(func() { reason = r.admit(c, enter, mayGuess) }) && r.keeping.released {
			trouble = errNodesAway // it has just moved
		}
	}
	switch {
	case reason == 0:
		return nil
	case !mayGuess:
		return refuse(protocol.TooManyGuesses)
	case reason == protocol.NoSuchRoom && trouble != nil:
		return refuse(protocol.NodesAway) // it costs no guess, since members go on asking
	case reason == protocol.NoSuchRoom && enter.Code != "":
		c.address.guesses.AllowN(c.arrival, 1)
	}
	return refuse(reason)
}

// mayGuess is false once a right code must fail as a wrong one does. Members still come back, by their keys.
func (c *Client) mayGuess(enter *protocol.Enter) bool {
	return enter.Code == "" || !c.outOfGuesses && c.address.guesses.TokensAt(c.arrival) >= 1
}

func (c *Client) openRoom(enter *protocol.Enter) error {
	game := sim.Find(c.hub.games, enter.Game)
	if game == nil {
		return &refusal{Reason: protocol.BadSetup, Detail: "the server has no such game"}
	}
	r := newRoom(c.hub, c.address, game)
	if enter.Quick {
		if err := r.setUpForTwo(); err != nil {
			return badSetup(err)
		}
	}
	var reason protocol.Reason
	r.do(func() {
		if reason = c.hub.open(r); reason == 0 {
			r.seeking = enter.Quick
			r.connect(r.newMember(enter, c.login.Player), c)
			r.advertise()
		}
	})
	if reason != 0 {
		return refuse(reason)
	}
	c.hub.loops[r.id%len(c.hub.loops)].add(r)
	return nil
}
