package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/dodge"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// The heights of the clock's card: with the watch above the digits, with it beside them, and without it.
const tallClock, wideClock, middleClock = 212, 114, 84

const (
	dialMarks, dialRadius = 60, 31
	barHeight             = 8
)

// dialMiddle is the middle of the face, in the stopwatch's sprite.
var dialMiddle = effects.Pt(45, 57)

var bestText = locale.T("BEST", "最佳")

func (p *painter) clockCard(r canvas.Rect) {
	inside, watch := p.card(r).Inset(3, 1), p.art.stopwatch
	switch {
	case r.H >= tallClock:
		p.stopwatch(inside.CutTop(watch.H+8).Center(watch.W, watch.H))
		inside.CutBottom(3)
	case r.H >= wideClock && inside.W > 2*watch.W:
		p.stopwatch(inside.CutLeft(watch.W+8).Center(watch.W, watch.H))
		inside = inside.Inset(6, 3)
	}
	if inside.H >= 2*lineHeight+barHeight+lineHeight+gap {
		p.best(inside.CutBottom(lineHeight))
		inside.CutBottom(gap)
		p.bar(inside.CutBottom(barHeight))
	} else {
		p.bar(inside.CutBottom(barHeight))
		if inside.W > 2*minColumn {
			p.best(inside.CutRight(minColumn).Center(minColumn, lineHeight))
		}
	}
	p.digits(inside)
}

// clockColour is gold once the goal is reached, and flashes as it nears.
func (p *painter) clockColour() canvas.Color {
	switch {
	case p.pastGoal() >= 0:
		return gold
	case countdown(p.state) > 0 && p.state.Clock/(sim.TicksPerSecond/2)%2 == 0:
		return canvas.Red[4]
	}
	return white
}

// digits draws the time as large as fits, with the hundredths smaller.
func (p *painter) digits(r canvas.Rect) {
	hundredths := dodge.Hundredths(int(p.state.Clock))
	seconds, zoom := hundredths/100, float32(5)
	wholeWidth, partWidth := effects.NumberWidth(max(seconds, 10)), p.Font.Width(".00")
	small := func() float32 { return max(zoom-2, min(zoom, 2)) }
	for zoom > 1 && (zoom*wholeWidth+small()*partWidth > r.W-gap || zoom*(lineHeight-2) > r.H) {
		zoom--
	}
	box := r.Center(zoom*wholeWidth+small()*partWidth, zoom*lineHeight)
	style := canvas.Style{Color: p.clockColour(), Shadow: canvas.Night[3], Zoom: zoom}
	form := ""
	if seconds < 10 {
		form = "0"
	}
	p.Number(form, seconds, box.X, box.Y, style)

	const baseline = 11
	if style.Zoom, form = small(), "."; hundredths%100 < 10 {
		form = ".0"
	}
	p.Number(form, hundredths%100, box.X+zoom*wholeWidth, box.Y+(zoom-small())*baseline, style)
}

// bar fills toward the goal, with a notch for each sixth and a pin at the best time.
func (p *painter) bar(r canvas.Rect) {
	p.Fill(r, shade)
	r = r.Inset(1, 1)
	p.Fill(r, canvas.Night[3])
	flown, ramp := r, p.progressRamp()
	flown.W *= p.progress()
	p.Fill(flown, ramp[1])
	p.Fill(flown.CutTop(1), ramp[2])
	p.Fill(flown.CutBottom(2), ramp[0])
	for notch := float32(1); notch < 6; notch++ {
		p.Fill(canvas.Rect{X: r.X + r.W*notch/6, Y: r.Y, W: 1, H: r.H}, shade.Alpha(0.6))
	}
	if best := float32(p.Frame.HighScore) / float32(p.state.Rules.Run.GoalTicks); best > 0 && best < 1 {
		p.Fill(canvas.Rect{X: r.X + (r.W-2)*best, Y: r.Y - 2, W: 2, H: r.H + 4}, gold)
	}
}

func (p *painter) progressRamp() []canvas.Color {
	if p.pastGoal() >= 0 {
		return canvas.Gold[1:]
	}
	return canvas.Teal[1:]
}

func (p *painter) best(line canvas.Rect) {
	style := p.reading(line, p.art.cup, p.Say(bestText), p.Font.Width("00.00"))
	best := p.Frame.HighScore
	if style.Color = gold; p.pastBest() > 0 {
		best, style.Color = int(p.state.Clock), canvas.Green[3]
	}
	if best == 0 {
		p.Text("--.--", line.Right(), line.Y, effects.Ink(dim, canvas.Right))
		return
	}
	p.time(best, line.Right(), line.Y, style)
}

// stopwatch goes round once on the way to the goal, lighting the marks that it passes.
func (p *painter) stopwatch(r canvas.Rect) {
	p.Sprite(p.art.stopwatch, r.X, r.Y)
	middle, ramp := dialMiddle.Plus(effects.Pt(r.X, r.Y)), p.progressRamp()
	turns := float32(p.state.Clock) / float32(p.state.Rules.Run.GoalTicks)
	for mark := range dialMarks {
		share, colour, from := float32(mark)/dialMarks, canvas.Night[4], float32(dialRadius-1)
		if mark%5 == 0 {
			colour, from = dim, dialRadius-4
		}
		if share < turns {
			colour, from = ramp[1+(5-mark%5)/5], from-2
		}
		p.ray(middle, share, from, dialRadius+1, 1, colour)
	}
	if p.pastGoal() >= 0 {
		p.Stamp(p.art.wings, middle.Plus(effects.Pt(0, 14)))
	}
	p.ray(middle.Plus(effects.Pt(1, 2)), turns, -7, dialRadius-6, 2, shade)
	p.ray(middle, turns, -7, dialRadius-6, 2, canvas.Red[3])
	p.Stamp(p.art.hub, middle)
}

// ray is a line of square pixels, along an angle in turns from twelve o'clock.
func (p *painter) ray(middle effects.Point, turns, from, to, width float32, colour canvas.Color) {
	sin, cos := effects.Turn(turns)
	for reach := from; reach <= to; reach++ {
		x, y := canvas.Round(middle.X+reach*sin-width/2), canvas.Round(middle.Y-reach*cos-width/2)
		p.Fill(canvas.Rect{X: x, Y: y, W: width, H: width}, colour)
	}
}
