package room

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"gamebox/internal/protocol"
)

var quick = protocol.Enter{Game: race.ID, Quick: true}

func TestAReservedRoomKeepsBothSeats(t *testing.T) {
	play(t, Limits{RoomsPerAddress: 1}, func(s *scene) {
		pair := [2]Player{s.account("ann"), s.account("bob")}
		code, err := s.hub.Reserve(race, pair)
		s.expect(err == nil, "a room: %v", err)
		_, err = s.hub.Reserve(race, pair)
		s.expect(errors.Is(err, ErrNoRoom), "the limit on rooms to hold")
		bob := s.signedIn("bob").enter(protocol.Enter{Code: code})
		cat := s.join("cat", bob)
		s.expect(len(cat.AppendOwnSeats(nil)) == 0 && len(cat.listings()) == 0, "no seat and no listing for a third")
		ann := s.signedIn("ann").enter(protocol.Enter{Code: code})
		s.expect(ann.IsHost() && ann.Room.Rated, "the challenger to host a rated match")
		s.start(ann, bob)
	})
}

func TestQuickMatchPairsOnArrivalAndEndsTheBotsMatch(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann := s.connect("ann", "").enter(quick)
		other := s.connect("other", "").enter(protocol.Enter{Game: relay.ID, Quick: true})
		s.expect(ann.Room.Seeking && other.Room.Seeking, "players of different games to wait")
		ann.do(&protocol.SetBot{Seat: 1, Bot: true})
		s.start(ann)
		bob := s.signedIn("bob").enter(quick)
		s.expect(bob.Room.Code == ann.Room.Code && !ann.Room.Seeking && !ann.Room.Playing, "them to be paired")
		s.expect(slices.Equal(ann.Room.Seats, []protocol.Seat{{Member: ann.Me}, {Member: bob.Me}}), "two seats")
		s.expect(s.connect("cat", "").enter(quick).Room.Seeking, "a third to wait")
		s.start(ann, bob)
	})
}

func TestQuickMatchHonoursBlocksAndThenRatings(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		for name, rating := range map[string]int{"weak": 1200, "strong": 1900, "cat": 1800} {
			s.account(name, func(p *Player) { p.Ratings = map[string]int{race.ID: rating} })
		}
		s.block("weak", "strong")
		weak, strong := s.signedIn("weak").enter(quick), s.signedIn("strong").enter(quick)
		twin := s.signedIn("weak").enter(quick)
		s.run(2 * time.Second)
		s.expect(weak.Room.Seeking && strong.Room.Seeking && twin.Room.Seeking, "no pair across a block, or of one")
		s.expect(s.signedIn("cat").enter(quick).Room.Code == strong.Room.Code, "the nearer rating")
	})
}

func TestTwoWhoMissedEachOtherArePairedLater(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann := s.connect("ann", "").enter(quick)
		ann.hidden = true
		s.run(6 * time.Second)
		bob := s.connect("bob", "").enter(quick)
		s.expect(bob.Room.Seeking, "no pairing with someone who is away")
		ann.hidden = false
		s.run(2 * time.Second)
		s.expect(bob.Room.Code == ann.Room.Code && len(ann.Room.Members) == 2, "one room")
	})
}

func TestALevelWithTooFewStartPlacesIsRefusedWhenItIsChosen(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann := s.open("ann")
		ann.configure(func(s *protocol.Settings) { s.Mode = "crowd" })
		ann.do(&protocol.Levels{File: "small", Text: "pair"})
		detail := ann.refused(protocol.BadSetup).Detail
		s.expect(strings.Contains(detail, "too few start places") && ann.Preview.File == "", "why, not %q", detail)
		ann.do(&protocol.Levels{File: "mixed", Text: "trio pair"})
		s.expect(len(ann.Room.Seats) == 3, "a seat for each start place")
		ann.configure(func(s *protocol.Settings) { s.Stage = 2 })
		ann.refused(protocol.BadSetup)
		ann.do(&protocol.Levels{})
		s.expect(len(ann.Room.Seats) == 4, "every seat back")
	})
}
