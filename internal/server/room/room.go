package room

import (
	"cmp"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"gamebox/internal/netcode"
	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

const (
	// A room with no match under way is looked at this often, unless something happens in it.
	restInterval = 500 * time.Millisecond

	// Changes are gathered for this long, since each is sent to every member.
	publishInterval = 50 * time.Millisecond
)

type room struct {
	hub     *Hub
	founder *address
	id      int
	due     atomic.Int64 // when its loop should next step it, by the hub's clock

	mu     sync.Mutex
	closed bool
	inputs int      // that it has taken
	codes  []string // the last is the one that admits newcomers
	bans   []ban

	game     *sim.Game
	settings protocol.Settings
	seats    []protocol.Seat

	file       string
	levels     []sim.Level // of the host's file
	levelBytes int
	reading    bool // a level file

	members    []*member // in order of arrival
	host       *member
	lastMember int
	history    []chatLine
	seeking    bool // an opponent for its one member

	referee    *netcode.Referee // while a match is under way
	finished   *netcode.Referee // the last match, if a member who missed its end may come back
	finishedAt time.Duration
	matches    int
	nextMatch  time.Duration // none starts sooner

	paused bool // the match waits for a new epoch

	record                  Match // of the match under way, filled in as it goes
	changes                 []protocol.RatingChange
	unrecorded, resultWaits bool // the last match, and for so long that the members are told

	changed, stageChanged  bool
	published, surveyed    time.Duration
	lastConnected, stepped time.Duration

	keeping keeping
}

// member is someone in a room, connected or not.
type member struct {
	protocol.Member
	player            Player // zero for a guest
	told              Place  // to the club
	knowsRated        bool   // when they said that they were ready
	conceded          bool   // the rated match under way
	key, tab, address string
	login             string // the digest of the token that they last came with
	stranded          bool   // the server lost them, and waits for them
	wants             int    // seats
	missedEnd         bool   // of the last match, for all that is known
	desyncs           int
	chat              *rate.Limiter

	client *Client // nil while not connected, as is out
	out    *netcode.Outbox
	pinger netcode.Pinger

	heard, wentAway time.Duration
	awaySince       time.Duration // later than wentAway, if their time has not been running
}

func newRoom(h *Hub, founder *address, game *sim.Game) *room {
	mode := game.Modes[0]
	return &room{
		hub: h, founder: founder, game: game, seats: make([]protocol.Seat, mode.MaxSeats),
		settings: protocol.Settings{Game: game.ID, Mode: mode.ID, Stage: 1}, lastConnected: h.now(),
	}
}

// do runs act under the room's lock, and reports whether the room is still open. A panic closes this room alone.
func (r *room) do(act func()) (open bool) { return r.lock(act, false) }

func (r *room) lock(act func(), evenIfClosed bool) (open bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	defer func() {
		if fault := recover(); fault != nil {
			r.hub.log.Error("a fault closed a room", "room", r.id, "fault", fault, "stack", string(debug.Stack()))
			r.close(protocol.RoomFailed)
		}
	}()
	if !r.closed || evenIfClosed {
		act()
	}
	return !r.closed
}

func (r *room) close(reason protocol.Reason) {
	if r.closed {
		return
	}
	r.settle(reason)
	r.closed, r.referee = true, nil
	r.due.Store(0)
	for _, m := range r.members {
		r.hangUp(m, reason)
		r.tellOf(m, Place{})
	}
	r.hub.remove(r)
	r.retire()
}

func (r *room) code() string { return r.codes[len(r.codes)-1] }

func (r *room) playing() bool { return r.referee != nil }

// change has the room sent to its members soon, and saved.
func (r *room) change() {
	r.keeping.touched = true
	r.refresh()
}

// refresh is change for what is not saved.
func (r *room) refresh() {
	r.changed = true
	r.due.Store(0)
}

// step is the room's turn on its loop.
func (r *room) step() {
	now := r.hub.now()
	if r.noticeFreeze(now); r.playing() {
		r.advance(now)
	}
	if now-r.surveyed >= restInterval {
		if r.survey(now); r.closed {
			return
		}
	}
	r.askAgainIfRated()
	starting := !r.playing() && r.allReady()
	if starting && now >= r.nextMatch {
		r.startMatch(now)
	}
	if r.changed && now-r.published >= publishInterval {
		r.publish(now)
		r.flush()
	}
	if r.keep(now); !starting {
		r.plan()
	}
}

// plan sets when the room is next stepped.
func (r *room) plan() {
	due := r.surveyed + restInterval
	if r.changed {
		due = 0
	} else if r.playing() && !r.paused {
		due = min(due, r.referee.Due())
	}
	r.due.Store(int64(due))
}

// publish posts the room to its members. The caller flushes.
func (r *room) publish(now time.Duration) {
	messages := []protocol.Message{r.snapshot()}
	if r.stageChanged {
		messages = append(messages, r.preview())
	}
	r.postToAll(messages...)
	r.changed, r.stageChanged, r.published = false, false, now

	listing := protocol.Listing{
		ID: r.id, Name: cmp.Or(r.settings.Name, r.host.Nick), Game: r.game.ID,
		Seats: len(r.seats), Playing: r.playing(),
	}
	for _, seat := range r.seats {
		if seat.Member != 0 {
			listing.Players++
		}
	}
	connected := slices.ContainsFunc(r.members, func(m *member) bool { return m.client != nil })
	r.hub.list(listing, r.settings.Public && connected)
	r.advertise()
	r.tellPlaces()
}

func (r *room) broadcast(messages ...protocol.Message) {
	r.postToAll(messages...)
	r.flush()
}

func (r *room) postToAll(messages ...protocol.Message) {
	frame := protocol.Append(nil, messages...)
	for _, m := range r.members {
		if m.out != nil {
			m.out.PostEncoded(frame)
		}
	}
}

func (r *room) flush() {
	for _, m := range r.members {
		if m.out != nil {
			m.out.Flush()
		}
	}
}

func (r *room) snapshot() *protocol.Room {
	snapshot := &protocol.Room{
		Settings: r.settings, Code: cmp.Or(r.keeping.formerCode, r.code()), Host: r.host.ID,
		Seats: r.seats, Playing: r.playing(),
		Rated: r.rated(), Seeking: r.seeking, Changes: r.changes, Paused: r.paused, ResultWaits: r.resultWaits,
	}
	for _, m := range r.members {
		m.Rating = m.player.rating(r.game.ID)
		snapshot.Members = append(snapshot.Members, m.Member)
	}
	return snapshot
}

// handle acts on a member's message.
func (r *room) handle(m *member, message protocol.Message, now time.Duration) error {
	r.hear(m, now)
	switch message := message.(type) {
	case *protocol.Press:
		r.press(m, message, now)
	case *protocol.Nothing:
	case *protocol.Pong:
		m.pinger.Pong(message, now)
		m.missedEnd = m.missedEnd && message.Sent <= r.finishedAt
		r.ping(m, r.hub.now())
	case *protocol.Say:
		return r.say(m, message)
	case *protocol.Leave:
		r.expel(m, protocol.Left)
	case *protocol.Rename:
		if !m.Registered {
			m.Nick = r.freeNick(message.Nick, m)
			r.change()
		}
	case *protocol.Sit:
		return r.sit(m, message.Seats)
	case *protocol.Ready:
		m.Ready, m.knowsRated = message.Ready && !r.playing(), message.Rated
		r.change()
	case *protocol.Stop:
		return r.stop(m)
	case *protocol.Desync:
		if m.desyncs++; m.desyncs <= maxLoggedDesyncs {
			r.hub.log.Warn("a client's state differed from the referee's, and it is rebuilding it",
				"room", r.id, "game", r.game.ID, "member", m.ID, "tick", message.Ticks)
		}
	default:
		if m != r.host {
			return refuse(protocol.NotHost)
		}
		return r.obeyHost(message)
	}
	return nil
}
