package pairing_test

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/client/online"
	"gamebox/internal/games"
	"gamebox/internal/protocol"
	"gamebox/internal/replay"
	"gamebox/internal/server"
	. "gamebox/internal/server/servertest" //nolint:staticcheck // The tests read as their calls.
)

var duel = games.Artillery.ID

func start(t *testing.T) (s *Server, ann, bob Player) {
	s = Start(t, server.Config{Games: games.All})
	ann, bob = s.Register("Ann"), s.Register("小明")
	ann.Listen()
	bob.Listen()
	return s, ann, bob
}

func challenge(from, to Player) api.OfferID {
	return api.OfferID{ID: Must(from, api.Challenge, api.Challenging{Name: to.Name, Game: duel}).ID}
}

func meet(ann, bob Player) (first, second Visit) {
	code := Must(bob, api.AcceptOffer, challenge(ann, bob)).Code
	return ann.Enter(games.All, protocol.Enter{Code: code}), bob.Enter(games.All, protocol.Enter{Code: code})
}

func TestAChallengeEndsInOneWayAndOnlyByItsOwnPlayers(t *testing.T) {
	s, ann, bob := start(t)
	Refused(ann, api.Challenge, api.Challenging{Name: "nobody", Game: duel}, api.ErrNoSuchPlayer)
	Refused(ann, api.Challenge, api.Challenging{Name: "ANN", Game: duel}, api.ErrYourself)
	Refused(ann, api.Challenge, api.Challenging{Name: bob.Name, Game: "chess"}, api.ErrNotForTwo)
	Refused(ann, api.Challenge, api.Challenging{Name: s.Register("Offline").Name, Game: duel}, api.ErrNotAvailable)

	declined := challenge(ann, bob)
	Refused(ann, api.AcceptOffer, declined, api.ErrNoOffer)
	Refused(bob, api.CancelOffer, declined, api.ErrNoOffer)
	Must(bob, api.DeclineOffer, declined)
	Refused(bob, api.AcceptOffer, declined, api.ErrNoOffer)
	Must(ann, api.CancelOffer, challenge(ann, bob))
	replaced, accepted := challenge(ann, bob), challenge(ann, bob)
	Refused(bob, api.AcceptOffer, replaced, api.ErrNoOffer)
	code := Must(bob, api.AcceptOffer, accepted).Code

	var states []api.OfferState
	for _, offer := range Must(ann, api.Offers, api.None{}).Offers {
		if states = append(states, offer.State); !offer.Mine || (offer.Code == code) != (offer.ID == accepted.ID) {
			t.Errorf("%+v", offer)
		}
	}
	want := []api.OfferState{api.OfferDeclined, api.OfferCancelled, api.OfferCancelled, api.OfferAccepted}
	if !slices.Equal(states, want) {
		t.Errorf("the offers are %v", states)
	}

	late := challenge(ann, bob)
	Must(ann, api.Block, api.Named{Name: bob.Name})
	if _, refusal := Do(bob, api.AcceptOffer, late); refusal == nil {
		t.Error("a challenge was accepted across a block")
	}
}

func TestEveryGameCanBeAChallengeAndOnlyRivalsAreRated(t *testing.T) {
	_, ann, bob := start(t)
	for _, game := range games.All {
		offer := Must(ann, api.Challenge, api.Challenging{Name: bob.Name, Game: game.ID})
		code := Must(bob, api.AcceptOffer, api.OfferID{ID: offer.ID}).Code
		room := bob.Enter(games.All, protocol.Enter{Code: code}).Room
		together := game == games.Thunder
		if room.Game != game.ID || room.Rated == together || offer.Rated == together || room.Public {
			t.Errorf("%+v led to %+v", offer, room)
		}
	}
}

