package room

import (
	"context"
	"errors"
	"slices"

	"gamebox/internal/protocol"
)

// login is whose a connection is. It is under the client's lock.
type login struct {
	token  string
	player Player // zero for a guest

	asking bool // a goroutine is asking the club
	stale  bool // and must ask again
	owed   bool // the client waits for SignedIn
}

func (c *Client) signIn(token string) {
	if c.hub.club == nil {
		c.send(&protocol.SignedIn{})
		return
	}
	c.login.token, c.login.owed = token, true
	c.askClub()
}

// Recheck has an account's connections identified afresh. Call it after anything in its Player has changed,
// or one of its logins has ended. It does not wait.
func (h *Hub) Recheck(account int64) {
	h.mu.Lock()
	h.rechecks++
	h.mu.Unlock()
	for _, c := range h.clientsOf(account) {
		c.mu.Lock()
		c.askClub()
		c.mu.Unlock()
	}
}

func (c *Client) askClub() {
	if c.login.stale = true; c.login.asking {
		return
	}
	c.login.asking = true
	c.hub.workers.Go(func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		for c.login.stale && !c.closed {
			c.login.stale = false
			c.askOnce()
		}
		c.login.asking = false
	})
}

// askOnce lets go of the client's lock while the club answers, so that its inputs are relayed meanwhile.
func (c *Client) askOnce() {
	token, rechecks := c.login.token, c.hub.recheckCount()
	c.mu.Unlock()
	ctx, cancel := context.WithTimeout(context.Background(), clubTimeout)
	player, err := c.hub.club.Identify(ctx, token)
	cancel()
	c.mu.Lock()
	switch was := c.login.player.Account; {
	case c.closed || token != c.login.token:
		return
	case errors.Is(err, ErrBanned):
		c.throwOut(protocol.Banned)
		return
	case err != nil && !errors.Is(err, ErrNoLogin):
		// The client comes back by itself, and is asked about again.
		c.hub.log.Warn("cannot tell whose a connection is", "error", err)
		c.closeLocked()
		return
	case was != 0 && player.Account != was:
		c.throwOut(protocol.SignedOut)
		return
	case was == 0 && player.Account != 0:
		// Until now no Recheck could find this client, so one may have passed it by.
		c.login.stale = c.hub.signIn(c, player.Account) != rechecks || c.login.stale
	}
	c.login.player = player
	_ = c.inRoom(func(r *room, m *member) error {
		r.identify(m, player)
		return nil
	})
	if c.login.owed {
		c.login.owed = false
		c.send(&protocol.SignedIn{Name: player.Name})
	}
}

// throwOut ends a connection. Someone whose login has ended may log in again and take back their seat.
func (c *Client) throwOut(reason protocol.Reason) {
	c.send(&protocol.Refusal{Reason: reason})
	if reason == protocol.Banned {
		_ = c.inRoom(func(r *room, m *member) error {
			r.keepOut(m)
			r.expel(m, protocol.Left)
			return nil
		})
	}
	c.closeLocked()
}

// identify gives a member an account's name and avatar. An account is one member of a room at most.
func (r *room) identify(m *member, player Player) {
	if other := r.memberOf(player.Account); player.Account == 0 || other != nil && other != m {
		return
	}
	changed := !m.Registered || m.Nick != player.Name
	m.player, m.Registered, m.Nick, m.Avatar = player, true, player.Name, player.Avatar
	for _, guest := range r.members {
		if !guest.Registered {
			guest.Nick = r.freeNick(guest.Nick, guest)
		}
	}
	for _, seat := range r.matchSeatsOf(m) {
		if changed && !m.Away {
			r.giveSeat(seat, m)
		}
	}
	r.change()
}

func (r *room) memberOf(account int64) *member {
	for _, m := range r.members {
		if m.Registered && m.player.Account == account {
			return m
		}
	}
	return nil
}

func (h *Hub) recheckCount() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.rechecks
}

// signIn files a client under its account, and returns the recheckCount.
func (h *Hub) signIn(c *Client, account int64) int {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.signedIn[account] = append(h.signedIn[account], c)
	return h.rechecks
}

func (h *Hub) signOut(c *Client) {
	h.mu.Lock()
	defer h.mu.Unlock()
	account := c.login.player.Account
	h.signedIn[account] = slices.DeleteFunc(h.signedIn[account], func(other *Client) bool { return other == c })
	if len(h.signedIn[account]) == 0 {
		delete(h.signedIn, account)
	}
}

func (h *Hub) clientsOf(account int64) []*Client {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.signedIn[account])
}
