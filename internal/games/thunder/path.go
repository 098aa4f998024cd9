package thunder

import (
	"gamebox/internal/games/shooter"
	"gamebox/internal/games/thunder/stages"
	"gamebox/internal/sim"
)

const (
	diagonalDegrees = 35
	weaveTicks      = 150 // for one whole wave
	swayTicks       = 420

	// How far each bending path runs straight first, in pixels, and how far it then turns.
	circleLead, circleDegrees = 180, 360
	swoopLead, swoopDegrees   = 130, 115

	diveLead, diveHoldTicks, divePercent = 130, 40, 140

	easeTicks  = 16 // an enemy making for a place covers this fraction of the way each tick, up to its speed
	leaveTicks = 40 // for one that leaves to reach its speed
)

// place puts a new enemy at the start of its path.
func (e *Enemy) place(row *stages.Row, entry stages.Entry) {
	e.homeX, e.homeY, e.heading, e.side = entry.X*pixel, row.Y*pixel, sim.Degrees(int(row.Angle)), 1
	if row.X > FieldWidth/2 {
		e.side = -1
	}
	if entry.Twin {
		e.homeX, e.heading, e.side = FieldWidth*pixel-e.homeX, -e.heading, -e.side
	}
	e.X, e.Y = e.homeX, e.homeY
	switch {
	case e.Kind == stages.Beacon:
	case e.Kind.IsBoss() || row.Path == stages.Hover || row.Path == stages.Sway:
		e.Y = -stages.Builds[e.Kind].Height * pixel / 2
	case row.Path == stages.Diagonal:
		e.heading -= sim.Degrees(diagonalDegrees * int(e.side))
	}
}

func (s *State) followPath(e *Enemy, row *stages.Row) {
	speed := shooter.Speed(int(row.Speed))
	switch {
	case e.Kind == stages.Beacon:
	case e.Kind.IsBoss():
		s.moveBoss(e, row, speed)
	case row.Path == stages.Weave:
		dx, dy := along(e.heading, speed)
		e.homeX, e.homeY = e.homeX+dx, e.homeY+dy
		dx, dy = along(e.heading-sim.QuarterTurn, wave(e.Age+1, weaveTicks, row.Size*int32(e.side)))
		e.X, e.Y = e.homeX+dx, e.homeY+dy
	case row.Path == stages.Circle:
		e.bend(speed, row.Size, circleLead, circleDegrees)
	case row.Path == stages.Swoop:
		e.bend(speed, row.Size, swoopLead, swoopDegrees)
	case row.Path == stages.Dive:
		s.dive(e, speed)
	case row.Path == stages.Hover || row.Path == stages.Sway:
		e.visit(row, speed)
	case row.Path == stages.Ground:
		e.fly(e.heading, speed)
		e.Y += ScrollSpeed
	default:
		e.fly(e.heading, speed)
	}
}

// along is the offset of a length along a heading, which is clockwise from up.
func along(heading sim.Angle, length int32) (dx, dy int32) {
	sin, cos := sim.SinCos(heading)
	return int32(sin * int64(length) / sim.TrigOne), int32(-cos * int64(length) / sim.TrigOne)
}

// wave is a sine wave, in units, whose height is given in pixels.
func wave(ticks int32, period int, height int32) int32 {
	return int32(sim.Sin(sim.Turns(int(ticks), period)) * int64(height) * pixel / sim.TrigOne)
}

func (e *Enemy) fly(heading sim.Angle, speed int32) {
	dx, dy := along(heading, speed)
	e.X, e.Y = e.X+dx, e.Y+dy
}

func (e *Enemy) ease(x, y, speed int32) {
	dx, dy := shooter.Limit((x-e.X)/easeTicks, (y-e.Y)/easeTicks, speed)
	e.X, e.Y = e.X+dx, e.Y+dy
}

// bend flies straight for lead pixels, round an arc toward the far side, and straight on.
func (e *Enemy) bend(speed, radius int32, lead, degrees int) {
	round := int(radius) * pixel * 710 / 113 // twice pi
	flown := min(max(int(e.Age)*int(speed)-lead*pixel, 0), round*degrees/360)
	e.fly(e.heading-sim.Turns(flown/256*int(e.side), round/256), speed)
}

// dive slows to a stop, which is the warning, and then makes for where the nearest ship is.
func (s *State) dive(e *Enemy, speed int32) {
	braking := 2 * diveLead * pixel / speed
	switch launch := braking + diveHoldTicks; {
	case e.Age < braking:
		e.fly(e.heading, speed/braking*(braking-e.Age))
	case e.Age == launch:
		if _, ship := s.nearestShip(e.X, e.Y); ship != nil {
			e.heading = sim.Atan2(int64(ship.X-e.X), int64(e.Y-ship.Y))
		}
	case e.Age > launch:
		e.fly(e.heading, gather(speed*divePercent/100, e.Age-launch))
	}
}

// gather is the speed of something that set off some ticks ago.
func gather(speed, ticks int32) int32 { return speed / leaveTicks * min(ticks, leaveTicks) }

func (e *Enemy) visit(row *stages.Row, speed int32) {
	if e.Age >= row.Stay {
		e.Y -= gather(speed, e.Age-row.Stay)
		return
	}
	x := e.homeX
	if row.Path == stages.Sway {
		x += wave(e.Age, swayTicks, row.Size*int32(e.side))
	}
	e.ease(x, e.homeY, speed)
}

func (s *State) moveBoss(e *Enemy, row *stages.Row, speed int32) {
	x, y, ticks := row.X*pixel, row.Y*pixel, s.Fight.Ticks
	switch {
	case s.Fight.Step == Falling:
		e.Y += ScrollSpeed / 4
		return
	case s.Fight.Step == Escaping:
		e.Y -= gather(speed, ticks)
		return
	case s.Fight.Step != Attacking:
	case row.Path == stages.Sway:
		x += wave(ticks, swayTicks, row.Size)
	case row.Path == stages.Weave: // a figure of eight
		x, y = x+wave(ticks, swayTicks, row.Size), y+wave(ticks, swayTicks/2, row.Size/3)
	case row.Path == stages.Circle:
		x, y = x+wave(ticks, swayTicks, row.Size), y+wave(ticks+swayTicks/4, swayTicks, row.Size/2)
	}
	e.ease(x, y, speed)
}
