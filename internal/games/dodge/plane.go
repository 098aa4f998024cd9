package dodge

import (
	"gamebox/internal/games/shooter"
	"gamebox/internal/sim"
)

// NearMissTicks is what a plane's NearTicks counts down from.
const NearMissTicks = 18

func (s *State) flyPlanes(inputs []sim.Input) {
	for seat := range s.Seats {
		plane, input := &s.Planes[seat], inputs[seat]
		if input.Command.Kind == sim.Forfeit {
			plane.Gone = true
			if !plane.Down && s.Phase < Ending {
				s.bringDown(seat)
			}
		}
		plane.NearTicks = max(plane.NearTicks-1, 0)
		if plane.Down {
			plane.DownTicks++
		}
		if plane.Down || plane.Gone {
			continue
		}
		plane.Steer(input.Held, shooter.Speed(s.Rules.Plane.Speed), Airspace())
		firing := input.Buttons.Has(MissileButton)
		if firing && !plane.firing && s.Phase == Flying {
			s.fireMissile(seat)
		}
		plane.firing = firing
	}
}

func (s *State) bringDown(seat int) {
	plane := &s.Planes[seat]
	plane.Down = true
	s.emit(PlaneDown, seat, plane.X, plane.Y, int(plane.Ticks))
}

func (s *State) fireMissile(seat int) {
	switch plane := &s.Planes[seat]; {
	case plane.Blast.Radius > 0: // a nervous double press wastes none
	case plane.Missiles == 0:
		s.emit(NoMissile, seat, plane.X, plane.Y, 0)
	default:
		plane.Missiles--
		plane.Blast = Blast{X: plane.X, Y: plane.Y, Radius: PlaneSize / 2 * shooter.Pixel}
		s.emit(MissileFired, seat, plane.X, plane.Y, int(plane.Missiles))
	}
}
