package effects

import "gamebox/internal/canvas"

// Play shows an animation once, in one place.
func (l *Layer) Play(frames canvas.Frames, at Point, delayTicks, ticks int) {
	l.Emit(Particle{Frames: frames, At: at, Delay: delayTicks, Ticks: ticks})
}

// Throw scatters debris, at up to spread units a tick either side of drift.
func (l *Layer) Throw(frames canvas.Frames, at, drift Point, count int, spread float32) {
	debris := Particle{Frames: frames, At: at, Speed: drift, Ticks: 14, Drag: DebrisDrag, Gravity: l.Gravity}
	l.Spray(debris, count, spread)
}

// Spray emits copies of a particle, with up to spread added to their speeds, that last up to twice as long.
func (l *Layer) Spray(model Particle, count int, spread float32) {
	for range count {
		p := model
		p.Speed = p.Speed.Plus(Point{l.Within(spread), l.Within(spread)})
		p.Ticks += l.Random.Below(p.Ticks)
		l.Emit(p)
	}
}

// Explode is a large blast with its debris, and a little shake.
func (l *Layer) Explode(at Point) {
	l.Throw(l.Art.Chip, at, Point{}, 6, 3)
	l.Throw(l.Art.Ember, at, Point{}, 8, 3.2)
	l.Play(l.Art.Blast, at, 0, 36)
	l.Shake(6)
}

// Sparkle is a ring of sparks, for something good.
func (l *Layer) Sparkle(at Point) {
	const count, speed = 8, 2.4
	for i := range count {
		sin, cos := Turn(float32(i) / count)
		l.Emit(Particle{Frames: l.Art.Spark, At: at, Speed: Point{cos, sin}.Times(speed), Ticks: 20, Drag: DebrisDrag})
	}
}

// Smoke is one rising puff.
func (l *Layer) Smoke(at Point) {
	at.X += l.Within(5)
	l.Emit(Particle{Frames: l.Art.Smoke, At: at, Speed: Point{l.Within(0.5), -1.6}, Ticks: 32, Drag: DebrisDrag})
}
