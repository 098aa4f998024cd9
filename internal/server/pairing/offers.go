package pairing

import (
	"crypto/rand"
	"slices"
	"sync"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/server/store"
)

const (
	offerLife = api.OfferSeconds * time.Second

	// An offer is remembered for this long, so that a window which missed its end can ask.
	offerMemory = 2 * offerLife

	maxWaiting = 10 // for one player's answer
)

// offer is a challenge or an invitation. Only its Offer's State and Code ever change.
type offer struct {
	api.Offer
	from, to store.PlayerID
	room     string // the code that an invitation gives
	made     time.Time
}

func (o *offer) seenBy(player store.PlayerID) api.Offer {
	seen := o.Offer
	seen.Mine = player == o.from
	return seen
}

// offers last a minute, so they are kept in memory.
type offers struct {
	push func(api.Frame, ...store.PlayerID) // must not block

	mu       sync.Mutex
	byPlayer map[store.PlayerID][]*offer // under both players, oldest first
}

// add takes the place of the maker's other challenge, or of any other offer to the same player.
func (s *offers) add(o *offer) (api.Offer, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	waiting := 0
	for _, other := range s.byPlayer[o.to] {
		if other.to == o.to && other.from != o.from && other.State == api.OfferWaiting {
			waiting++
		}
	}
	if waiting >= maxWaiting {
		return api.Offer{}, api.ErrNotAvailable
	}
	for _, other := range s.byPlayer[o.from] {
		if other.from == o.from && (other.to == o.to || !other.Invitation && !o.Invitation) {
			s.end(other, api.OfferCancelled)
		}
	}
	o.ID, o.State, o.made = rand.Text(), api.OfferWaiting, time.Now()
	s.byPlayer[o.from] = append(s.byPlayer[o.from], o)
	s.byPlayer[o.to] = append(s.byPlayer[o.to], o)
	s.tell(o)
	return o.seenBy(o.from), nil
}

func (s *offers) tell(o *offer) {
	s.push(api.OfferChanged.Of(o.seenBy(o.from)), o.from)
	s.push(api.OfferChanged.Of(o.seenBy(o.to)), o.to)
}

func (s *offers) end(o *offer, state api.OfferState) {
	if o.State == api.OfferWaiting {
		o.State = state
		s.tell(o)
	}
}

func (s *offers) list(player store.PlayerID) []api.Offer {
	s.mu.Lock()
	defer s.mu.Unlock()
	list := []api.Offer{}
	for _, o := range s.byPlayer[player] {
		list = append(list, o.seenBy(player))
	}
	return list
}

// waiting finds an offer that a player made, or else one made to them.
func (s *offers) waiting(player store.PlayerID, id string, made bool) (*offer, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, o := range s.byPlayer[player] {
		if o.ID == id && o.State == api.OfferWaiting && (o.from == player) == made {
			return o, nil
		}
	}
	return nil, api.ErrNoOffer
}

// answer ends an offer for a player, unless it has ended meanwhile. Accepting it calls admit for a room's code.
func (s *offers) answer(
	o *offer, player store.PlayerID, state api.OfferState, admit func() (string, error),
) (answered api.Offer, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if o.State != api.OfferWaiting {
		return answered, api.ErrNoOffer
	}
	if state == api.OfferAccepted {
		if o.Code, err = admit(); err != nil {
			return answered, err
		}
	}
	s.end(o, state)
	return o.seenBy(player), nil
}

// cancel ends those of a player's offers, made or had, that are with someone.
func (s *offers) cancel(player store.PlayerID, with func(store.PlayerID) bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, o := range s.byPlayer[player] {
		if with(o.from) || with(o.to) {
			s.end(o, api.OfferCancelled)
		}
	}
}

// age expires and forgets offers.
func (s *offers) age(now time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for player, list := range s.byPlayer {
		list = slices.DeleteFunc(list, func(o *offer) bool {
			if now.Sub(o.made) >= offerLife {
				s.end(o, api.OfferExpired)
			}
			return now.Sub(o.made) >= offerMemory
		})
		if s.byPlayer[player] = list; len(list) == 0 {
			delete(s.byPlayer, player)
		}
	}
}
