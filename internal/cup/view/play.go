package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/cup"
	"gamebox/internal/effects"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	barHeight      = 18
	clockWidth     = 50
	warningSeconds = 10
	wipeTicks      = 18
)

var skipHints = hints("Out! Press a button to skip ahead", "已出局！按键跳过", "Out! Tap to skip ahead", "已出局！点按跳过")

// play draws the round, over a bar with its clock and its standings.
func (p *painter) play(area canvas.Rect) {
	s := p.state
	p.bar(area.CutBottom(barHeight))
	p.fields(area)
	if s.Phase == cup.Whistle {
		p.whistle(area, p.ticks-p.Frame.Unsettled)
		p.blinds(p.Frame.Area, int(s.TicksLeft))
		return
	}
	// Online nothing can be skipped, and some games offer it themselves.
	if _, offers := p.booths[0].view.(cabinet.Skipper); !offers && !p.Frame.Tagged && p.allOut(s) {
		p.Text(p.Say(skipHints[p.Frame.Device]), area.MidX(), area.Bottom()-line-4, effects.Outlined(gold, 1))
	}
	p.blinds(p.Frame.Area, p.ticks)
}

func (p *painter) whistle(area canvas.Rect, ticks int) {
	if ticks < 0 {
		return
	}
	band := area.Center(area.W, 50).Shift(area.W*effects.Arrival(ticks, 12), 0)
	p.Banner(p.Say(locale.T("FINISH!", "结束！")), band, gold)
}

// blinds cover the cut between the stage and a game, which is so many ticks away.
func (p *painter) blinds(area canvas.Rect, ticks int) {
	const slat = 24
	if ticks >= wipeTicks {
		return
	}
	for y := area.Y; y < area.Bottom(); y += slat {
		p.Fill(canvas.Rect{X: area.X, Y: y, W: area.W, H: slat * (1 - float32(ticks)/wipeTicks)}, canvas.Violet[0])
	}
}

func (p *painter) bar(r canvas.Rect) {
	s := p.state
	p.Fill(r, canvas.Night[1])
	p.Fill(r.CutTop(1), canvas.Violet[2])
	clock, ink := r.CutLeft(clockWidth), effects.Ink(canvas.White, canvas.Middle)
	switch hurried := s.TicksLeft <= warningSeconds*sim.TicksPerSecond; {
	case s.Phase == cup.Playing && (hurried || p.cab.Round.Timed):
		color := canvas.White
		if hurried && p.Flash(p.ticks/2) {
			color = canvas.Red[3]
		}
		p.Stamp(p.art.clock, middle(clock.CutLeft(barHeight)))
		p.Duration(int(s.TicksLeft)+sim.TicksPerSecond-1, false, clock.X, textY(clock), effects.Ink(color, canvas.Left))
	case s.Phase == cup.Playing && p.cab.Round.TurnsLeft != nil:
		left := p.cab.Round.TurnsLeft(s.Copies()[0])
		p.Number(p.Say(locale.T("# left", "剩#次")), left, clock.MidX(), textY(clock), ink)
	default:
		p.Number(p.Say(locale.T("Rd #", "第#轮")), int(s.Index)+1, clock.MidX(), textY(clock), ink)
	}
	width := effects.Floor(r.W / float32(s.Seats))
	for seat := range s.Seats {
		p.standing(seat, r.CutLeft(width))
	}
}

// standing is one seat's part of the bar. A leader's is lit.
func (p *painter) standing(seat int, r canvas.Rect) {
	const scoreWidth, nameWidth, faceCrop = 44, 72, 5
	s, merit, color := p.state, p.state.Merit(seat), canvas.White
	p.Fill(r.CutLeft(1), canvas.Night[3])
	if p.leads(seat) {
		p.Fill(r, canvas.Gold[0].Alpha(0.7))
		color = canvas.Gold[3]
	}
	if r.W >= scoreWidth+faceSize {
		face := p.art.faces[seat]
		p.Sprite(face.Part(0, faceCrop, face.W, r.H), r.CutLeft(faceSize+3).X+1, r.Y)
	} else {
		p.Fill(r.CutLeft(4), mascots[seat].ramp[1])
	}
	r.CutLeft(2)
	// The name goes between the face and the figure, or it would seem to belong to the next seat's face.
	// The figure is then boxed, so that it does not run on from a number in the name.
	if room := r.W - scoreWidth - gap; room >= faceSize+line {
		p.name(seat, r.CutLeft(min(room, nameWidth)), canvas.Left)
		p.Fill(canvas.Rect{X: r.X + 1, Y: r.Y + 1, W: scoreWidth + gap, H: r.H - 2}, canvas.Night[0])
		r.CutLeft(gap)
	}
	if figure := r.CutLeft(scoreWidth); s.Players[seat].GaveUp {
		p.Text("-", figure.X, textY(r), effects.Ink(dim, canvas.Left))
	} else {
		p.score(merit, "", figure.X, textY(r), effects.Ink(color, canvas.Left))
	}
}

// leads reports whether a seat is first in the round, and not level with everybody.
func (p *painter) leads(seat int) bool {
	for other := range p.state.Seats {
		if p.state.RoundPlace(other) > 1 {
			return p.state.RoundPlace(seat) == 1
		}
	}
	return false
}

func (p *painter) score(merit sim.Merit, form string, x, y float32, style canvas.Style) {
	if merit.Time {
		p.Duration(merit.Score, true, x, y, style)
	} else {
		p.Number(form, merit.Score, x, y, style)
	}
}
