package bulletml

import "gamebox/internal/sim"

// Between one command or ramp's end and the next, everything about a bullet changes by the same amount each tick.
// That is kept apart from its thread, in the few bytes that steer reads. On the tick of the next such event
// the velocity is worked out afresh from the ramps, so no rounding builds up.

// steering says which parts make up a bullet's velocity until its alarm. With neither, the velocity stays.
type steering int32

const (
	glides steering = 1 << iota
	curves
)

// glide is the part of a velocity that changes in a straight line.
type glide struct{ vel, change Vec }

// curve is the part that turns.
type curve struct {
	heading, turn sim.Angle
	speed, change Fixed
}

// A curve's speed gives up some fraction bits, so that one multiplication scales it. That holds up to a speed which
// no game reaches; a faster bullet has an alarm on every tick instead.
const (
	curveShift   = 10
	fastestCurve = 1 << (62 + curveShift - sim.TrigBits)
)

// steer changes the velocities of the bullets that are between events, and lists the rest in due, and counts them.
func (p *pool) steer(bullets []Bullet, now int32, due []int32) (count int) {
	alarms := p.alarms
	for i := range alarms {
		alarm := &alarms[i]
		if alarm.tick <= now {
			due[count] = int32(i)
			count++
			continue
		}
		if alarm.steering == 0 {
			continue
		}
		var x, y Fixed
		if alarm.steering&curves != 0 {
			c := &p.curves[i]
			heading, speed := c.heading+c.turn, c.speed+c.change
			c.heading, c.speed = heading, speed
			sin, cos := sim.SinCos(heading)
			x = speed >> curveShift * Fixed(sin) >> (sim.TrigBits - curveShift)
			y = -(speed >> curveShift * Fixed(cos) >> (sim.TrigBits - curveShift))
		}
		if alarm.steering&glides != 0 {
			g := &p.glides[i]
			g.vel = g.vel.Add(g.change)
			x, y = x+g.vel.X, y+g.vel.Y
		}
		bullets[alarm.owner].Vel = Vec{x, y}
	}
	return count
}

// plan sets a bullet's alarm for its next event, and its steering until then. It reports whether there is one.
func (p *pool) plan(i int, now int32) bool {
	t, alarm := &p.threads[i], &p.alarms[i]
	alarm.tick, alarm.steering = t.clock, 0
	if t.rampsUntil <= now {
		return t.clock != never
	}
	var g glide
	if t.drifts {
		g.vel.X, g.change.X = t.driftX.course(now, alarm)
		g.vel.Y, g.change.Y = t.driftY.course(now, alarm)
		alarm.steering = glides
	}
	speed, change := t.pace.course(now, alarm)
	if direction, turn := t.turn.course(now, alarm); t.turn.until <= int64(now) {
		g = glide{g.vel.Add(t.along(speed)), g.change.Add(t.along(change))}
		alarm.steering = glides
	} else if speed.size()|t.pace.end.size() < fastestCurve {
		p.curves[i] = curve{direction.angle(), turn.angle(), speed, change}
		alarm.steering |= curves
	} else {
		alarm.tick = now + 1
	}
	if alarm.steering&glides != 0 {
		p.glides[i] = g
	}
	return true
}

// course is a ramp's value and its change a tick. It brings an alarm forward to the ramp's end.
func (r *ramp) course(now int32, alarm *alarm) (value, change Fixed) {
	if r.until <= int64(now) {
		return r.end, 0
	}
	alarm.tick = min(alarm.tick, int32(r.until))
	return r.at(now), r.slope
}