func TestOnlyAnInvitationOrTheLinkAdmitsAFriendToALinkOnlyRoom(t *testing.T) {
	_, ann, bob := start(t)
	ann.Befriend(bob)
	Refused(ann, api.Invite, api.Named{Name: bob.Name}, api.ErrNotInRoom)
	host := ann.Enter(games.All, protocol.Enter{Game: duel})
	doing := func() api.Doing { return Must(bob, api.Friends, api.None{}).Friends[0].Doing }
	host.Until("the friend to see the room", func() bool { return doing().InRoom })
	if doing() != (api.Doing{Game: duel, InRoom: true}) || bob.Enter(games.All, protocol.Enter{Listing: 1}).InRoom() {
		t.Errorf("the friend sees %+v, or got in", doing())
	}
	offer := Must(ann, api.Invite, api.Named{Name: bob.Name})
	if Must(bob, api.Offers, api.None{}).Offers[0].Code != "" {
		t.Error("the code shows before the invitation is accepted")
	}
	if code := Must(bob, api.AcceptOffer, api.OfferID{ID: offer.ID}).Code; code != host.Room.Code {
		t.Errorf("the invitation gave %q", code)
	}
	settings := host.Room.Settings
	settings.Public = true
	host.Do(&protocol.Configure{Settings: settings})
	host.Until("the friend to see a way in", func() bool { return doing().Listing != 0 && doing().Free })

	offer = Must(ann, api.Invite, api.Named{Name: bob.Name})
	host.Do(&protocol.Leave{})
	Refused(bob, api.AcceptOffer, api.OfferID{ID: offer.ID}, api.ErrNoOffer)
}

func TestARatedMatchIsRecordedWithItsReplay(t *testing.T) {
	s, ann, bob := start(t)
	first, second := meet(ann, bob)
	first.Do(&protocol.Ready{Ready: true, Rated: true})
	second.Do(&protocol.Ready{Ready: true, Rated: true})
	second.Until("the match", func() bool { return second.Room.Playing })
	first.Do(&protocol.Stop{})
	second.Until("the ratings", func() bool { return len(second.Room.Changes) == 2 })
	second.Until("the room to know them", func() bool { return second.Member(second.Me).Rating == 1662 })

	career := Must(s.Guest, api.CareerOf, api.CareerQuery{Name: "ann"})
	want := api.Rating{Game: duel, Rating: 1338, Deviation: 290, Provisional: true, Lost: 1}
	if !slices.Equal(career.Ratings, []api.Rating{want}) || len(career.Matches) != 1 {
		t.Fatalf("%+v", career)
	}
	match := career.Matches[0]
	if match.Outcome != "lost" || match.Change != -162 || !slices.Equal(match.Rivals, []string{bob.Name}) {
		t.Errorf("%+v", match)
	}
	entries := Must(s.Guest, api.Leaderboard, api.BoardQuery{Course: api.Course{Game: duel}}).Entries
	if len(entries) != 0 { // a win over a foe who gave up unhurt is rated, but scores nothing
		t.Errorf("the leaderboard has %+v", entries)
	}
	page := string(s.Guest.Send(api.Get, "players/Ann", nil, nil).Body)
	for _, text := range []string{"1338?", "-162", "v 小明", match.Replay} {
		if !strings.Contains(page, text) {
			t.Errorf("the profile lacks %q:\n%s", text, page)
		}
	}
	kept, err := replay.Decode(Must(s.Guest, api.GetReplay, api.ReplayName{ID: match.Replay}))
	if err != nil || replay.Verify(games.Artillery, kept) != nil || kept.ControllerAt(1, 0).Name != bob.Name {
		t.Fatalf("the replay is %+v: %v", kept, err)
	}
	if bytes.Contains(protocol.Append(nil, &protocol.Begin{Replay: kept}), []byte(second.Room.Code)) {
		t.Error("the replay holds the room's code")
	}
}

func TestRoomsFollowBlocksMutesAndBans(t *testing.T) {
	s, ann, bob := start(t)
	first, second := meet(ann, bob)
	Must(ann, api.Block, api.Named{Name: bob.Name})
	// A new name shows when the room has heard of everything before it.
	err := errors.Join(s.Admin.Mute(t.Context(), "Ann", true), s.Admin.Rename(t.Context(), "Ann", "Anne"))
	if err != nil {
		t.Fatal(err)
	}
	first.Until("the new name", func() bool { return first.Member(first.Me).Nick == "Anne" })
	second.Do(&protocol.Say{Text: "hello"})
	first.Do(&protocol.Say{Text: "hello"})
	heard := slices.ContainsFunc(first.Chat, func(line protocol.Chat) bool { return line.News == protocol.Said })
	if refusal, _ := first.TakeRefusal(); refusal.Reason != protocol.Muted || heard {
		t.Errorf("%+v, and the chat is %+v", refusal, first.Chat)
	}
	if err := s.Admin.Ban(t.Context(), bob.Name, true); err != nil {
		t.Fatal(err)
	}
	second.Until("the ban", func() bool { return second.Status == online.Ended })
	refused, _ := errors.AsType[*online.Refused](second.Failure)
	if refused == nil || refused.Reason != protocol.Banned {
		t.Errorf("the session ended with %v", second.Failure)
	}
}
