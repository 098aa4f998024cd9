package room

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	mathrand "math/rand/v2"
	"slices"

	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

// Two who have chosen no stage get one of the first few, which are the easier ones.
const drawnStages = 8

// ErrNoRoom is Reserve's answer when a limit on rooms is reached.
var ErrNoRoom = errors.New("there are too many rooms")

// Reserve opens a link-only room with a seat kept for each of two accounts, and returns its code.
// The first is its host, and it counts against that one's share of rooms.
func (h *Hub) Reserve(game *sim.Game, players [2]Player) (code string, err error) {
	h.mu.Lock()
	founder := h.addressLocked(fmt.Sprint("account ", players[0].Account))
	h.mu.Unlock()
	r := newRoom(h, founder, game)
	if err := r.setUpForTwo(); err != nil {
		return "", err
	}
	r.do(func() {
		if h.open(r) != 0 {
			return
		}
		for seat, player := range players {
			m := r.newMember(&protocol.Enter{Key: rand.Text()}, player)
			m.Away, m.awaySince, r.seats[seat] = true, h.now(), protocol.Seat{Member: m.ID}
		}
		// If neither comes, it lasts no longer than a seat is kept.
		r.lastConnected += SeatKept - RoomKept
		code = r.code()
	})
	if code == "" {
		return "", ErrNoRoom
	}
	h.loops[r.id%len(h.loops)].add(r)
	return code, nil
}

// setUpForTwo is for a room that is not yet open.
func (r *room) setUpForTwo() error {
	mode, found := r.game.ModeForMatch()
	if !found {
		return fmt.Errorf("%s has no mode for two", r.game.ID)
	}
	r.settings.Mode, r.seats = mode.ID, make([]protocol.Seat, mode.MaxSeats)
	if mode.Levels == sim.AnyOne {
		r.settings.Stage = 1 + mathrand.IntN(min(len(r.game.LevelsOf(mode)), drawnStages))
	}
	return nil
}

// seeker is someone who waits, in a room of their own, for a quick match.
type seeker struct {
	game   string
	player Player
}

func (s seeker) rating() int { return s.player.rating(s.game) }

func (s seeker) suits(other seeker) bool {
	a, b := s.player, other.player
	return s.game == other.game && (a.Account == 0 || a.Account != b.Account) &&
		!a.Blocks[b.Account] && !b.Blocks[a.Account]
}

// asSeeker is the room's one member, if they seek an opponent and are there to meet one.
func (r *room) asSeeker() (seeker, bool) {
	return seeker{r.game.ID, r.host.player}, r.seeking && !r.host.Away && !r.host.stranded
}

func (r *room) advertise() {
	s, seeks := r.asSeeker()
	r.hub.mu.Lock()
	defer r.hub.mu.Unlock()
	if _, sought := r.hub.seekers[r]; sought != seeks {
		r.hub.directoryChanged()
	}
	if seeks {
		r.hub.seekers[r] = s
	} else {
		delete(r.hub.seekers, r)
	}
}

// opponentsFor lists the rooms of those who suit a seeker: the nearest in rating first, then the longest waiting.
func (h *Hub) opponentsFor(s seeker) (rooms []*room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for r, other := range h.seekers {
		if s.suits(other) {
			rooms = append(rooms, r)
		}
	}
	gap := func(r *room) int { return sim.Abs(h.seekers[r].rating() - s.rating()) }
	slices.SortFunc(rooms, func(a, b *room) int { return cmp.Or(gap(a)-gap(b), a.id-b.id) })
	return rooms
}

// joinSeeker reports whether it found the client an opponent.
func (c *Client) joinSeeker(enter *protocol.Enter) (joined bool) {
	self := seeker{enter.Game, c.login.Player}
	for _, r := range c.hub.opponentsFor(self) {
		r.do(func() {
			if other, seeks := r.asSeeker(); seeks && self.suits(other) {
				r.welcome(c, enter)
				joined = true
			}
		})
		if joined {
			break
		}
	}
	return joined
}

// stopSeeking clears the room for a newcomer: any bots were only there to pass the time.
func (r *room) stopSeeking() {
	if !r.seeking {
		return
	}
	r.seeking = false
	r.advertise()
	if r.playing() {
		r.referee.Stop()
		r.finishMatch()
	}
	clear(r.seats)
	r.host.wants = 1
	r.unready()
}

// suggestSeekingAgain brings together two who both wait, as when one was away while the other arrived.
func (r *room) suggestSeekingAgain() {
	s, seeks := r.asSeeker()
	older := func(other *room) bool { return other.id < r.id }
	if seeks && (slices.ContainsFunc(r.hub.opponentsFor(s), older) || r.hub.opponentElsewhere(s, r.id) != "") {
		r.broadcast(&protocol.SeekAgain{})
	}
}
