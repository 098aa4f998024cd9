package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
)

// paint is the three tones of a bar, from shadow to light.
type paint [3]canvas.Color

var (
	plenty  = paint(canvas.Green[2:])
	waning  = paint(canvas.Gold[1:])
	scarce  = paint(canvas.Red[2:])
	topped  = paint{canvas.Teal[2], canvas.Teal[3], canvas.White}
	starlit = waning
)

// bar fills the gauge by a share, from the left, or from the bottom if it stands beside the board.
func (p *painter) bar(share float32, colors paint) {
	const glints = 6
	r := p.layout.gauge
	p.Panel(p.art.card, r, cardEdge, canvas.White)
	r, share = r.Inset(cardEdge-1, cardEdge-1), effects.Clamp(share, 0, 1)
	var light, shadow canvas.Rect
	if r.W > r.H {
		r = r.CutLeft(r.W * share)
		light, shadow = r.CutTop(2), r.CutBottom(3)
	} else {
		r = r.CutBottom(r.H * share)
		light, shadow = r.CutLeft(2), r.CutRight(3)
	}
	p.Fill(shadow, colors[0])
	p.Fill(r, colors[1])
	p.Fill(light, colors[2])
	for i := range glints {
		if along := wrap(float32(i)/glints-float32(p.now)/900, 1); along < share-0.02 {
			at := p.along(along)
			p.Centered(p.art.twinkle[2], at.X, at.Y, colors[2])
		}
	}
}

// along is the place on the gauge for a share of it.
func (p *painter) along(share float32) point {
	r := p.layout.gauge.Inset(gaugeWidth/2, gaugeWidth/2)
	return effects.Pt(r.X, r.Bottom()).Toward(effects.Pt(r.Right(), r.Y), effects.Clamp(share, 0, 1))
}

func (p *painter) timeBar() {
	s, colors := p.state, plenty
	share := float32(s.ClockTicks) / float32(s.Rules.Clock.Ticks)
	switch {
	case p.now-p.timeWonAt < glowTicks:
		colors = topped
	case secondsLeft(s) <= lowSeconds:
		colors = scarce
	case share < 1.0/3:
		colors = waning
	}
	p.bar(share, colors)
	p.Stamp(p.art.clock, p.along(share))
}

// starBar runs to the score of the third star. The first is for winning, and lights then.
func (p *painter) starBar() {
	s := p.state
	full := float32(max(s.Level.Stars[1], 1))
	p.bar(float32(p.tables[0].score)/full, starlit)
	p.Stamp(p.art.prize[min(s.Stars(), 1)], p.along(0))
	for i, score := range s.Level.Stars {
		p.Stamp(p.art.prize[effects.Clamp(starsReached(s)-i, 0, 1)], p.along(float32(score)/full))
	}
}
