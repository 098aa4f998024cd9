package room

import (
	"strings"
	"testing"
	"time"

	"gamebox/internal/client/online"
	"gamebox/internal/protocol"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

var absences = map[string]func(*player){
	"dropped":    (*player).dropOut,
	"hidden tab": func(p *player) { p.hidden = true },
	"dead link":  func(p *player) { p.offline = true; p.line.die() },
}

func eachAbsence(t *testing.T, test func(s *scene, ann, bob *player)) {
	for name, leave := range absences {
		t.Run(name, func(t *testing.T) {
			play(t, Limits{}, func(s *scene) {
				ann, bob := s.duel()
				leave(bob)
				test(s, ann, bob)
			})
		})
	}
}

func (p *player) comeBack() {
	p.offline, p.hidden = false, false
	p.scene.run(8 * time.Second)
}

func TestABotMindsASeatForTwoMinutes(t *testing.T) {
	eachAbsence(t, func(s *scene, ann, bob *player) {
		s.run(SeatKept - 5*time.Second)
		s.expect(ann.told(protocol.WentAway, "bob") && ann.Member(bob.Me).Away, "the others to be told")
		s.expect(ann.Match.ControllerOf(1).Controller == replay.Bot && ann.score(1) > 6000, "a bot to play")
		thief := s.connectAs("bob", online.Config{Games: bob.Games, Key: strings.Repeat("A", keyLength), Tab: bob.Tab})
		thief.enter(protocol.Enter{Code: ann.Room.Code, Nick: "bob"}).do(&protocol.Sit{Seats: 1})
		thief.refused(protocol.NoSeat)
		s.expect(!strings.Contains(string(thief.line.heard), bob.Key), "the secret to stay secret")
		bob.comeBack()
		before := ann.score(1)
		bob.tap(sim.A)
		s.expect(ann.score(1) == before+1 && bob.score(1) == before+1 && bob.Match.Desyncs == 0, "the seat back")
		s.expect(ann.told(protocol.CameBack, "bob"), "the others to be told")
	})
}

func TestStayingAwayForfeits(t *testing.T) {
	eachAbsence(t, func(s *scene, ann, bob *player) {
		s.run(SeatKept + 5*time.Second)
		s.expect(ann.Match.Finished() && ann.Match.Replay().Result.Outcome(0) == sim.Won, "a win by forfeit")
		bob.comeBack()
		s.expect(bob.Match == nil || bob.Match.Finished(), "no match left hanging")
		s.start(ann, bob)
	})
}

func TestAnEndThatWasMissedIsShownOnReturning(t *testing.T) {
	eachAbsence(t, func(s *scene, ann, bob *player) {
		ann.tap(sim.B)
		s.run(10 * time.Second)
		bob.comeBack()
		s.expect(bob.Match.Finished() && bob.Match.Replay().Result.Outcome(1) == sim.Lost, "the result")
		again := s.connectAs("bob", bob.Config).enter(protocol.Enter{Code: ann.Room.Code})
		s.expect(again.Me == bob.Me && again.Match == nil, "to be shown it only once")
	})
}

func TestLeavingForfeits(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann, bob := s.duel()
		ann.Leave()
		s.run(time.Second)
		s.expect(bob.Match.Finished() && bob.Match.Replay().Result.Outcome(1) == sim.Won && bob.IsHost(), "a win")
	})
}

func TestARefreshKeepsTheSeat(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann, bob := s.duel()
		// The server may hear of the new page before it hears that the old one is gone.
		fresh := s.connectAs("elsewhere", bob.Config).enter(protocol.Enter{Code: ann.Room.Code})
		bob.refused(protocol.Replaced)
		fresh.tap(sim.A)
		s.expect(fresh.Me == bob.Me && ann.score(1) == 1, "the new page to play the seat")
		fresh.Close()
		s.run(moment)
		reopened := s.connect("bob", bob.Key).enter(protocol.Enter{Code: ann.Room.Code})
		s.expect(reopened.Me == bob.Me && ann.Match.ControllerOf(1).Name == "bob", "a new tab to take the seat back")
	})
}

func TestTwoTabsWithOneKeyAreTwoPlayers(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann := s.open("ann")
		tab := s.connect("ann", ann.Key).enter(protocol.Enter{Code: ann.Room.Code})
		s.start(ann, tab)
		ann.dropOut()
		tab.dropOut()
		s.run(time.Second)
		ann.comeBack()
		tab.comeBack()
		s.expect(ann.Room.Seats[0].Member == ann.Me && ann.Room.Seats[1].Member == tab.Me,
			"each to get its own seat back")
	})
}

func TestARoomWaitsWhileItsHostSendsTheLink(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann := s.open("ann")
		ann.hidden = true
		ann.dropOut()
		s.run(moment)
		time.Sleep(RoomKept - time.Minute)
		bob := s.join("bob", ann)
		ann.comeBack()
		s.expect(ann.IsHost() && len(bob.Room.Members) == 2, "the room to be as it was left")
	})
}

func TestReconnectingOutlastsABusyServer(t *testing.T) {
	play(t, Limits{Connections: 2}, func(s *scene) {
		_, bob := s.duel()
		bob.dropOut()
		s.run(moment)
		other := s.connect("cat", "")
		bob.comeBack()
		other.Close()
		bob.comeBack()
		s.expect(bob.Status == online.Connected && bob.InRoom(), "to get back in: %v", bob.Failure)
	})
}

func TestASessionGivesUpOnAServerThatIsGone(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann := s.open("ann")
		ann.dropOut()
		s.run(SeatKept)
		s.expect(ann.Status == online.Reconnecting, "to try for as long as a seat is kept")
		s.run(3 * time.Minute)
		s.expect(ann.Status == online.Ended && ann.Failure != nil, "to give up")
	})
}
