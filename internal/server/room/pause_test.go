package room

import (
	"testing"
	"time"

	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

// stranded has the server lose a player, as when the node with their socket goes.
func (p *player) stranded() {
	c := p.line.client
	_ = c.inRoom(func(r *room, m *member) error {
		r.strand(m)
		return nil
	})
	p.dropOut()
}

func TestARatedMatchWaitsForARivalWhomTheServerLost(t *testing.T) {
	// A client gives up on a frozen node, is sent to it again, and gives up again.
	const slowReturn = 20 * time.Second

	// A node that falls silent may lose its lease only after its players seem to be away.
	for _, silence := range []time.Duration{0, 3600 * time.Millisecond} {
		play(t, Limits{}, func(s *scene) {
			ann, bob := s.rivals()
			s.start(ann, bob)
			bob.hidden = true
			s.run(silence)
			bob.stranded()
			s.run(moment)
			pausedAt := ann.Match.Confirmed()
			s.run(slowReturn)
			s.expect(ann.Room.Paused && ann.Match.Confirmed() == pausedAt, "a pause after %v of silence", silence)
			bob.hidden, bob.offline = false, false
			s.run(Countdown + 3*time.Second)
			bob.tap(sim.B)
			s.expectRatedWin(1)
		})
	}
}

func TestALostRivalIsNotWaitedForWithoutEnd(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann, bob := s.rivals()
		s.start(ann, bob)
		bob.stranded()
		s.run(2 * protocol.RatedSeatKept)
		s.expectRatedWin(0)
	})
}

func TestAnOutageThatNeitherRivalComesBackFromDecidesNothing(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann, bob := s.rivals()
		s.start(ann, bob)
		ann.stranded()
		bob.stranded()
		time.Sleep(RoomKept + time.Minute)
		s.expect(s.hub.find(wanted{Code: ann.Room.Code}) == nil, "the room to close")
		s.expect(len(s.club.matches) == 0, "nothing recorded: %+v", s.club.matches)
	})
}

func TestLeavingAPausedRatedMatchLosesIt(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann, bob := s.rivals()
		s.start(ann, bob)
		bob.stranded()
		ann.do(&protocol.Leave{})
		s.run(strandedGrace + Countdown + time.Second)
		s.expectRatedWin(1)
	})
}
