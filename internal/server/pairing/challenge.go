package pairing

import (
	"context"
	"errors"

	"gamebox/internal/api"
	"gamebox/internal/server/call"
	"gamebox/internal/server/room"
	"gamebox/internal/server/social"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
)

func (s *Service) challenge(ctx context.Context, c call.Caller, asked api.Challenging) (api.Offer, error) {
	game := sim.Find(s.Games, asked.Game)
	if game == nil {
		return api.Offer{}, api.ErrNotForTwo
	}
	mode, forTwo := game.ModeForMatch()
	if !forTwo {
		return api.Offer{}, api.ErrNotForTwo
	}
	return s.offer(ctx, c.Player, asked.Name, &offer{Offer: api.Offer{Game: game.ID, Rated: mode.Rivals()}})
}

func (s *Service) invite(ctx context.Context, c call.Caller, asked api.Named) (api.Offer, error) {
	place := s.Rooms.FindPlace(ctx, int64(c.ID))
	if place.Code == "" {
		return api.Offer{}, api.ErrNotInRoom
	}
	return s.offer(ctx, c.Player, asked.Name,
		&offer{Offer: api.Offer{Game: place.Game, Invitation: true}, room: place.Code})
}

func (s *Service) offer(ctx context.Context, from store.Player, name string, o *offer) (api.Offer, error) {
	to, err := s.Accounts.Find(ctx, name)
	switch {
	case err != nil:
		return api.Offer{}, err
	case to.ID == from.ID:
		return api.Offer{}, api.ErrYourself
	case !s.offering.Allow(from.ID):
		return api.Offer{}, api.ErrTooFast
	}
	o.from, o.From, o.to, o.To = from.ID, social.PersonOf(from), to.ID, social.PersonOf(to)
	if err := s.mayMeet(ctx, o); err != nil {
		return api.Offer{}, err
	}
	if to.Banned || !s.Social.Online(to.ID) {
		return api.Offer{}, api.ErrNotAvailable
	}
	return s.offers.add(o)
}

// mayMeet is asked when an offer is made, and again when it is accepted.
func (s *Service) mayMeet(ctx context.Context, o *offer) error {
	if o.Invitation {
		// A block ends a friendship.
		if ties, err := s.DB.Ties(ctx, store.Pair{o.from, o.to}); err != nil || ties.Friends {
			return err
		}
		return api.ErrNotFriends
	}
	if s.Social.Blocked(o.from, o.to) {
		return api.ErrNotAvailable
	}
	return nil
}

func (s *Service) listOffers(_ context.Context, c call.Caller, _ api.None) (api.OfferList, error) {
	return api.OfferList{Offers: s.offers.list(c.ID)}, nil
}

func (s *Service) accept(ctx context.Context, c call.Caller, asked api.OfferID) (api.Offer, error) {
	o, err := s.offers.waiting(c.ID, asked.ID, false)
	if err == nil {
		err = s.mayMeet(ctx, o)
	}
	if err != nil {
		return api.Offer{}, err
	}
	admit := func() (string, error) { return o.room, nil }
	if !o.Invitation {
		admit, err = s.reservation(ctx, o)
	} else if s.Rooms.FindPlace(ctx, int64(o.from)).Code != o.room {
		s.offers.cancel(o.from, func(other store.PlayerID) bool { return other == o.to })
		err = api.ErrNoOffer
	}
	if err != nil {
		return api.Offer{}, err
	}
	return s.offers.answer(o, c.ID, api.OfferAccepted, admit)
}

// reservation reads what a challenge's room needs, and returns what opens it.
func (s *Service) reservation(ctx context.Context, o *offer) (open func() (string, error), err error) {
	var players [2]room.Player
	for i, id := range [...]store.PlayerID{o.from, o.to} {
		player, err := s.DB.Player(ctx, id)
		if errors.Is(err, store.ErrNotFound) || player.Banned {
			return nil, api.ErrNoOffer
		} else if err != nil {
			return nil, err
		}
		if players[i], err = s.roomPlayer(ctx, player); err != nil {
			return nil, err
		}
	}
	return func() (string, error) {
		code, err := s.Rooms.Reserve(sim.Find(s.Games, o.Game), players)
		if errors.Is(err, room.ErrNoRoom) {
			err = api.ErrNoRoom
		}
		return code, err
	}, nil
}

// endOffer answers the call by which an offer's maker cancels it, or the other player declines it.
func (s *Service) endOffer(state api.OfferState) func(context.Context, call.Caller, api.OfferID) (api.Offer, error) {
	return func(_ context.Context, c call.Caller, asked api.OfferID) (api.Offer, error) {
		o, err := s.offers.waiting(c.ID, asked.ID, state == api.OfferCancelled)
		if err != nil {
			return api.Offer{}, err
		}
		return s.offers.answer(o, c.ID, state, nil)
	}
}
