package room

import (
	"crypto/rand"
	"crypto/subtle"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/time/rate"

	"gamebox/internal/netcode"
	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

const (
	// keyLength is that of rand.Text. A key of any other length is not one of ours.
	keyLength = 26

	defaultNick = "Guest"
)

// ban keeps out someone who was kicked.
type ban struct {
	Key, Address string
	Account      int64
}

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

// admit lets a client in as the member that it was, or as a new one. It returns 0, or why not.
func (r *room) admit(c *Client, enter *protocol.Enter, newcomers bool) protocol.Reason {
	if m := r.formerSelf(enter, c.login.identity); m != nil {
		r.hangUp(m, protocol.Replaced)
		m.key, m.tab = enter.Key, enter.Tab
		r.identify(m, c.login.Player)
		r.connect(m, c)
		return 0
	}
	// A kick changes the code, so a new key does not undo it. A listing needs no code: there it goes by address.
	banned := func(b ban) bool {
		return b.Key == enter.Key || enter.Code == "" && b.Address == c.address.name ||
			b.Account != 0 && b.Account == c.login.Player.Account
	}
	switch {
	case !newcomers:
		return protocol.NoSuchRoom
	case slices.ContainsFunc(r.bans, banned):
		return protocol.Kicked
	case enter.Code != r.code() && (enter.Code != "" || !r.settings.Public):
		return protocol.NoSuchRoom
	case r.spectators() >= protocol.MaxSpectators || len(r.members) >= protocol.MaxMembers:
		return protocol.RoomFull
	case c.login.Unsure && slices.ContainsFunc(r.members, (*member).isAbsentAccount):
		return protocol.AccountsAway
	}
	r.welcome(c, enter)
	return 0
}

func (m *member) isAbsentAccount() bool { return m.Registered && m.client == nil }

func (r *room) welcome(c *Client, enter *protocol.Enter) {
	r.stopSeeking()
	m := r.newMember(enter, c.login.Player)
	r.connect(m, c)
	r.announce(protocol.Joined, m)
}

// formerSelf finds the member with a client's account, or with its token if that cannot be checked just now.
// Failing that it finds a guest with the client's key: that of the same tab, or else one that has lost its connection.
func (r *room) formerSelf(enter *protocol.Enter, who identity) (former *member) {
	if m := r.memberOf(who.Player.Account); m != nil {
		return m
	}
	for _, m := range r.members {
		if who.Unsure && m.Registered && m.login == who.Digest {
			return m
		}
	}
	for _, m := range r.members {
		if m.Registered || subtle.ConstantTimeCompare([]byte(m.key), []byte(enter.Key)) == 0 {
			continue
		}
		if m.tab == enter.Tab {
			return m
		}
		if m.client == nil {
			former = m
		}
	}
	return former
}

func (r *room) newMember(enter *protocol.Enter, player Player) *member {
	r.lastMember++
	m := &member{key: enter.Key, tab: enter.Tab, wants: 1, chat: rate.NewLimiter(chatPerSecond, chatBurst)}
	m.ID, m.Nick = r.lastMember, r.freeNick(enter.Nick, m)
	if r.members = append(r.members, m); r.host == nil {
		r.host = m
	}
	if enter.Watch {
		m.wants = 0
	}
	r.identify(m, player)
	return m
}

// freeNick cleans a nickname, and numbers it if another member has it.
func (r *room) freeNick(wanted string, self *member) string {
	if wanted = protocol.Clean(wanted, protocol.MaxNickRunes); wanted == "" {
		wanted = defaultNick
	}
	nick := wanted
	taken := func(m *member) bool { return m != self && strings.EqualFold(m.Nick, nick) }
	for n := 2; slices.ContainsFunc(r.members, taken); n++ {
		number := " " + strconv.Itoa(n)
		nick = protocol.Clean(wanted, protocol.MaxNickRunes-len(number)) + number
	}
	return nick
}

// connect gives a member a connection, and tells it all that there is to know.
func (r *room) connect(m *member, c *Client) {
	now := r.hub.now()
	c.room, c.member = r, m
	m.client, m.address, m.pinger = c, c.address.name, netcode.Pinger{}
	m.stranded = false
	m.noteLogin(c.login.identity)
	m.out = &netcode.Outbox{Send: c.conn.Send}
	m.pinger.Ping(m.out, now, 0)
	m.out.Flush() // alone, or a long match would hold it up
	r.seatMembers()
	// The rest is one frame, so that a client never acts on a part of it.
	m.out.Post(&protocol.Entered{Member: m.ID, Key: m.key}, r.snapshot(), r.preview())
	for _, line := range r.history {
		if m.hears(line) {
			m.out.Post(&line.Chat)
		}
	}
	if r.playing() {
		r.referee.Watch(m.out)
	} else if m.missedEnd {
		r.finished.Watch(m.out)
	}
	r.hear(m, now)
	m.out.Flush()
	r.change()
}

// disconnect keeps a member's place while their connection is gone.
func (r *room) disconnect(m *member) {
	r.detach(m)
	r.loseSightOf(m, r.hub.now())
	r.change()
}

func (r *room) detach(m *member) {
	if r.referee != nil {
		r.referee.Unwatch(m.out)
	}
	m.client, m.out = nil, nil
}

// hangUp ends a member's connection, if there is one, and says why.
func (r *room) hangUp(m *member, reason protocol.Reason) {
	if c := m.client; c != nil {
		c.send(&protocol.Refusal{Reason: reason})
		c.conn.Close()
		r.detach(m)
	}
}

// expel takes a member out of the room for good.
func (r *room) expel(m *member, news protocol.News) {
	r.detach(m)
	r.unseat(m)
	r.tellOf(m, Place{})
	if r.members = slices.DeleteFunc(r.members, func(other *member) bool { return other == m }); len(r.members) == 0 {
		r.close(0)
		return
	}
	r.announce(news, m)
	if r.host == m {
		r.passHost()
	}
	r.seatMembers()
	r.change()
}

func (r *room) kick(id int) error {
	i := slices.IndexFunc(r.members, func(m *member) bool { return m.ID == id && m != r.host })
	if i < 0 {
		return nil
	}
	m := r.members[i]
	// Another window of the same player would learn the new code.
	kicked := slices.DeleteFunc(slices.Clone(r.members), func(other *member) bool {
		return other != m && (other.key != m.key || m.key == r.host.key)
	})
	if slices.ContainsFunc(kicked, r.isRival) {
		return refuse(protocol.MatchIsRated)
	}
	r.keepOut(m)
	r.hub.giveCode(r)
	for _, other := range kicked {
		r.hangUp(other, protocol.Kicked)
		r.expel(other, protocol.WasKicked)
	}
	return nil
}

func (r *room) keepOut(m *member) {
	if len(r.bans) == maxBans {
		r.bans = r.bans[1:]
	}
	r.bans = append(r.bans, ban{m.key, m.address, m.player.Account})
}
