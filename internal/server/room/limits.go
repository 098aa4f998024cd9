package room

import (
	"cmp"
	"time"

	"golang.org/x/time/rate"
)

// Limits bound what a server holds. A zero takes the default.
type Limits struct {
	Rooms, Connections                     int
	RoomsPerAddress, ConnectionsPerAddress int
}

// DefaultLimits leave room for a whole school class behind one router.
var DefaultLimits = Limits{Rooms: 5000, Connections: 20000, RoomsPerAddress: 50, ConnectionsPerAddress: 200}

func (l Limits) orDefaults() Limits {
	return Limits{
		Rooms:                 cmp.Or(l.Rooms, DefaultLimits.Rooms),
		Connections:           cmp.Or(l.Connections, DefaultLimits.Connections),
		RoomsPerAddress:       cmp.Or(l.RoomsPerAddress, DefaultLimits.RoomsPerAddress),
		ConnectionsPerAddress: cmp.Or(l.ConnectionsPerAddress, DefaultLimits.ConnectionsPerAddress),
	}
}

const (
	// Two players at one keyboard can each change their input every tick. The burst covers a stalled link.
	messagesPerSecond, messageBurst = 300, 1500

	// Any message but an input, a pong or chat counts as this many, since it makes work for the whole room.
	heavyMessageCost = 15

	chatPerSecond, chatBurst = 1, 6

	// Codes that find no room, from one address.
	guessesPerSecond, guessBurst = 0.5, 60

	// An address may enter rooms as often as it may connect at once, and that often again in this time.
	enteringRefill = 20 * time.Second

	maxLevelBytesInAll = 64 << 20
	maxBans            = 256 // a room forgets older ones, whose codes stay dead
	chatHistory        = 30
	maxLoggedDesyncs   = 10 // of one member, who could otherwise fill the log
)

// address is what one IP address, or IPv6 network, has been doing. Its counts are under the hub's lock.
type address struct {
	name               string
	connections, rooms int
	guesses, entering  *rate.Limiter
}

// admit counts a new connection, unless there are too many.
func (h *Hub) admit(name string) (*address, bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	a := h.addresses[name]
	if h.clients >= h.limits.Connections || a != nil && a.connections >= h.limits.ConnectionsPerAddress {
		return nil, false
	}
	a = h.addressLocked(name)
	a.connections++
	h.clients++
	return a, true
}

func (h *Hub) addressLocked(name string) *address {
	a := h.addresses[name]
	if a == nil {
		burst := max(h.limits.ConnectionsPerAddress, guessBurst)
		a = &address{
			name:     name,
			guesses:  rate.NewLimiter(guessesPerSecond, guessBurst),
			entering: rate.NewLimiter(rate.Every(enteringRefill)*rate.Limit(burst), burst),
		}
		h.addresses[name] = a
	}
	return a
}

func (h *Hub) release(a *address) {
	h.mu.Lock()
	defer h.mu.Unlock()
	a.connections--
	h.clients--
}

// forgetAddresses drops those with nothing left to remember. Reconnecting therefore resets no limit.
func (h *Hub) forgetAddresses() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for name, a := range h.addresses {
		if a.connections == 0 && a.rooms == 0 && a.guesses.Tokens() >= guessBurst {
			delete(h.addresses, name)
		}
	}
}
