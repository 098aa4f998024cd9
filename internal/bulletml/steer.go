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

// curve is the part that turns. Rotating its heading takes half the time of looking one up.
type curve struct {
	heading, turn rotation
	speed, change Fixed
}

type rotation struct{ sin, cos int64 }

func rotationOf(degrees Fixed) rotation {
	sin, cos := sim.SinCos(degrees.angle())
	return rotation{sin, cos}
}

// along is a velocity in the direction of a rotation.
func (r rotation) along(speed Fixed) Vec {
	return Vec{speed.scaled(r.sin), speed.scaled(-r.cos)}
}

// longestCurve is how many ticks a heading is rotated before an alarm puts its rounding right.
const longestCurve = 64

// A curve's speed gives up some fraction bits, so that one multiplication scales it. That holds up to a speed which
// no game reaches; a faster bullet has an alarm on every tick instead.
const (
	curveShift   = 10
	fastestCurve = 1 << (62 + curveShift - sim.TrigBits)
)

// steer changes the velocities of the bullets that are between events, and lists the rest in due, and counts them.
func (p *pool) steer(bullets []Bullet, now int32, due []int32) (count int) {
	for i, alarms := 0, p.alarms; i < len(alarms); i++ {
		if a := &alarms[i]; a.tick <= now {
			due[count] = int32(i)
			count++
		} else if a.steering == glides {
			bullets[a.owner].Vel = p.glides[i].next()
		} else if a.steering == curves {
			i += steerCurves(alarms[i:], p.curves[i:], bullets, now) - 1
		} else if a.steering == curves|glides {
			steerCurves([]alarm{{tick: never, owner: a.owner, steering: curves}}, p.curves[i:], bullets, now)
			vel := &bullets[a.owner].Vel
			*vel = vel.Add(p.glides[i].next())
		}
	}
	return count
}

// steerCurves steers the first bullets, as far as they only curve, and counts them. On its own it has registers enough.
func steerCurves(alarms []alarm, list []curve, bullets []Bullet, now int32) int {
	list = list[:len(alarms)]
	for i := range alarms {
		if alarms[i].steering != curves || alarms[i].tick <= now {
			return i
		}
		c := &list[i]
		sin := (c.heading.sin*c.turn.cos + c.heading.cos*c.turn.sin) >> sim.TrigBits
		cos := (c.heading.cos*c.turn.cos - c.heading.sin*c.turn.sin) >> sim.TrigBits
		c.heading.sin, c.heading.cos = sin, cos
		c.speed += c.change
		speed, vel := c.speed>>curveShift, &bullets[alarms[i].owner].Vel
		vel.X, vel.Y = speed*Fixed(sin)>>(sim.TrigBits-curveShift), -speed*Fixed(cos)>>(sim.TrigBits-curveShift)
	}
	return len(alarms)
}

func (g *glide) next() Vec {
	g.vel = g.vel.Add(g.change)
	return g.vel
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
		g = glide{g.vel.Add(t.heading.along(speed)), g.change.Add(t.heading.along(change))}
		alarm.steering = glides
	} else if speed.size()|t.pace.end.size() < fastestCurve {
		p.curves[i] = curve{rotationOf(direction), rotationOf(turn), speed, change}
		alarm.tick, alarm.steering = min(alarm.tick, now+longestCurve), alarm.steering|curves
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
