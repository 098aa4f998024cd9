package room

import (
	"slices"
	"testing"
	"time"

	"gamebox/internal/protocol"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

func (s *scene) expectRatedWin(seat int) {
	s.Helper()
	s.run(time.Second)
	m := s.club.matches
	s.expect(len(m) == 1 && m[0].Rated && m[0].Accounts == [4]int64{1, 2}, "one rated match: %+v", m)
	s.expect(m[0].Replay.Result.Outcome(seat) == sim.Won, "seat %d to win: %+v", seat, m[0].Replay.Result)
	s.expect(replay.Verify(race, m[0].Replay) == nil, "its replay to verify")
	byBot := func(h replay.Handover) bool { return h.Controller == replay.Bot }
	s.expect(!slices.ContainsFunc(m[0].Replay.Handovers, byBot), "no bot")
}

func TestOnlyTwoAccountsAsRivalsOnBuiltInLevelsAreRated(t *testing.T) {
	for name, spoil := range map[string]func(ann, bob *player){
		"casual":   func(ann, _ *player) { ann.configure(func(s *protocol.Settings) { s.Casual = true }) },
		"together": func(ann, _ *player) { ann.configure(func(s *protocol.Settings) { s.Mode = "party" }) },
		"a file":   func(ann, _ *player) { ann.do(&protocol.Levels{Text: "mine"}) },
		"a guest": func(ann, bob *player) {
			bob.do(&protocol.Sit{})
			ann.scene.join("cat", ann)
		},
		"a bot": func(ann, bob *player) {
			bob.do(&protocol.Sit{})
			ann.do(&protocol.SetBot{Seat: 1, Bot: true})
		},
		"oneself": func(ann, bob *player) {
			bob.do(&protocol.Sit{})
			ann.do(&protocol.Sit{Seats: 2})
		},
	} {
		play(t, Limits{}, func(s *scene) {
			ann, bob := s.rivals()
			s.expect(ann.Room.Rated, "two accounts to be rated")
			spoil(ann, bob)
			s.expect(!ann.Room.Rated, "%s not to be", name)
		})
	}
}

func TestNobodyIsRatedWithoutKnowing(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann := s.signedIn("ann").enter(protocol.Enter{Game: race.ID})
		ann.do(&protocol.Ready{Ready: true})
		bob := s.signedIn("bob").enter(protocol.Enter{Code: ann.Room.Code})
		bob.do(&protocol.Ready{Ready: true, Rated: true})
		s.expect(!ann.Room.Playing && !ann.Member(ann.Me).Ready, "the first to be asked again")
		s.start(ann)
		ann.tap(sim.B)
		s.expectRatedWin(0)
		s.expect(len(bob.Room.Changes) == 1 && bob.Room.Changes[0].After == 1662, "the change to be shown")
	})
}

func TestAnAbsentRivalIdlesAndThenForfeits(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann, bob := s.rivals()
		s.start(ann, bob)
		bob.holds[0] = sim.A
		s.run(time.Second)
		bob.dropOut()
		s.run(time.Second)
		score := ann.score(1)
		s.run(protocol.RatedSeatKept - 3*time.Second)
		s.expect(score > 0 && ann.score(1) == score && ann.Room.Playing, "the seat to idle")
		s.expect(ann.told(protocol.Idles, "bob"), "the other to be told")
		s.run(3 * time.Second)
		s.expectRatedWin(0)
	})
}

func TestTheHostCannotEscapeARatedLoss(t *testing.T) {
	for name, escape := range map[string]func(ann, bob *player){
		"ending it": func(ann, _ *player) { ann.do(&protocol.Stop{}, &protocol.Stop{}) },
		"kicking": func(ann, bob *player) {
			ann.do(&protocol.Kick{Member: bob.Me})
			ann.refused(protocol.MatchIsRated)
			bob.tap(sim.B)
		},
		"leaving as the room closes": func(ann, bob *player) {
			ann.Send(&protocol.Leave{})
			ann.scene.run(50 * time.Millisecond)
			bob.do(&protocol.Leave{})
		},
	} {
		t.Run(name, func(t *testing.T) {
			play(t, Limits{}, func(s *scene) {
				ann, bob := s.rivals()
				s.start(ann, bob)
				escape(ann, bob)
				s.expectRatedWin(1)
			})
		})
	}
}

func TestAHostWhoWatchesCannotEndARatedMatch(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		host := s.connect("host", "").enter(protocol.Enter{Game: race.ID, Watch: true})
		ann := s.signedIn("ann").enter(protocol.Enter{Code: host.Room.Code})
		s.start(ann, s.signedIn("bob").enter(protocol.Enter{Code: host.Room.Code}))
		host.do(&protocol.Stop{})
		host.refused(protocol.MatchIsRated)
	})
}

func TestGuestsMatchesAndStoppedOnesAreNotRecorded(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann, bob := s.duel()
		ann.tap(sim.B)
		s.account("ann")
		ann.SignIn("ann")
		s.start(ann, bob)
		ann.do(&protocol.Stop{})
		s.expect(!ann.Room.Playing && len(s.club.matches) == 0, "nothing recorded")
	})
}
