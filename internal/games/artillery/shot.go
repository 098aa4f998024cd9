package artillery

import (
	"gamebox/internal/games/artillery/maps"
	"gamebox/internal/sim"
)

func (s *State) fire() {
	f := s.Active()
	f.Last = Shot{
		Origin: point(f.Muzzle()), Angle: f.Angle, Power: int16(s.Power()),
		Facing: f.Facing, Wind: s.Wind, Items: s.Items,
	}
	if !s.Items.Has(Carry) {
		f.Shots++
	}
	s.enter(Flying)
	s.Shells, s.volleys = [MaxShells]Shell{}, 0
	if s.Items.Has(Double) {
		s.volleys = 1
	}
	s.volley(s.Shells[:MaxShells/2])
}

func (s *State) volley(shells []Shell) {
	f := s.Active()
	if !s.Items.Has(Triple) {
		shells = shells[:1]
	}
	for i, spread := range []int{0, -1, 1}[:len(shells)] {
		shells[i] = s.Rules.Launch(f, int(f.Angle)+spread*s.Rules.Triple.SpreadDegrees, int(f.Last.Power))
	}
	f.FiredTick, f.ActiveTick = s.tick, s.tick
	x, y := f.Muzzle()
	s.emit(Fired, int(s.Turn), x, y, int(f.Last.Power))
}

func (s *State) moveShells() {
	if s.volleys > 0 && int(s.PhaseTicks) >= s.Rules.Double.DelayTicks {
		if s.volleys--; s.Active().Fate == Alive {
			s.volley(s.Shells[MaxShells/2:])
		}
	}
	var blows [sim.MaxSeats]int
	busy := s.volleys > 0
	for i := range s.Shells {
		if s.Shells[i].Flying {
			s.moveShell(i, &blows)
			busy = busy || s.Shells[i].Flying
		}
	}
	for seat, damage := range blows {
		s.hurt(seat, damage)
	}
	if !busy {
		s.enter(Settling)
	}
}

func (s *State) moveShell(index int, blows *[sim.MaxSeats]int) {
	shell, last := &s.Shells[index], &s.Active().Last
	landing := s.Fly(shell)
	shell.Flying = landing == InFlight
	x, y := shell.Pixel()
	if index == 0 && last.Points < TrailPoints && (shell.Ticks%TrailTicks == 0 || !shell.Flying) {
		last.trail[last.Points] = point(x, y)
		last.Points++
	}
	switch {
	case landing == Sank:
		s.emit(Splashed, index, x, int(s.Water), 0)
	case landing == Struck && s.Items.Has(Carry):
		s.carry(x, y)
	case landing == Struck:
		s.explode(index, x, y, blows)
	}
}

// carry puts the fighter whose turn it is on the spot where its shell landed, if a body fits there.
func (s *State) carry(x, y int) {
	f := s.Active()
	if toX, toY, ok := s.Lodging(x, y); ok && f.Fate == Alive {
		f.moveTo(toX, toY)
		f.Airborne, f.VX, f.VY = true, 0, 0
		s.emit(Carried, int(s.Turn), toX, toY, 0)
	}
}

// Lodging is where the carrying shot puts a fighter's feet, when it lands at a free point.
func (s *State) Lodging(x, y int) (toX, toY int, ok bool) {
	floor := y&^(maps.TileSize-1) + maps.TileSize
	for _, rows := range [...]int{0, -1, 1, 2, -2} {
		for _, aside := range [...]int{0, -BodyHalfWidth, BodyHalfWidth} {
			if toX, toY = x+aside, floor+rows*maps.TileSize; s.Ground.Fits(toX, toY) {
				return toX, toY, true
			}
		}
	}
	return x, y, false
}
