package artillery

import "gamebox/internal/sim"

const (
	warningSeconds = 5

	// Holding Up or Down moves the aim a degree, and after a pause one every few ticks.
	aimPauseTicks  = 10
	aimRepeatTicks = 2

	// The water rises a pixel in this many ticks.
	riseTicks = 2
)

// passTurn ends the match if it is decided, and otherwise begins the next living seat's turn.
func (s *State) passTurn() {
	s.Items = 0
	if s.decided() || s.practiceIsOver() {
		s.end()
		return
	}
	for {
		s.place = (s.place + 1) % uint8(s.Seats)
		if s.place == 0 {
			s.Round++
		}
		if s.Flooding() {
			s.raiseWater()
		}
		if s.Turn = s.order[s.place]; s.Active().Fate == Alive && !s.isTarget(int(s.Turn)) {
			break
		}
	}
	s.enter(Announcing)
	s.Turns++
	s.struck, s.aimTicks, s.turning = false, 0, 0
	s.Wind = int8(s.random.Below(2*s.Rules.Wind.Most+1) - s.Rules.Wind.Most)
	f := s.Active()
	f.Stamina, f.ActiveTick = int16(s.Stats(int(s.Turn)).Stamina), s.tick
	s.emitAt(TurnBegan, int(s.Turn), int(s.Wind))
}

// raiseWater gives each seat's turn its share of a round's rise. All at once, it would favour whoever moves last.
func (s *State) raiseWater() {
	rise, place := s.Rules.Water.RisePixels, int(s.place)
	s.waterGoal -= int32(rise*(place+1)/s.Seats - rise*place/s.Seats)
	if place == 0 {
		s.emit(WaterRose, 0, s.Map.Width()/2, int(s.Water), rise)
	}
}

func (s *State) announce() {
	switch {
	case s.Water > s.waterGoal:
		if s.PhaseTicks%riseTicks == 0 {
			s.Water--
		}
	case s.turnIsVoid():
		s.enter(Settling)
	case int(s.PhaseTicks) >= s.Rules.Turn.AnnounceTicks:
		s.enter(Aiming)
	}
}

func (s *State) turnIsVoid() bool { return s.Active().Fate != Alive || s.decided() }

func (s *State) takeTurn(input sim.Input) {
	if s.turnIsVoid() {
		s.enter(Settling)
		return
	}
	f := s.Active()
	if c := input.Command; c.Kind == UseItem && c.A >= 0 && c.A < int16(ItemKinds) {
		s.useItem(Item(c.A))
	}
	s.aim(input.Held)
	switch {
	case input.Command.Kind == Cancel:
		s.ChargeTicks = 0
	case s.Charging() && !input.Buttons.Has(sim.A):
		s.fire()
		return
	case s.Charging():
		s.ChargeTicks++
		f.ActiveTick = s.tick
	case f.pressed(input).Has(sim.A):
		s.ChargeTicks = 1
		s.emitAt(ChargeBegan, int(s.Turn), 0)
	default:
		s.walk(input)
	}
	s.runClock()
}

func (s *State) aim(held sim.Held) {
	f := s.Active()
	angle, facing := int(f.Angle), f.Facing
	if raise := axis(held.Buttons, sim.Down, sim.Up); raise == 0 {
		s.aimTicks = 0
	} else {
		if s.aimTicks == aimPauseTicks+aimRepeatTicks {
			s.aimTicks = aimPauseTicks
		}
		if s.aimTicks == 0 || s.aimTicks == aimPauseTicks {
			angle += raise
		}
		s.aimTicks++
	}
	if held.X != 0 {
		angle = int(held.X) - 1
	}
	if held.Y != 0 && (s.Charging() || !held.Buttons.Has(sim.Left|sim.Right)) {
		facing = int8(min(max(held.Y, -1), 1))
	}
	if angle = min(max(angle, 0), MaxAngle); angle != int(f.Angle) || facing != f.Facing {
		f.Angle, f.Facing, f.ActiveTick = int16(angle), facing, s.tick
	}
}

func (s *State) runClock() {
	switch left := s.TicksLeft(); {
	case left <= 0:
		s.emitAt(TimedOut, int(s.Turn), 0)
		s.enter(Settling)
	case left%sim.TicksPerSecond == 0 && left <= warningSeconds*sim.TicksPerSecond:
		s.emitAt(ClockTicked, int(s.Turn), left/sim.TicksPerSecond)
	}
}

func (s *State) settle() {
	if s.stillTicks++; !s.Still() {
		s.stillTicks = 0
	}
	if int(s.stillTicks) >= s.Rules.Turn.RestTicks {
		s.passTurn()
	}
}

// Still reports whether every living fighter is on its feet.
func (s *State) Still() bool {
	for seat := range s.Seats {
		if f := &s.Fighters[seat]; f.Fate == Alive && f.Airborne {
			return false
		}
	}
	return true
}
