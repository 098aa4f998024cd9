package dodge

import "gamebox/internal/sim"

// Step implements sim.State.
func (s *State) Step(inputs []sim.Input, events *sim.Events) {
	if s.Over() {
		return
	}
	s.events = events
	s.flyPlanes(inputs)
	s.Bullets.Step()
	s.spreadBlasts()
	if s.Phase == Flying {
		s.enterBullet()
		s.resolveHits()
		s.runClock()
	}
	s.advancePhase()
	s.tick++
	s.events = nil
}

const milestoneTicks = 10 * sim.TicksPerSecond

func (s *State) runClock() {
	if s.planesUp() == 0 {
		return
	}
	s.Clock++
	for seat := range s.Seats {
		if plane := &s.Planes[seat]; !plane.Down {
			plane.Ticks = s.Clock
		}
	}
	if int(s.Clock) == s.Rules.Run.GoalTicks {
		s.emit(GoalReached, 0, 0, 0, int(s.Clock))
	} else if s.Clock%milestoneTicks == 0 {
		s.emit(TenSeconds, int(s.Clock/sim.TicksPerSecond), 0, 0, int(s.Clock))
	}
}

func (s *State) planesUp() int {
	up := 0
	for seat := range s.Seats {
		if !s.Planes[seat].Down {
			up++
		}
	}
	return up
}

func (s *State) advancePhase() {
	s.PhaseTicks++
	switch ticks := int(s.PhaseTicks); {
	case s.Phase < Ending && s.planesUp() < min(s.Seats, 2):
		s.begin(Ending)
	case s.Phase == Ready && ticks >= s.Rules.Run.ReadyTicks:
		s.begin(Flying)
	case s.Phase == Ending && ticks >= s.Rules.Run.EndingTicks:
		s.begin(Done)
	}
}

func (s *State) begin(phase Phase) {
	s.Phase, s.PhaseTicks = phase, 0
	s.emit(PhaseBegan, int(phase), 0, 0, 0)
}
