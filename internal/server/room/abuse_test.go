package room

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"gamebox/internal/client/online"
	"gamebox/internal/protocol"
	"gamebox/internal/sim"
	"gamebox/internal/wire"
)

func TestAKickSticks(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann := s.open("ann")
		ann.configure(public)
		bob, cat, code := s.join("bob", ann), s.join("cat", ann), ann.Room.Code
		tab := s.connect("bob", bob.Key).enter(protocol.Enter{Code: code})
		listed := protocol.Enter{Listing: cat.listings()[0].ID}
		cat.dropOut()
		ann.do(&protocol.Kick{Member: bob.Me})
		for _, p := range []*player{bob, tab} {
			p.refused(protocol.Kicked)
			s.expect(!bytes.Contains(p.line.heard, []byte(ann.Room.Code)), "the new code to be kept from them")
		}
		s.connect("elsewhere", bob.Key).enter(protocol.Enter{Code: ann.Room.Code}).refused(protocol.Kicked)
		s.connect("elsewhere", bob.Key).enter(listed).refused(protocol.Kicked)
		s.connect("bob", "").enter(protocol.Enter{Code: code}).refused(protocol.NoSuchRoom)
		s.connect("bob", "").enter(listed).refused(protocol.Kicked)
		s.expect(s.join("bob", ann).InRoom(), "a classmate with the new link to get in")
		cat.comeBack()
		s.expect(cat.Room.Code == ann.Room.Code, "a member to come back by the old code")
	})
}

func TestTheCodeIsInNoListingOrReplay(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann, _ := s.duel()
		code, visitor := []byte(ann.Room.Code), s.connect("cat", "")
		s.expect(len(visitor.listings()) == 0 && visitor.Listed, "a room to be by link only")
		id := s.hub.lastID
		visitor.enter(protocol.Enter{Listing: id}).refused(protocol.NoSuchRoom)
		ann.configure(public)
		want := protocol.Listing{ID: id, Name: "ann", Game: race.ID, Players: 2, Seats: 2, Playing: true}
		s.expect(slices.Equal(visitor.listings(), []protocol.Listing{want}), "a listing: %v", visitor.Listings)
		unpacked := wire.Writer(nil)
		ann.Match.Replay().Code(&unpacked)
		s.expect(!bytes.Contains(append(unpacked.Bytes(), visitor.line.heard...), code), "no code")
		s.expect(visitor.enter(protocol.Enter{Listing: id}).Match != nil, "to watch from the list")
		ann.configure(func(s *protocol.Settings) { s.Public = false })
		s.connect("dan", "").enter(protocol.Enter{Listing: id}).refused(protocol.NoSuchRoom)
	})
}

func TestGuessesAreLimited(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann := s.open("ann")
		member := s.join("school", ann)
		for range guessBurst {
			s.connect("school", "").Enter(protocol.Enter{Code: "22222222"})
		}
		s.run(moment)
		s.players[len(s.players)-1].refused(protocol.NoSuchRoom)
		s.join("school", ann).refused(protocol.TooManyGuesses)
		member.line.Close()
		s.run(2 * moment)
		s.expect(member.Status == online.Connected && s.join("home", ann).InRoom(),
			"members and other addresses to get in")
		s.run(2 * time.Second)
		s.expect(s.join("school", ann).InRoom(), "the limit to lift")
	})
}

func TestRoomsAndConnectionsAreLimited(t *testing.T) {
	play(t, Limits{Rooms: 2, RoomsPerAddress: 1, Connections: 5, ConnectionsPerAddress: 2}, func(s *scene) {
		first, second := s.open("127.0.0.1"), s.open("127.0.0.1")
		second.refused(protocol.TooManyRooms)
		s.open("127.0.0.1").refused(protocol.TooManyConnections)
		s.open("b")
		s.open("c").refused(protocol.ServerFull)
		s.connect("d", "")
		s.open("e").refused(protocol.TooManyConnections)
		first.Leave()
		s.expect(second.enter(protocol.Enter{Game: race.ID}).InRoom(), "a closed room to count no more")
		for range guessBurst {
			first.Enter(protocol.Enter{Listing: 99})
		}
		s.run(moment)
		first.refused(protocol.SlowDown)
	})
}

func TestSpectatorsAreLimited(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann, _ := s.duel()
		for i := range protocol.MaxSpectators {
			s.connect(fmt.Sprint(i), "").Enter(protocol.Enter{Code: ann.Room.Code})
		}
		s.join("late", ann).refused(protocol.RoomFull)
		s.expect(len(ann.Room.Members) == 2+protocol.MaxSpectators, "%d members", len(ann.Room.Members))
	})
}

