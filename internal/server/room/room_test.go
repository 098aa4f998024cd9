package room

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"gamebox/internal/protocol"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

func TestARoomShowsItsMembersAndChat(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann := s.open("ann")
		ann.do(&protocol.Say{Text: " hello\n\x00there "})
		twin, nameless := s.join("ann", ann), s.join("", ann)
		s.expect(twin.Member(twin.Me).Nick == "ann 2" && ann.Member(nameless.Me).Nick == "Guest",
			"%v", ann.Room.Members)
		s.expect(twin.Chat[0] == protocol.Chat{Nick: "ann", Text: "hello there", Old: true}, "history: %v", twin.Chat)
		s.expect(len(nameless.AppendOwnSeats(nil)) == 0 && ann.Member(twin.Me).PingMillis > 0, "a spectator, and pings")
		twin.do(&protocol.Rename{Nick: strings.Repeat("名", 20)}, &protocol.Sit{})
		s.expect(ann.Member(twin.Me).Nick == strings.Repeat("名", protocol.MaxNickRunes), "a nickname cut short")
		s.expect(ann.Room.Seats[1].Member == nameless.Me, "the freed seat to go to who waits")
	})
}

func TestOnlyTheHostRulesAndAnotherTakesOver(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann := s.open("ann")
		bob, cat := s.join("bob", ann), s.join("cat", ann)
		for _, order := range []protocol.Message{
			&protocol.Configure{Settings: bob.Room.Settings}, &protocol.Levels{Text: "a"}, &protocol.SetBot{},
			&protocol.Kick{Member: cat.Me}, &protocol.Stop{}, &protocol.Regroup{},
		} {
			bob.do(order)
			bob.refused(protocol.NotHost)
		}
		ann.Leave()
		s.run(moment)
		s.expect(bob.IsHost() && cat.told(protocol.BecameHost, "bob"), "the earliest to take over")
		bob.dropOut()
		s.run(SeatKept - time.Second)
		s.expect(!cat.IsHost(), "an absent host to be waited for")
		s.run(2 * time.Second)
		s.expect(cat.IsHost() && len(cat.Room.Members) == 1, "and then replaced")
	})
}

func TestReadyResultAndRematch(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann := s.open("ann")
		ann.do(&protocol.Ready{Ready: true})
		s.expect(!ann.Room.Playing, "no duel for one")
		bob := s.join("bob", ann)
		s.expect(!ann.Room.Playing, "a wait for the second player")
		s.start(bob)
		watcher := s.join("cat", ann)
		ann.tap(sim.A)
		bob.tap(sim.B)
		for _, p := range []*player{ann, bob, watcher} {
			saved := p.Match.Replay()
			s.expect(p.Match.Finished() && saved.Result.Outcome(1) == sim.Won && p.score(0) == 1,
				"a result: %v", saved.Result)
			s.expect(replay.Verify(race, saved) == nil && bytes.Equal(saved.Encode(), ann.Match.Replay().Encode()),
				"one replay")
		}
		s.expect(!ann.Room.Playing && !ann.Member(bob.Me).Ready, "the room to wait again")
		s.start(ann, bob)
		s.expect(watcher.Match.Match == 2, "a second match")
		ann.do(&protocol.Stop{})
		s.expect(bob.Match.Finished() && bob.told(protocol.Stopped, "ann") && !bob.Room.Playing, "the host to stop it")
	})
}

func TestTwoSeatsAtOneKeyboard(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann := s.open("ann")
		ann.do(&protocol.Sit{Seats: 2})
		s.start(ann)
		ann.holds[1] = sim.A
		ann.tap(sim.A)
		s.expect(ann.score(0) == 1 && ann.score(1) > 30, "each to play their own: %v", ann.Match.Replay().Result)
	})
}

func TestTakingABotsSeatMidMatch(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann := s.open("ann")
		ann.do(&protocol.SetBot{Seat: 0, Bot: true})
		ann.refused(protocol.NoSeat)
		ann.do(&protocol.SetBot{Seat: 1, Bot: true, Skill: sim.Hard})
		s.start(ann)
		bob := s.join("bob", ann)
		s.expect(bob.score(1) > 0 && bob.Match.ControllerOf(1).Name == "hard", "a spectator to see the bot play")
		bob.do(&protocol.Sit{Seats: 1})
		s.run(time.Second)
		before := ann.score(1)
		bob.tap(sim.A)
		s.expect(ann.score(1) == before+1 && ann.Match.ControllerOf(1).Name == "bob", "the seat to be bob's")
		bob.do(&protocol.Sit{Seats: 2})
		bob.refused(protocol.NoSeat)
	})
}

func TestRegroupingGivesEachPartnerInTurnAndTheHostKeepsASeat(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann := s.open("ann")
		ann.configure(func(s *protocol.Settings) { s.Mode = "party" })
		bob, cat := s.join("bob", ann), s.join("cat", ann)
		for _, partner := range []int{cat.Me, 0, bob.Me} {
			bob.do(&protocol.Ready{Ready: true})
			ann.do(&protocol.Regroup{})
			s.expect(bob.Room.Seats[1].Member == partner && !ann.Member(bob.Me).Ready, "%v", bob.Room.Seats)
		}
		ann.do(&protocol.Sit{})
		s.join("dan", ann)
		ann.do(&protocol.Sit{Seats: 1})
		ann.configure(func(s *protocol.Settings) { s.Mode = "duel" })
		s.expect(len(ann.AppendOwnSeats(nil)) == 1, "the host, who sat last, to play: %v", ann.Room.Seats)
	})
}

