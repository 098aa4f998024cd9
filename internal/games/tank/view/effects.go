package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	maxParticles, maxMarks, maxLabels = 160, 160, 12

	trackTicks, scorchTicks, labelTicks = 150, 1200, 60

	trackSpacing = 4 // in pixels of the rules
	particleDrag = 0.92
)

// effects is everything passing that events start. It has its own randomness and never touches the state.
type effects struct {
	art    *art
	random sim.Random
	now    int // ticks shown

	particles []particle
	marks     []mark
	labels    []label
	tanks     [tank.Slots]tankEffects

	shakeTicks int
}

type tankEffects struct {
	hitTicks, recoilTicks int
	trackX, trackY        int16 // where it last left a mark
	glide                 glide
}

// span is when an effect shows. It may begin in the future.
type span struct{ begin, ticks int }

func (s span) over(now int) bool { return now >= s.begin+s.ticks }

// left is the share still to come, from 1 to 0.
func (s span) left(now int) float32 { return 1 - float32(now-s.begin)/float32(s.ticks) }

// particle plays an animation once as it drifts.
type particle struct {
	span
	frames    canvas.Frames
	at, speed point
}

// mark fades on the ground.
type mark struct {
	span
	sprite canvas.Sprite
	at     point
	tint   canvas.Color
}

// label floats up from where something was won: its text, or else its points.
type label struct {
	span
	text   locale.Text
	points int
	at     point
}

func newEffects(art *art) effects {
	return effects{
		art: art, random: 1,
		particles: make([]particle, 0, maxParticles),
		marks:     make([]mark, 0, maxMarks),
		labels:    make([]label, 0, maxLabels),
	}
}

func (e *effects) update(s *tank.State, events []sim.Event) {
	e.now++
	e.age()
	for slot := range e.tanks {
		e.tanks[slot].glide.follow(s, slot)
	}
	if s.Phase == tank.Curtain {
		e.particles, e.marks, e.labels = e.particles[:0], e.marks[:0], e.labels[:0]
		return
	}
	for _, event := range events {
		e.start(s, event)
	}
	for slot := range s.Tanks {
		if s.Tanks[slot].Life == tank.Alive {
			e.trail(s, slot)
		}
	}
	if s.BaseDown && e.now%9 == 0 {
		e.smoke(baseCentre(s.Stage().Base))
	}
}

func (e *effects) age() {
	e.particles = expire(e.particles, e.now)
	e.marks = expire(e.marks, e.now)
	e.labels = expire(e.labels, e.now)
	for i := range e.particles {
		p := &e.particles[i]
		p.at = point{p.at.x + p.speed.x, p.at.y + p.speed.y}
		p.speed = point{p.speed.x * particleDrag, p.speed.y * particleDrag}
	}
	for slot := range e.tanks {
		t := &e.tanks[slot]
		t.hitTicks, t.recoilTicks = max(t.hitTicks-1, 0), max(t.recoilTicks-1, 0)
	}
	e.shakeTicks = max(e.shakeTicks-1, 0)
}

func expire[T interface{ over(now int) bool }](list []T, now int) []T {
	kept := list[:0]
	for i := range list {
		if !list[i].over(now) {
			kept = append(kept, list[i])
		}
	}
	return kept
}

// push appends without growing: a full list loses its oldest.
func push[T any](list []T, newest T) []T {
	if len(list) == cap(list) {
		list = list[:copy(list, list[1:])]
	}
	return append(list, newest)
}

// trail leaves tread marks behind a tank, and smoke over a battered one.
func (e *effects) trail(s *tank.State, slot int) {
	t, last := &s.Tanks[slot], &e.tanks[slot]
	at := pointAt(t.Centre())
	if sim.Abs(t.X-last.trackX)+sim.Abs(t.Y-last.trackY) >= trackSpacing {
		last.trackX, last.trackY = t.X, t.Y
		track := e.art.tracks[t.Facing&1]
		e.marks = push(e.marks, mark{span{e.now, trackTicks}, track, at.ahead(t.Facing, -6), shade})
	}
	battered := slot >= tank.FirstEnemy && 2*int(t.Hits) <= s.Rules.Kinds[t.Kind].Hits
	if x, y := t.Centre(); battered && e.now%12 == 0 && s.Terrain[y/tank.TileSize][x/tank.TileSize] != stages.Trees {
		e.smoke(at)
	}
}

// jolt is how far the field is shaken.
func (e *effects) jolt() point {
	reach := float32(min((e.shakeTicks+5)/6, 3))
	return point{}.ahead(tank.Direction(e.shakeTicks/2*3), reach)
}

func (p *painter) marks() {
	for i := range p.effects.marks {
		m := &p.effects.marks[i]
		p.Centered(m.sprite, m.at.x, m.at.y, m.tint.Alpha(2*m.left(p.effects.now)))
	}
}

func (p *painter) particles() {
	for i := range p.effects.particles {
		if e := &p.effects.particles[i]; e.begin <= p.effects.now {
			p.stamp(e.frames.At(p.effects.now-e.begin, e.ticks), e.at)
		}
	}
}

func (p *painter) labels() {
	for i := range p.effects.labels {
		l := &p.effects.labels[i]
		if l.begin > p.effects.now {
			continue
		}
		left, text := l.left(p.effects.now), p.say(l.text)
		style := canvas.Style{Color: canvas.Gold[3], Outline: canvas.Night[0], Align: canvas.Middle}
		margin := max(p.Font.Width(text)/2, tileSize) + 2
		x := min(max(l.at.x, margin), fieldSize-margin)
		y := max(l.at.y-22+14*left*left, 0)
		if text != "" {
			p.Text(text, x, y, style)
		} else {
			style.Color = canvas.White
			p.number("", l.points, x, y, style)
		}
	}
}
