package view

import (
	"slices"

	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/artillery"
	"gamebox/internal/sim"
)

const (
	postSide = 24
	headroom = 34 // over a fighter's feet, in pixels of the map

	woundTicks = 60
)

// wound is the health that a fighter has just lost. It adds up, since six shells' numbers would cover each other.
type wound struct{ health, until int }

func (w *wound) add(health, now int) {
	if now >= w.until {
		w.health = 0
	}
	w.health, w.until = w.health+health, now+woundTicks
}

func (p *painter) damageNumbers(stage canvas.Rect, l lens) {
	const riseTicks, rise = 20, 14
	inside := stage.Inset(postSide, 0)
	for seat, w := range p.wounds {
		if left := w.until - p.layer.Now; left > 0 {
			at := l.toScreen(pointAt(p.state.Fighters[seat].Feet()).Minus(effects.Pt(0, headroom)))
			y := at.Y - 2*lineHeight + rise*effects.Arrival(woundTicks-left, riseTicks)
			x, style := effects.Clamp(at.X, inside.X, inside.Right()), effects.Outlined(gold, 2)
			p.Number("-", w.health, x, effects.Clamp(y, stage.Y, stage.Bottom()-2*lineHeight), style)
		}
	}
}

// tags draws, at the screen's own size, what marks each fighter: health over those in sight, and the way to the rest.
func (p *painter) tags(stage canvas.Rect, l lens) {
	s := p.state
	posts := make([]point, 0, sim.MaxSeats)
	for seat := range s.Seats {
		f := &s.Fighters[seat]
		if f.Fate != artillery.Alive || s.Phase == artillery.Picking || s.Phase >= artillery.Ending {
			continue
		}
		if at := l.toScreen(middleOf(f)); !stage.Contains(at.X, at.Y) {
			posts = append(posts, p.postFor(at, posts))
			p.signpost(seat, posts[len(posts)-1], at)
			continue
		}
		feet := l.toScreen(pointAt(f.Feet()))
		p.healthBar(canvas.Rect{X: feet.X, Y: feet.Y + 6}.Center(max(effects.Floor(28*l.zoom), 18), 5), seat)
		if seat == int(s.Turn) && s.Phase <= artillery.Aiming && !s.Charging() {
			bob, _ := effects.Turn(float32(p.layer.Now) / 45)
			p.Centered(p.art.Pointer, feet.X, feet.Y-headroom*l.zoom-6+2*bob, colorOf(s, seat))
		}
	}
	for i := range s.Shells {
		shell := &s.Shells[i]
		if at := l.toScreen(finePoint(shell.X, shell.Y)); shell.Flying && at.Y < p.Frame.Area.Y {
			p.Centered(p.art.up, at.X, stage.Y+8, gold)
		}
	}
}

// postFor is the place at the edge of the stage that is nearest a point, and clear of the minimap and other posts.
func (p *painter) postFor(to point, taken []point) point {
	inside := p.layout.stage.Inset(postSide+2, postSide+2)
	at := effects.Pt(effects.Clamp(to.X, inside.X, inside.Right()), effects.Clamp(to.Y, inside.Y, inside.Bottom()))
	if chart := p.layout.chart.Inset(-postSide/2, -postSide/2); p.layout.chartFloats && chart.Contains(at.X, at.Y) {
		at.Y = chart.Bottom() + 2
	}
	inward := effects.Pt(postSide+p.art.right.W, 0)
	if at.X > inside.MidX() {
		inward = inward.Times(-1)
	}
	for slices.ContainsFunc(taken, func(post point) bool { return post.Minus(at).Length() < postSide+gap }) {
		at = at.Plus(inward)
	}
	return at
}

// signpost shows a seat's face, with an arrow to where its fighter is.
func (p *painter) signpost(seat int, at, to point) {
	const reach = 18
	stage, face, color := p.layout.stage, p.portrait(seat), colorOf(p.state, seat)
	arrow, way := p.art.down, effects.Pt(0, reach)
	switch {
	case to.X >= stage.Right():
		arrow, way = p.art.right, effects.Pt(reach, 0)
	case to.X < stage.X:
		arrow, way = p.art.right.Flipped(), effects.Pt(-reach, 0)
	case to.Y < stage.Y:
		arrow, way = p.art.up, effects.Pt(0, -reach)
	}
	p.Enlarged(arrow, at.Plus(way), 1, color)
	box := canvas.Rect{X: at.X, Y: at.Y}.Center(postSide, postSide)
	p.Panel(p.art.plate, box, plateCorner, white)
	p.Stretch(face, box.Center(face.W/2, face.H/2), white)
	p.Panel(p.art.ring, box, plateCorner, color)
}
