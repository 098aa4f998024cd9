package server_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/client/online"
	"gamebox/internal/games"
	"gamebox/internal/protocol"
	"gamebox/internal/server/servertest"
)

// What a room's socket can lead to, as the table's errors.
var (
	errNotHost  = roomRefusal(protocol.NotHost)
	errUnheard  = &api.Error{Code: "unheard", Text: "the owner does not hear it"}
	errUnpaired = &api.Error{Code: "unpaired", Text: "they are not paired with the owner"}

	forTheHost = outcomes{errNotHost, errNotHost, errNotHost, api.ErrBanned}

	// Only those who made an offer, or had it, can do anything with it.
	forItsPlayers = outcomes{api.ErrSignedOut, api.ErrNoOffer, api.ErrNoOffer, api.ErrBanned}
)

func roomRefusal(reason protocol.Reason) *api.Error {
	if reason == protocol.Banned {
		return api.ErrBanned
	}
	text := fmt.Sprint("the room's refusal ", reason)
	return &api.Error{Code: text, Text: text}
}

var matchAccess = []access{
	calling(api.Challenge, outcomes{api.ErrSignedOut, nil, api.ErrNotAvailable, api.ErrBanned},
		func(s scene) api.Challenging {
			s.owner.Listen()
			return api.Challenging{Name: s.owner.Name, Game: games.Artillery.ID}
		}),
	calling(api.Invite, outcomes{api.ErrSignedOut, api.ErrNotFriends, api.ErrNotFriends, api.ErrBanned},
		func(s scene) api.Named {
			s.owner.Listen()
			s.t.Cleanup(s.caller.Enter(games.All, protocol.Enter{Game: games.Artillery.ID}).Close)
			return api.Named{Name: s.owner.Name}
		}),
	calling(api.Offers, forPlayers, nothing),
	calling(api.AcceptOffer, forItsPlayers, othersOffer),
	calling(api.DeclineOffer, forItsPlayers, othersOffer),
	calling(api.CancelOffer, forItsPlayers, othersOffer),
	calling(api.CareerOf, forAnyone, func(s scene) api.CareerQuery { return api.CareerQuery{Name: s.owner.Name} }),

	// Getting into the owner's room sends these three.
	sending(&protocol.Hello{}, forAnyone),
	sending(&protocol.SignIn{}, forAnyone),
	sending(&protocol.Enter{}, forAnyone),

	sending(&protocol.Pong{}, forAnyone),
	sending(&protocol.Nothing{}, forAnyone),
	sending(&protocol.ListRooms{}, forAnyone),
	sending(&protocol.Leave{}, forAnyone),
	sending(&protocol.Sit{}, forAnyone),
	sending(&protocol.Ready{}, forAnyone),
	sending(&protocol.Rename{}, forAnyone),
	sending(&protocol.Press{}, forAnyone),
	sending(&protocol.Desync{}, forAnyone),
	sending(&protocol.Say{Text: "hello"}, outcomes{nil, nil, errUnheard, api.ErrBanned}),
	sending(&protocol.Say{Phrase: 1}, outcomes{nil, nil, errUnheard, api.ErrBanned}),
	sending(&protocol.Configure{Settings: protocol.Settings{Stage: 1}}, forTheHost),
	sending(&protocol.Levels{}, forTheHost),
	sending(&protocol.SetBot{}, forTheHost),
	sending(&protocol.Kick{Member: 1}, forTheHost),
	sending(&protocol.Stop{}, forTheHost),
	sending(&protocol.Regroup{}, forTheHost),
	{"room: a quick match", tryQuickMatch, outcomes{nil, nil, errUnpaired, api.ErrBanned}},
}

func othersOffer(s scene) api.OfferID {
	s.owner.Listen()
	challenge := api.Challenging{Name: s.owner.Name, Game: games.Artillery.ID}
	return api.OfferID{ID: servertest.Must(s.Register(newName()), api.Challenge, challenge).ID}
}

func rowName(message protocol.Message) string { return fmt.Sprintf("room: %T", message) }

// sending is the row of a message, sent in the owner's room.
func sending(message protocol.Message, want outcomes) access {
	return access{rowName(message), func(s scene) *api.Error {
		owner := s.owner.Enter(games.All, protocol.Enter{Game: games.Artillery.ID})
		defer owner.Close()
		caller := s.caller.Enter(games.All, protocol.Enter{Code: owner.Room.Code})
		defer caller.Close()
		switch message.(type) {
		case *protocol.Hello, *protocol.SignIn, *protocol.Enter:
		default:
			caller.Do(message)
		}
		if refusal := refusalOf(caller); refusal != nil {
			return refusal
		}
		owner.Do()
		said := func(line protocol.Chat) bool { return line.News == protocol.Said }
		if _, says := message.(*protocol.Say); says && !slices.ContainsFunc(owner.Chat, said) {
			return errUnheard
		}
		return nil
	}, want}
}

func refusalOf(v servertest.Visit) *api.Error {
	if refused, hungUp := errors.AsType[*online.Refused](v.Failure); hungUp {
		return roomRefusal(refused.Reason)
	}
	if refusal, refused := v.TakeRefusal(); refused {
		return roomRefusal(refusal.Reason)
	}
	return nil
}

func tryQuickMatch(s scene) *api.Error {
	quick := protocol.Enter{Game: games.Artillery.ID, Quick: true}
	owner := s.owner.Enter(games.All, quick)
	defer owner.Do(&protocol.Leave{})
	caller := s.caller.Enter(games.All, quick)
	defer caller.Do(&protocol.Leave{})
	if refusal := refusalOf(caller); refusal != nil || caller.Room.Code == owner.Room.Code {
		return refusal
	}
	return errUnpaired
}

func TestEveryRoomMessageHasARowOfWhoMaySendIt(t *testing.T) {
	for _, message := range protocol.FromClients() {
		if !slices.ContainsFunc(matchAccess, func(row access) bool { return row.name == rowName(message) }) {
			t.Errorf("%T has no row", message)
		}
	}
}
