package artillery

import (
	"gamebox/internal/games/artillery/maps"
	"gamebox/internal/sim"
)

// A blast throws a body as if from this far below where it was, so that the body leaves the ground.
const liftPixels = 16

// strength is the share of its usual damage that each shell of this turn does, in percent.
func (s *State) strength() int {
	percent := 100
	for item := range Heal {
		if s.Items.Has(item) {
			percent = percent * s.Rules.Items[item].DamagePercent / 100
		}
	}
	return percent
}

// Distance is how far a point is from the fighter's body, in pixels.
func (f *Fighter) Distance(x, y int) int {
	dx, dy := f.gap(x, y)
	return hypot(dx, dy)
}

func hypot(dx, dy int) int { return int(sim.Sqrt(int64(dx*dx + dy*dy))) }

// explode carves a crater and throws bodies. It adds their damage to blows, so that a tick hurts each only once.
func (s *State) explode(index, x, y int, blows *[sim.MaxSeats]int) {
	stats := s.Stats(int(s.Turn))
	s.carve(x, y, stats.Crater)
	s.emit(Exploded, index, x, y, stats.Crater)
	for seat := range s.Seats {
		if force := s.force(seat, x, y); force > 0 {
			blows[seat] += s.Damage(seat, x, y)
			s.Fighters[seat].throw(x, y, int(perTick(s.Rules.Shell.KnockBack))*force/100)
		}
	}
}

// force is how hard a blast of this turn strikes a seat, in percent of a plain direct hit.
func (s *State) force(seat, x, y int) int {
	f, reach := &s.Fighters[seat], s.Stats(int(s.Turn)).Blast
	if dx, dy := f.gap(x, y); f.Fate != Alive || max(dx, dy) > reach+shellRadius {
		return 0
	}
	return s.strength() * max(reach-max(f.Distance(x, y)-shellRadius, 0), 0) / reach
}

// Damage is what a blast of this turn at a point would do to a seat.
func (s *State) Damage(seat, x, y int) int {
	return (s.Stats(int(s.Turn)).Attack*s.force(seat, x, y) + 99) / 100
}

func (f *Fighter) throw(fromX, fromY, speed int) {
	x, y := f.Feet()
	dx, dy := x-fromX, min(y-BodyHeight/2-fromY, 0)-liftPixels
	length := hypot(dx, dy)
	f.VX += int32(speed * dx / length)
	f.VY += int32(speed * dy / length)
	f.Airborne = true
}

// carve removes the breakable tiles whose middles are within a radius.
func (s *State) carve(x, y, radius int) {
	const size = maps.TileSize
	for column := (x - radius) / size; column <= (x+radius)/size; column++ {
		for row := (y - radius) / size; row <= (y+radius)/size; row++ {
			dx, dy := column*size+size/2-x, row*size+size/2-y
			if dx*dx+dy*dy <= radius*radius && s.Tile(column, row) == maps.Breakable {
				s.Ground.Remove(column, row)
				key := sim.Random(column*maps.MaxRows + row)
				s.GroundStamp ^= key.Next()
			}
		}
	}
}

func (s *State) hurt(seat, damage int) {
	f := &s.Fighters[seat]
	if damage = min(damage, int(f.Health)); damage == 0 {
		return
	}
	f.Health -= int16(damage)
	f.HurtTick, f.ActiveTick = s.tick, s.tick
	s.credit(seat, damage)
	s.emitAt(Hurt, seat, damage)
	if f.Health == 0 {
		s.defeat(seat, KnockedOut)
	}
}