func TestAddingABotLeavesTheGuestsReady(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann := s.open("ann")
		ann.configure(func(s *protocol.Settings) { s.Mode = "party" })
		s.join("bob", ann).do(&protocol.Ready{Ready: true})
		ann.do(&protocol.SetBot{Seat: 2, Bot: true})
		s.start(ann)
	})
}

func TestSwitchingGameAndMode(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann := s.open("ann")
		bob, cat := s.join("bob", ann), s.join("cat", ann)
		ann.do(&protocol.Levels{File: "mine", Text: "a b c"})
		bob.do(&protocol.Ready{Ready: true})
		ann.configure(func(s *protocol.Settings) {
			s.Game, s.Mode, s.Stage, s.Difficulty = relay.ID, "party", 2, sim.Hard
		})
		s.expect(len(cat.AppendOwnSeats(nil)) == 1 && !ann.Member(bob.Me).Ready,
			"a seat for all, and to be asked again")
		s.expect(cat.Preview.File == "" && cat.Preview.Level.Text == "relay 2",
			"the other game's stage: %v", cat.Preview)
		s.start(ann, bob, cat)
		setup := cat.Match.Setup()
		s.expect(setup.Game == relay.ID && setup.Seats == 3 && setup.Difficulty == sim.Hard && setup.FirstStage == 2,
			"%v", setup)
		duel := func(s *protocol.Settings) { s.Mode = "duel" }
		ann.configure(duel)
		ann.refused(protocol.BadSetup)
		ann.do(&protocol.Stop{})
		ann.configure(duel)
		s.expect(len(cat.Room.Seats) == 2 && len(cat.Room.Members) == 3, "the third to stay and watch")
		for _, bad := range []func(*protocol.Settings){
			func(s *protocol.Settings) { s.Game = "none" }, func(s *protocol.Settings) { s.Mode = "none" },
			func(s *protocol.Settings) { s.Stage = 3 },
		} {
			ann.configure(bad)
			ann.refused(protocol.BadSetup)
		}
	})
}

func TestLevelFiles(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann := s.open("ann")
		bob := s.join("bob", ann)
		for text, why := range map[string]string{
			"a bad": "line 2", "bug": "failed", " ": "no level", strings.Repeat("a ", sim.MaxLevels+1): "limit",
		} {
			ann.do(&protocol.Levels{File: "f", Text: text})
			s.expect(strings.Contains(ann.refused(protocol.BadSetup).Detail, why), "to be told %q", why)
		}
		long := strings.Repeat("x", protocol.MaxPreviewBytes+1)
		ann.do(&protocol.Levels{File: "mine.txt", Text: long + " b"})
		s.expect(bob.Preview.File == "mine.txt" && bob.Preview.Stages == 2 && bob.Preview.Level.Text == "",
			"a short preview")
		s.start(ann, bob)
		s.expect(slices.Equal(bob.Match.Setup().Levels, []string{long, "b"}), "the guest to get the levels")
		ann.do(&protocol.Levels{Text: "c"})
		ann.refused(protocol.BadSetup)
		ann.do(&protocol.Stop{}, &protocol.Levels{})
		s.expect(bob.Preview.Level.Text == "race 1", "the built-in stages again")
		ann.do(&protocol.Levels{Text: strings.Repeat("x", protocol.MaxLevelBytes+1)})
		ann.refused(protocol.Malformed)
	})
}

func TestLevelFilesInAllAreLimited(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		file := &protocol.Levels{File: "big", Text: strings.Repeat("x", protocol.MaxLevelBytes)}
		for i := range maxLevelBytesInAll / protocol.MaxLevelBytes {
			s.open(fmt.Sprint(i)).do(file)
		}
		late := s.open("late")
		late.do(file)
		late.refused(protocol.ServerFull)
		s.players[0].Leave()
		late.do(file)
		s.expect(late.Preview.File == "big", "a closed room to make space")
	})
}

func TestOnlyTheLastRoomAskedForCounts(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann, bob := s.open("ann"), s.connect("bob", "")
		bob.Enter(protocol.Enter{Game: relay.ID})
		bob.Enter(protocol.Enter{Code: "22222222"})
		bob.enter(protocol.Enter{Code: ann.Room.Code, Nick: "bob"})
		s.expect(bob.InRoom() && !bob.IsHost() && bob.Member(bob.Me).Nick == "bob", "to be ann's guest: %+v", bob.Room)
		bob.Enter(protocol.Enter{Game: relay.ID})
		bob.Leave()
		s.run(moment)
		s.expect(!bob.InRoom() && !bob.Entering() && len(ann.Room.Members) == 1, "to be in no room")
	})
}
