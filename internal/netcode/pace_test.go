package netcode

import (
	"slices"
	"testing"
	"time"

	"gamebox/internal/games"
	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

// watched is a match with two watchers. Packets has the ticks of the inputs in each that the second is sent.
type watched struct {
	*Referee
	first, second Outbox
	packets       [][]int
}

func tickBegins(tick int) time.Duration { return time.Duration(tick)*tickTime + time.Millisecond }

func watchAt(t *testing.T, tick int) *watched {
	t.Helper()
	setup, err := games.Tank.Setup(sim.Options{Seats: 2})
	w := new(watched)
	if err == nil {
		w.Referee, err = NewReferee(games.Tank, setup, 1, 0)
	}
	if err != nil {
		t.Fatal(err)
	}
	w.first.Send, w.second.Send = func([]byte) {}, func(frame []byte) {
		var ticks []int
		if err := protocol.ReadFromServer(frame, func(m protocol.Message) error {
			if accepted, is := m.(*protocol.Accepted); is {
				ticks = append(ticks, accepted.Tick)
			}
			return nil
		}); err != nil {
			t.Error(err)
		}
		w.packets = append(w.packets, ticks)
	}
	w.Watch(&w.first)
	w.Watch(&w.second)
	w.Advance(tickBegins(tick))
	w.packets = nil
	return w
}

func (w *watched) press(stamp, at int) {
	input := sim.Input{Held: sim.Held{X: int16(stamp)}}
	w.Press(&w.first, &protocol.Press{Match: 1, Tick: stamp, Input: input}, tickBegins(at))
}

func (w *watched) expect(t *testing.T, ticks ...int) {
	t.Helper()
	if len(w.packets) != 1 || !slices.Equal(w.packets[0], ticks) {
		t.Errorf("the packets held inputs for %v, want one with %v", w.packets, ticks)
	}
}

func TestInputsPlacedTogetherAreRelayedInOnePacket(t *testing.T) {
	w := watchAt(t, 100)
	w.press(99, 100)
	if w.press(100, 100); w.Due() > tickBegins(100) {
		t.Error("inputs that wait to be relayed do not make the referee due")
	}
	w.Relay()
	w.expect(t, 99, 100)
}

func TestTheDeadlineFollowsTheClockWhileTheRefereeRests(t *testing.T) {
	w := watchAt(t, 100)
	if w.Due() <= tickBegins(104) {
		t.Fatal("a quiet match is due at", w.Due())
	}
	w.press(93, 104)
	w.Relay()
	w.expect(t, 104-deadlineTicks)
}
