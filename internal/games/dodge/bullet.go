package dodge

import (
	"gamebox/internal/bulletml"
	"gamebox/internal/games/shooter"
)

// A bullet this much further off than a near miss has gone by, and may count again.
const passedBy = 16 * shooter.Pixel

func newBullets() *bulletml.Field {
	return bulletml.NewField(bulletml.Config{
		Radii: shooter.Radii(), Edge: bulletml.Bounce, Box: Field().Fine(), MaxBullets: MaxBullets,
	})
}

func (s *State) spreadBlasts() {
	full, cleared := int32(s.Rules.Missile.Radius*shooter.Pixel), 0
	for seat := range s.Seats {
		blast := &s.Planes[seat].Blast
		if blast.Radius == 0 || blast.Radius >= full {
			*blast = Blast{}
			continue
		}
		blast.Radius = min(blast.Radius+shooter.Speed(s.Rules.Missile.Speed), full)
		s.Bullets.ClearAround(shooter.Vec(blast.X, blast.Y), shooter.Fine(blast.Radius), func(b bulletml.Bullet) {
			x, y := shooter.Units(b.Pos)
			s.emit(BulletCleared, cleared, x, y, int(b.Look))
			cleared++
		})
	}
}

func (s *State) resolveHits() {
	for seat := range s.Seats {
		plane := &s.Planes[seat]
		if plane.Down {
			continue
		}
		probe := bulletml.Probe{Pos: shooter.Vec(plane.X, plane.Y), Hit: bulletml.Int(s.Rules.Plane.HitRadius)}
		if s.Bullets.Touch(probe, nil) >= 0 {
			s.bringDown(seat)
		} else {
			s.noteNearMisses(seat)
		}
	}
}

// noteNearMisses counts a bullet once it has come near and turned to leave, so that one which hits is no miss.
// The pool's own grazing will not do: it counts a bullet on its way in, and only once, but these come back.
func (s *State) noteNearMisses(seat int) {
	plane, bit := &s.Planes[seat], uint8(1)<<seat
	bullets, told := s.Bullets.Bullets(), false
	near := int32(s.Rules.Plane.NearRadius * shooter.Pixel)
	around := shooter.Box{Left: plane.X, Top: plane.Y, Right: plane.X, Bottom: plane.Y}.Inset(-near - passedBy).Fine()
	for i := range bullets {
		b := &bullets[i]
		if !around.Holds(b.Pos) {
			b.Grazed &^= bit
			continue
		}
		t := shooter.ThreatOf(b)
		dx, dy := t.X-plane.X, t.Y-plane.Y
		leaving := int64(dx)*int64(t.VX)+int64(dy)*int64(t.VY) > 0
		if leaving && b.Grazed&bit == 0 && shooter.Within(dx, dy, near+t.Radius) && !told {
			b.Grazed |= bit
			plane.NearMisses++
			plane.NearTicks, told = NearMissTicks, true
			s.emit(NearMiss, seat, t.X, t.Y, int(plane.NearMisses))
		}
	}
}