func TestAClassroomBehindOneAddress(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		for range 40 {
			s.connect("school", "").Enter(protocol.Enter{Game: race.ID})
		}
		s.run(moment)
		for i, p := range s.players {
			s.expect(p.InRoom(), "a room for pupil %d", i)
			if i%2 == 1 {
				p.Enter(protocol.Enter{Code: "22222222"})
				p.Enter(protocol.Enter{Code: s.players[i-1].Room.Code})
			}
		}
		s.run(moment)
		s.start(s.players...)
		for _, p := range s.players {
			p.line.die() // the router restarts
		}
		s.run(10 * time.Second)
		for i, p := range s.players {
			s.expect(p.Status == online.Connected && p.Room.Playing && !p.Member(p.Me).Away, "pupil %d to play on", i)
		}
	})
}

func TestAnInputForAnothersSeatDoesNothing(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann, bob := s.duel()
		for _, p := range []*player{bob, s.join("cat", ann)} {
			for _, seat := range []int{0, sim.MaxSeats - 1} {
				p.do(&protocol.Press{Match: 1, Seat: seat, Input: sim.Input{Command: sim.Command{Kind: sim.Forfeit}}})
			}
		}
		s.run(time.Second)
		s.expect(ann.Room.Playing && len(ann.Match.Replay().Log.Changes) == 0, "no input to be played")
	})
}

func TestFloodsAffectTheSenderAlone(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann, bob := s.duel()
		bob.Send(slices.Repeat([]protocol.Message{&protocol.Say{Text: "spam"}}, chatBurst+1)...)
		heard := ann.Heard
		bob.tap(sim.A)
		bob.refused(protocol.SlowDown)
		s.expect(ann.Heard == heard+chatBurst && ann.score(1) == 1, "the tap behind the refused line to be played")
		bob.do(slices.Repeat([]protocol.Message{&protocol.Desync{}}, 3*maxLoggedDesyncs)...)
		s.expect(strings.Count(s.log.String(), "differed") == maxLoggedDesyncs, "a few reports in the log")
		bob.do(slices.Repeat([]protocol.Message{&protocol.Nothing{}}, messageBurst)...)
		bob.refused(protocol.TooFast)
		cat := s.join("cat", ann)
		cat.line.up = make([][]byte, 2*messageBurst)
		s.run(moment)
		cat.refused(protocol.TooFast)
		s.expect(ann.Room.Playing && ann.Status == online.Connected, "the match to go on")
	})
}

func TestAMalformedFrameEndsItsConnection(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann, _ := s.duel()
		for _, frame := range [][]byte{
			{0xff}, protocol.Append(nil, &protocol.Hello{}), protocol.Append(nil, &protocol.End{}),
		} {
			cat := s.join("cat", ann)
			playerEnd{cat.line}.Send(frame)
			s.run(moment)
			cat.refused(protocol.Malformed)
		}
		rude := s.connect("dan", "")
		rude.line.up = nil // no Hello
		rude.enter(protocol.Enter{Code: ann.Room.Code}).refused(protocol.Malformed)
		s.expect(ann.Room.Playing, "the match to go on")
	})
}

func TestAPanicClosesItsRoomAlone(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann, bob := s.duel()
		cat, _ := s.duel()
		// Hidden, so that only the server plays the tick.
		s.faults, ann.hidden, bob.hidden = 1, true, true
		bug := &protocol.Press{Match: 1, Input: sim.Input{Held: sim.Held{Buttons: sim.C}}}
		playerEnd{ann.line}.Send(protocol.Append(nil, bug))
		cat.tap(sim.A)
		for _, p := range []*player{ann, bob} {
			p.Update()
			p.refused(protocol.RoomFailed)
		}
		s.expect(cat.score(0) == 1 && s.open("eve").InRoom(), "other rooms to go on")
	})
}

func TestOtherVersionsAreToldSo(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		newer := *relay
		newer.Version++
		ann := s.connectAs("ann", online.Config{Games: []*sim.Game{race, &newer}}).enter(protocol.Enter{Game: race.ID})
		s.expect(strings.Contains(ann.refused(protocol.Mismatch).Detail, "relay:1"), "the server's versions")
		bob := s.connect("bob", "")
		bob.line.up = [][]byte{protocol.Append(nil, &protocol.Hello{Version: protocol.Version + 1, Rules: s.hub.rules})}
		s.run(moment)
		bob.refused(protocol.Mismatch)
	})
}
