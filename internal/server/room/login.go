package room

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"gamebox/internal/protocol"
)

// A client waits for the first try, so that is well within its patience.
const identifyTimeout, identifyRetryDelay = 3 * time.Second, 2 * time.Second

// identity is all that a room needs of a login.
type identity struct {
	Player Player // zero for a guest
	Digest string // of the token
	Unsure bool   // the club cannot tell whose the token is just now
}

// login is whose a connection is. It is under the client's lock.
type login struct {
	token string
	identity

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

// RecheckAll is Recheck of every account that is connected.
func (h *Hub) RecheckAll() {
	h.mu.Lock()
	h.rechecks++
	accounts := slices.Collect(maps.Keys(h.signedIn))
	h.mu.Unlock()
	for _, account := range accounts {
		h.Recheck(account)
	}
}

// askClub goes on asking for as long as the club cannot tell. A visitor's own node asks for it.
func (c *Client) askClub() {
	if c.login.stale = true; c.login.asking || c.visitor {
		return
	}
	c.login.asking = true
	c.hub.workers.Go(func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		for delay := time.Duration(0); c.login.stale && !c.closed && c.hub.life.Err() == nil; {
			c.login.stale = false
			if c.askOnce(delay) {
				delay = 0
			} else {
				c.login.stale, delay = true, identifyRetryDelay
			}
		}
		c.login.asking = false
	})
}

// askOnce lets go of the client's lock while the club answers, so that its inputs are relayed meanwhile.
// It reports whether the club could tell.
func (c *Client) askOnce(delay time.Duration) bool {
	token := c.login.token
	c.mu.Unlock()
	if delay > 0 {
		rest(c.hub.life, delay)
	}
	rechecks := c.hub.recheckCount()
	ctx, cancel := context.WithTimeout(c.hub.life, identifyTimeout)
	player, err := c.hub.club.Identify(ctx, token)
	cancel()
	c.mu.Lock()
	was := c.login.Player.Account
	switch {
	case c.closed || token != c.login.token:
		return true
	case errors.Is(err, ErrBanned):
		c.throwOut(protocol.Banned)
		return true
	case err != nil && !errors.Is(err, ErrNoLogin):
		if was == 0 && c.login.Digest != digest(token) {
			c.become(identity{Digest: digest(token), Unsure: true})
		}
		if c.login.owed {
			c.login.owed = false
			c.send(&protocol.SignedIn{Name: c.login.Player.Name, Unsure: was == 0})
		}
		return false
	case was != 0 && player.Account != was:
		c.throwOut(protocol.SignedOut)
		return true
	}
	owed := c.login.owed || c.login.Unsure
	c.become(identity{Player: player, Digest: digest(token)})
	// Until now no Recheck could find this client, so one may have passed it by.
	c.login.stale = c.login.stale || was == 0 && player.Account != 0 && c.hub.recheckCount() != rechecks
	if c.login.owed = false; owed && !c.closed {
		c.send(&protocol.SignedIn{Name: player.Name})
	}
	return true
}

// become tells a client's room, on whichever node, who the client is.
func (c *Client) become(who identity) {
	if c.login.Player.Account == 0 && who.Player.Account != 0 {
		c.hub.signIn(c, who.Player.Account)
	}
	if c.login.identity = who; c.trip != nil {
		c.trip.tell(note{Login: who})
	}
	_ = c.inRoom(func(r *room, m *member) error {
		if m.Registered && !who.Unsure && who.Player.Account != m.player.Account {
			// The seat was given back on a token that has turned out to be no longer good.
			m.login = ""
			r.hangUp(m, protocol.SignedOut)
			r.disconnect(m)
			return nil
		}
		r.identify(m, who.Player)
		m.noteLogin(who)
		return nil
	})
}

func (m *member) noteLogin(who identity) {
	if m.Registered && who.Player.Account == m.player.Account {
		m.login = who.Digest
	}
}

// throwOut ends a connection. Someone whose login has ended may log in again and take back their seat.
func (c *Client) throwOut(reason protocol.Reason) {
	c.send(&protocol.Refusal{Reason: reason})
	if reason == protocol.Banned && c.trip != nil {
		c.trip.tell(note{Banned: true})
	} else if reason == protocol.Banned {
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

// signIn files a client under its account.
func (h *Hub) signIn(c *Client, account int64) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.signedIn[account] = append(h.signedIn[account], c)
}

func (h *Hub) signOut(c *Client) {
	h.mu.Lock()
	defer h.mu.Unlock()
	account := c.login.Player.Account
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
