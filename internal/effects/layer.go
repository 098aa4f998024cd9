package effects

import (
	"gamebox/internal/canvas"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	maxMarks, maxLabels = 160, 16

	labelTicks = 60

	// DebrisDrag is the share of its speed that thrown debris loses in a tick.
	DebrisDrag = 0.08
)

// Layer holds the passing things that events start. It never grows: a full list loses its oldest.
type Layer struct {
	Art    *Art
	Random sim.Random
	Now    int // ticks shown

	// Gravity pulls on debris from Throw, in units a tick a tick. It is 0 for a field seen from above.
	Gravity float32

	particles  []timed[Particle]
	marks      []timed[mark]
	labels     []timed[Label]
	shakeTicks int
}

// Particle plays an animation once as it drifts.
type Particle struct {
	Frames       canvas.Frames
	At, Speed    Point // Speed is in units a tick
	Delay, Ticks int

	Drag    float32 // the share of its speed that it loses in a tick
	Gravity float32
	Zoom    float32      // 0 means 1
	Tint    canvas.Color // clear means none
	Fades   bool         // over the second half of its life
}

// Label floats up from where something happened.
type Label struct {
	At Point

	// Text is shown if there is any. Otherwise Number is, within Form as for Painter.Number.
	Text   locale.Text
	Form   string
	Number int

	Color canvas.Color // clear means gold for a text and white for a number
	Zoom  float32      // 0 means 1
	Delay int
}

// mark fades on the ground.
type mark struct {
	sprite canvas.Sprite
	at     Point
	tint   canvas.Color
}

// timed is an effect and when it shows, which may begin in the future.
type timed[T Particle | Label | mark] struct {
	effect       T
	begin, ticks int
}

// left is the share still to come, from 1 to 0.
func (t *timed[T]) left(now int) float32 { return 1 - float32(now-t.begin)/float32(t.ticks) }

// NewLayer returns a layer with room for so many particles.
func NewLayer(atlas *canvas.Atlas, particles int) *Layer {
	return &Layer{
		Art: LoadArt(atlas), Random: 1,
		particles: make([]timed[Particle], 0, particles),
		marks:     make([]timed[mark], 0, maxMarks),
		labels:    make([]timed[Label], 0, maxLabels),
	}
}

// Step ages everything by a tick. Call it first in a view's Update.
func (l *Layer) Step() {
	l.Now++
	l.particles, l.marks, l.labels = expire(l.particles, l.Now), expire(l.marks, l.Now), expire(l.labels, l.Now)
	for i := range l.particles {
		if p := &l.particles[i].effect; l.particles[i].begin < l.Now {
			p.At, p.Speed = p.At.Plus(p.Speed), p.Speed.Times(1-p.Drag)
			p.Speed.Y += p.Gravity
		}
	}
	l.shakeTicks = max(l.shakeTicks-1, 0)
}

// Clear ends everything, as between stages.
func (l *Layer) Clear() {
	l.particles, l.marks, l.labels, l.shakeTicks = l.particles[:0], l.marks[:0], l.labels[:0], 0
}

func expire[T Particle | Label | mark](list []timed[T], now int) []timed[T] {
	kept := 0
	for i := range list {
		if now < list[i].begin+list[i].ticks {
			if kept != i {
				list[kept] = list[i]
			}
			kept++
		}
	}
	return list[:kept]
}

func push[T any](list []T, newest T) []T {
	if len(list) == cap(list) {
		list = list[:copy(list, list[1:])]
	}
	return append(list, newest)
}

// Emit starts any particle.
func (l *Layer) Emit(p Particle) {
	l.particles = push(l.particles, timed[Particle]{p, l.Now + p.Delay, p.Ticks})
}

// Mark leaves a sprite on the ground, to fade.
func (l *Layer) Mark(s canvas.Sprite, at Point, tint canvas.Color, ticks int) {
	l.marks = push(l.marks, timed[mark]{mark{s, at, tint}, l.Now, ticks})
}

// Float starts a label.
func (l *Layer) Float(label Label) {
	l.labels = push(l.labels, timed[Label]{label, l.Now + label.Delay, labelTicks})
}

// Shake jolts the field for so many ticks: 6 for a small blast, 40 for a disaster.
func (l *Layer) Shake(ticks int) { l.shakeTicks = max(l.shakeTicks, ticks) }

// Jolt is how far to move the field, up to 3 units. It is nothing for a player who asked for calm.
func (l *Layer) Jolt(calm bool) Point {
	if calm {
		return Point{}
	}
	ways := [...]Point{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}
	return ways[l.shakeTicks/2%len(ways)].Times(float32(min((l.shakeTicks+5)/6, 3)))
}

// Within is a random number between -limit and limit.
func (l *Layer) Within(limit float32) float32 {
	return limit * float32(l.Random.Below(201)-100) / 100
}
