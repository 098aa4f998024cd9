package pairing

import (
	"context"
	"errors"

	"gamebox/internal/api"
	"gamebox/internal/server/call"
	"gamebox/internal/server/room"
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
	return s.offer(ctx, asked.Name, store.Offer{From: c.Player, Game: game.ID, Rated: mode.Rivals()})
}

func (s *Service) invite(ctx context.Context, c call.Caller, asked api.Named) (api.Offer, error) {
	place, err := s.placeOf(ctx, c.ID)
	if err != nil {
		return api.Offer{}, err
	} else if place.Code == "" {
		return api.Offer{}, api.ErrNotInRoom
	}
	return s.offer(ctx, asked.Name, store.Offer{From: c.Player, Game: place.Game, Invitation: true, Code: place.Code})
}

// placeOf does not take a room that is out of reach for none.
func (s *Service) placeOf(ctx context.Context, player store.PlayerID) (room.Place, error) {
	place := s.Rooms.FindPlace(ctx, int64(player))
	if place.Code == "" && !s.Social.Bus.Up() {
		return place, api.ErrNodesAway
	}
	return place, nil
}

func (s *Service) offer(ctx context.Context, name string, o store.Offer) (_ api.Offer, err error) {
	switch o.To, err = s.Accounts.Find(ctx, name); {
	case err != nil:
		return api.Offer{}, err
	case o.To.ID == o.From.ID:
		return api.Offer{}, api.ErrYourself
	case !s.offering.Allow(o.From.ID):
		return api.Offer{}, api.ErrTooFast
	case !s.Social.Reaches(o.To.ID):
		return api.Offer{}, api.ErrNodesAway
	}
	if err := s.mayMeet(ctx, o); err != nil {
		return api.Offer{}, err
	}
	if o.To.Banned || !s.Social.Online(o.To.ID) {
		return api.Offer{}, api.ErrNotAvailable
	}
	return s.offers.add(ctx, o)
}

// mayMeet is asked when an offer is made, and again when it is accepted.
func (s *Service) mayMeet(ctx context.Context, o store.Offer) error {
	switch ties, err := s.DB.Ties(ctx, store.Pair{o.From.ID, o.To.ID}); {
	case err != nil:
		return err
	case o.Invitation && !ties.Friends: // a block ends a friendship
		return api.ErrNotFriends
	case ties.Blocks || ties.IsBlocked:
		return api.ErrNotAvailable
	}
	return nil
}

func (s *Service) listOffers(ctx context.Context, c call.Caller, _ api.None) (api.OfferList, error) {
	list, err := s.offersOf(ctx, c.ID)
	return api.OfferList{Offers: list}, err
}

func (s *Service) offersOf(ctx context.Context, player store.PlayerID) ([]api.Offer, error) {
	stored, err := s.DB.Offers(ctx, player)
	list := make([]api.Offer, len(stored))
	for i, o := range stored {
		list[i] = seenBy(o, player)
	}
	return list, err
}

func (s *Service) accept(ctx context.Context, c call.Caller, asked api.OfferID) (api.Offer, error) {
	o, err := findWaiting(ctx, s.DB.Queries, c.ID, asked.ID, false)
	if err == nil {
		err = s.mayMeet(ctx, o)
	}
	admit := func() (string, error) { return o.Code, nil }
	switch {
	case err != nil:
	case o.From.Banned:
		err = api.ErrNoOffer
	case o.Invitation:
		err = s.stillInRoom(ctx, o)
	case !s.Social.Reaches(o.From.ID):
		err = api.ErrNodesAway
	default:
		admit, err = s.reservation(ctx, o)
	}
	if err != nil {
		return api.Offer{}, err
	}
	return s.offers.answer(ctx, c.ID, o.ID, api.OfferAccepted, admit)
}

// stillInRoom cancels an invitation whose maker has left.
func (s *Service) stillInRoom(ctx context.Context, o store.Offer) error {
	if place, err := s.placeOf(ctx, o.From.ID); err != nil || place.Code == o.Code {
		return err
	}
	s.report(ctx, s.offers.cancel(ctx, o.From.ID, func(other store.Offer) bool { return other.ID == o.ID }))
	return api.ErrNoOffer
}

// reservation reads what a challenge's room needs, and returns what opens it.
func (s *Service) reservation(ctx context.Context, o store.Offer) (open func() (string, error), err error) {
	game := sim.Find(s.Games, o.Game)
	if game == nil { // another build made it
		return nil, api.ErrNotForTwo
	}
	var players [2]room.Player
	for i, player := range [...]store.Player{o.From, o.To} {
		if players[i], err = s.roomPlayer(ctx, player); err != nil {
			return nil, err
		}
	}
	return func() (string, error) {
		code, err := s.Rooms.Reserve(game, players)
		if errors.Is(err, room.ErrNoRoom) {
			err = api.ErrNoRoom
		}
		return code, err
	}, nil
}

// endOffer answers the call by which an offer's maker cancels it, or the other player declines it.
func (s *Service) endOffer(state api.OfferState) func(context.Context, call.Caller, api.OfferID) (api.Offer, error) {
	return func(ctx context.Context, c call.Caller, asked api.OfferID) (api.Offer, error) {
		// Nothing limits this call, so it takes the writer's turn only for an offer that is there.
		if _, err := findWaiting(ctx, s.DB.Queries, c.ID, asked.ID, state == api.OfferCancelled); err != nil {
			return api.Offer{}, err
		}
		return s.offers.answer(ctx, c.ID, asked.ID, state, nil)
	}
}
