package room

import (
	"cmp"
	"context"
	"errors"
	"time"

	"gamebox/internal/protocol"
	"gamebox/internal/replay"
	"gamebox/internal/server/glicko"
	"gamebox/internal/sim"
)

// Club is what rooms need of accounts. All but Moved may be slow: each call has a goroutine of its own.
type Club interface {
	// Identify fails with ErrBanned, with ErrNoLogin, or because it cannot tell.
	Identify(ctx context.Context, token string) (Player, error)

	// Record keeps a finished match, once however often it is called, and says how ratings moved.
	Record(ctx context.Context, match Match) ([]protocol.RatingChange, error)

	// Recorded is what Record said of the match with an id, if that is known.
	Recorded(ctx context.Context, match string) (changes []protocol.RatingChange, found bool)

	// Moved says that Hub.PlaceOf an account has changed. It must not block.
	Moved(account int64)
}

// Why a token is not good.
var (
	ErrBanned  = errors.New("the account is banned")
	ErrNoLogin = errors.New("there is no such login")
)

// Player is an account as rooms know it. Nobody changes its maps once it is made.
type Player struct {
	Account int64
	Name    string
	Avatar  int
	Muted   bool
	Blocks  map[int64]bool // the accounts that it blocks, or that block it
	Ratings map[string]int // by game
}

func (p Player) rating(game string) int { return cmp.Or(p.Ratings[game], glicko.StartingRating) }

// Match is a finished match that had an account in it.
type Match struct {
	ID       string
	Replay   *replay.Replay
	Accounts [sim.MaxSeats]int64 // of the last person in each seat, or 0
	Rated    bool
	Room     int
	Ended    time.Time
}

// Place is where an account is. The zero value is in no room.
type Place struct {
	Game     string
	Code     string // a secret of the room's members
	Listing  int    // enters the room while it is public, and is otherwise 0
	Playing  bool
	FreeSeat bool
}

// PlaceOf finds the room that an account is connected to: of several, the last that it signed in to.
func (h *Hub) PlaceOf(account int64) (place Place) {
	for _, c := range h.clientsOf(account) {
		c.mu.Lock()
		_ = c.inRoom(func(r *room, _ *member) error {
			place = r.place()
			return nil
		})
		c.mu.Unlock()
	}
	return place
}

func (r *room) place() Place {
	place := Place{Game: r.game.ID, Code: r.code(), Playing: r.playing()}
	if r.settings.Public {
		place.Listing = r.id
	}
	for _, seat := range r.seats {
		place.FreeSeat = place.FreeSeat || seat.Member == 0 && !r.playing()
	}
	return place
}

func (r *room) tellPlaces() {
	here := r.place()
	for _, m := range r.members {
		if m.client != nil {
			r.tellOf(m, here)
		} else {
			r.tellOf(m, Place{})
		}
	}
}

func (r *room) tellOf(m *member, place Place) {
	if m.Registered && m.told != place {
		m.told = place
		r.hub.club.Moved(m.player.Account)
	}
}
