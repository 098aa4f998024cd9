package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/locale"
)

// kills lists what a seat has destroyed in this stage: down a tall card, across a wide one, or else in a square.
func (p *painter) kills(r canvas.Rect, seat int) {
	const rowHeight, pitch = 30, tankSize + 2
	across := stages.Kinds
	switch {
	case r.H >= stages.Kinds*rowHeight+headerSize+gap:
		across = 1
		r = r.Center(min(r.W, 112), min(r.H-gap, stages.Kinds*2*rowHeight))
		p.Paragraph(p.Say(killsText), r.CutTop(headerSize), dim)
	case r.W < stages.Kinds*pitch && r.H >= 2*pitch:
		across = 2
		r = r.Center(r.W, min(r.H, 4*pitch))
	}
	w, h := effects.Floor(r.W/float32(across)), effects.Floor(r.H*float32(across)/stages.Kinds)
	for kind, count := range p.state.Players[seat].Kills {
		cell := canvas.Rect{X: r.X + float32(kind%across)*w, Y: r.Y + float32(kind/across)*h, W: w, H: h}
		picture, color := p.art.enemies[kind].plain[tank.Up][0], white
		if count == 0 {
			color = canvas.Steel[1]
		}
		if across == stages.Kinds {
			cell = cell.Center(tankSize, tankSize+lineHeight)
			p.Sprite(picture, cell.X, cell.Y)
			p.Number("", int(count), cell.MidX(), cell.Y+tankSize, effects.Ink(color, canvas.Middle))
			continue
		}
		line := cell.Center(cell.W, lineHeight)
		x := p.icon(picture, line)
		if across == 1 {
			p.Text(p.Say(kindNames[kind]), x, line.Y, effects.Ink(dim, canvas.Left))
			p.Number("", int(count), line.Right(), line.Y, effects.Ink(color, canvas.Right))
		} else {
			p.Number("", int(count), x, line.Y, effects.Ink(color, canvas.Left))
		}
	}
}

var kindNames = [stages.Kinds]locale.Text{
	stages.Basic:  locale.T("Basic", "普通"),
	stages.Fast:   locale.T("Fast", "快速"),
	stages.Power:  locale.T("Power", "强炮"),
	stages.Armour: locale.T("Armour", "重甲"),
}
