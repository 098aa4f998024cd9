package room

import (
	"crypto/subtle"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/time/rate"

	"gamebox/internal/netcode"
	"gamebox/internal/protocol"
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
	r.changeCode()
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
