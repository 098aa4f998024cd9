package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/games/tank"
	"gamebox/internal/sim"
)

// start begins the effects of one event.
func (e *effects) start(s *tank.State, event sim.Event) {
	at, facing := pointAt(event.X, event.Y), tank.Direction(event.Value)&3
	rebound := point{}.ahead(facing, -0.9)
	switch event.Kind {
	case tank.Fired:
		e.play(e.art.muzzle[facing], at.ahead(facing, 3), 0, 6)
		e.tanks[event.Source].recoilTicks = 5
	case tank.BrickHit:
		e.play(e.art.burst, at, 0, 14)
		e.throw(e.art.brickChip, at, rebound, 6, 1.4)
	case tank.SteelHit:
		e.play(e.art.spark, at, 0, 9)
		e.throw(e.art.ember, at, rebound, 2, 1.2)
	case tank.SteelBroken:
		e.play(e.art.burst, at, 0, 16)
		e.throw(e.art.steelChip, at, rebound, 8, 1.8)
		e.shake(4)
	case tank.ShellsCancelled, tank.ShieldHit, tank.Stunned:
		e.play(e.art.spark, at, 0, 12)
		e.throw(e.art.ember, at, point{}, 4, 1.5)
	case tank.ArmourHit:
		e.play(e.art.spark, at, 0, 9)
		e.throw(e.art.steelChip, at, point{}, 5, 2)
		e.tanks[event.Source].hitTicks = 5
	case tank.TankDestroyed:
		e.explode(at)
		if event.Source < tank.FirstEnemy {
			e.shake(16)
		}
		if event.Value > 0 {
			e.labels = push(e.labels, label{span: span{e.now + 22, labelTicks}, points: event.Value, at: at})
		}
	case tank.BaseDestroyed:
		e.explode(at)
		for i := range tank.Direction(4) {
			e.play(e.art.blast, at.ahead(i*3, tileSize), 8+7*int(i), 36)
		}
		e.shake(40)
	case tank.Slid:
		e.throw(e.art.steelChip, at.ahead(s.Tanks[event.Source].Facing, -tileSize), point{}, 3, 0.8)
	case tank.ItemDropped:
		e.sparkle(at)
	case tank.ItemTaken:
		e.sparkle(at)
		e.labels = push(e.labels, label{span: span{e.now, labelTicks}, text: itemNames[event.Value], at: at})
		if tank.ItemKind(event.Value) == tank.Grenade {
			e.shake(22)
		}
	case tank.LifeGained:
		e.labels = push(e.labels, label{span: span{e.now, labelTicks}, text: itemNames[tank.ExtraLife], at: at})
	}
}

func (e *effects) play(frames canvas.Frames, at point, delayTicks, ticks int) {
	e.particles = push(e.particles, particle{span: span{e.now + delayTicks, ticks}, frames: frames, at: at})
}

// throw scatters debris, at up to spread pixels a tick either side of drift.
func (e *effects) throw(frames canvas.Frames, at, drift point, count int, spread float32) {
	for range count {
		speed := point{drift.x + e.within(spread), drift.y + e.within(spread)}
		e.particles = push(e.particles, particle{span{e.now, 14 + e.random.Below(14)}, frames, at, speed})
	}
}

func (e *effects) explode(at point) {
	e.throw(e.art.steelChip, at, point{}, 6, 3)
	e.throw(e.art.ember, at, point{}, 8, 3.2)
	e.play(e.art.blast, at, 0, 36)
	e.marks = push(e.marks, mark{span{e.now, scorchTicks}, e.art.scorch, at, canvas.White.Alpha(0.7)})
	e.shake(6)
}

func (e *effects) sparkle(at point) {
	const count = 8
	for i := range count {
		sin, cos := turn(float32(i) / count)
		e.particles = push(e.particles, particle{span{e.now, 20}, e.art.spark, at, point{2.4 * cos, 2.4 * sin}})
	}
}

func (e *effects) smoke(at point) {
	at.x += e.within(5)
	e.particles = push(e.particles, particle{span{e.now, 32}, e.art.smoke, at, point{e.within(0.5), -1.6}})
}

func (e *effects) shake(ticks int) { e.shakeTicks = max(e.shakeTicks, ticks) }

// within is a random number between -limit and limit.
func (e *effects) within(limit float32) float32 {
	return limit * float32(e.random.Below(201)-100) / 100
}
