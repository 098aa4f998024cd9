package online

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"gamebox/internal/games"
	"gamebox/internal/netcode"
	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

// The tests of package room play sessions against a real hub. These are of servers that misbehave.

type deaf struct{}

func (deaf) Send([]byte) {}
func (deaf) Close()      {}

func entering() *Session {
	s := Connect(Config{Games: games.All, Dial: func(string, Listener) Socket { return deaf{} }})
	s.Enter(protocol.Enter{Game: games.All[0].ID})
	return s
}

func admission(game *sim.Game) []byte {
	return protocol.Append(nil, &protocol.Welcome{}, &protocol.Entered{Member: 1}, &protocol.Room{
		Settings: protocol.Settings{Game: game.ID, Stage: 1}, Code: "ABCD2345", Seats: []protocol.Seat{{Member: 1}},
	})
}

func TestAServerThatCannotBeReachedIsNotTriedAgain(t *testing.T) {
	refused, s := errors.New("connection refused"), entering()
	s.inbox.Closed(refused)
	if s.Update(); s.Status != Ended || !errors.Is(s.Failure, refused) {
		t.Errorf("status %d: %v", s.Status, s.Failure)
	}
}

func TestASilentServerTimesOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := entering()
		time.Sleep(connectTimeout)
		if s.Update(); s.Status != Connecting {
			t.Fatalf("it gave up early: %v", s.Failure)
		}
		time.Sleep(time.Second)
		if s.Update(); s.Status != Ended {
			t.Error("it is still waiting")
		}
	})
}

func TestTooMuchUnreadMeansConnectingAfresh(t *testing.T) {
	s := entering()
	s.inbox.Receive(admission(games.All[0]))
	s.Update()
	s.inbox.Receive(make([]byte, maxInboxBytes))
	if s.Update(); s.Status != Reconnecting || !s.InRoom() {
		t.Errorf("status %d: %v", s.Status, s.Failure)
	}
}

func FuzzAServerCannotPanicASession(f *testing.F) {
	for _, game := range games.All {
		setup, err := game.Setup(sim.Options{OneStage: true})
		if err != nil {
			f.Fatal(err)
		}
		referee, err := netcode.NewReferee(game, setup, 1, -time.Second)
		if err != nil {
			f.Fatal(err)
		}
		begin := &protocol.Begin{Start: -time.Second, Replay: referee.Replay()}
		f.Add(protocol.Append(admission(game), begin, &protocol.Ping{}, &protocol.Confirm{Ticks: 9}, &protocol.Chat{}))
		begin.Accepted = []protocol.Accepted{{Tick: 2}, {Tick: 1}}
		f.Add(protocol.Append(admission(game), begin))
	}
	f.Add(protocol.Append(nil, &protocol.Refusal{Reason: protocol.RoomFull}, &protocol.Entered{Member: 1},
		&protocol.RoomList{}))
	f.Fuzz(func(_ *testing.T, frame []byte) {
		s := entering()
		for range 2 {
			s.inbox.Receive(frame)
			s.Update()
			var own []netcode.OwnInput
			for _, seat := range s.AppendOwnSeats(nil) {
				own = append(own, netcode.OwnInput{Seat: seat, Input: sim.Input{Held: sim.Held{Buttons: sim.A}}})
			}
			s.Advance(own, 100, nil)
			if s.Flush(); s.Match != nil {
				s.Match.Replay()
			}
		}
	})
}
