package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
)

const wideWidth = 200 // of a summary with room for the title in its band

// summaryCard is the stage, the time, the enemies and the high score, where there is room for only one card.
func (p *painter) summaryCard(r canvas.Rect) {
	const tallHeight = 80
	inside := p.card(r)
	band := inside.CutTop(headerSize)
	p.band(band, canvas.Night[3])
	inside, band = inside.Inset(3, 1), band.Inset(3, 1)
	name, ticks := p.Say(p.state.Stage().Title), int(p.state.BattleTicks)

	if inside.W < wideWidth && inside.H >= tallHeight {
		p.stageHeading(band.MidX(), band.Y, effects.Ink(gold, canvas.Middle))
		if name != "" {
			p.Paragraph(name, inside.CutTop(headerSize), white)
		}
		p.summaryFooter(inside.CutBottom(headerSize))
		p.Duration(ticks, false, inside.MidX(), inside.CutBottom(lineHeight).Y, effects.Ink(white, canvas.Middle))
		p.reserves(inside)
		return
	}
	p.summaryBand(band)
	if inside.H >= 3*reserveSize {
		p.summaryFooter(inside.CutBottom(headerSize))
	} else if inside.W >= wideWidth {
		p.summaryFooter(inside.CutRight(96))
	}
	p.reserves(inside)
}

func (p *painter) summaryBand(band canvas.Rect) {
	p.stageHeading(band.X, band.Y, effects.Ink(gold, canvas.Left))
	if p.state.Versus {
		p.roundClock(band.Right(), band.Y, effects.Ink(white, canvas.Right))
	} else {
		p.Duration(int(p.state.BattleTicks), false, band.Right(), band.Y, effects.Ink(white, canvas.Right))
	}
	if band.W >= wideWidth {
		band.CutLeft(68)
		band.CutRight(36)
		p.Paragraph(p.Say(p.state.Stage().Title), band, white)
	}
}

// summaryFooter is the high score, which gives way to a running timer.
func (p *painter) summaryFooter(r canvas.Rect) {
	if p.timersRunning() {
		p.timers(r.Center(min(r.W, 160), lineHeight))
		return
	}
	line := r.Center(p.art.cup.W+3+effects.NumberWidth(p.highScore()), lineHeight)
	p.Number("", p.highScore(), p.icon(p.art.cup, line), line.Y, effects.Ink(gold, canvas.Left))
}

func (p *painter) timersRunning() bool {
	return p.state.Phase.InBattle() && (p.state.ClockTicks > 0 || p.state.ShovelTicks > 0)
}

// timers draws a draining bar for the clock and for the shovel, whichever are running.
func (p *painter) timers(line canvas.Rect) {
	s, width := p.state, line.W
	if s.ClockTicks > 0 && s.ShovelTicks > 0 {
		width = effects.Floor(width / 2)
	}
	for _, timer := range [...]struct {
		icon        canvas.Sprite
		left, whole int
		color       canvas.Color
	}{
		{p.art.watch, int(s.ClockTicks), s.Rules.Item.ClockTicks, canvas.Blue[3]},
		{p.art.spade, int(s.ShovelTicks), s.Rules.Item.ShovelTicks, canvas.Steel[3]},
	} {
		if timer.left == 0 {
			continue
		}
		bar := line.CutLeft(width)
		bar.CutLeft(p.icon(timer.icon, bar) - bar.X)
		bar.CutRight(3)
		bar = bar.Inset(0, 4)
		p.Fill(bar, canvas.Night[3])
		p.band(bar.CutLeft(bar.W*float32(timer.left)/float32(max(timer.whole, timer.left))), timer.color)
	}
}
