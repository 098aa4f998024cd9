package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/tank"
	"gamebox/internal/locale"
)

var (
	victoryText  = locale.T("VICTORY!", "大获全胜")
	baseSafeText = locale.T("The base stands!", "基地守住了！")
)

func (p *painter) victory(r canvas.Rect) {
	ticks := int(p.state.PhaseTicks)
	p.Fireworks(p.art.Art, r, ticks)
	zoom := float32(1)
	if r.H >= 240 {
		zoom = 2
	}
	trophy := zoom * p.art.trophy.H
	stand := r.Center(r.W, 3*lineHeight+trophy+headerSize+zoom*tankSize+4*gap).Shift(0, p.arrival(0)*r.H)
	p.Headline(p.Say(victoryText), stand.CutTop(3*lineHeight), gold)
	p.Paragraph(p.Say(baseSafeText), stand.CutTop(headerSize+gap), white)
	p.Enlarged(p.art.trophy, effects.Pt(r.MidX(), stand.CutTop(trophy+2*gap).MidY()), zoom, white)
	for seat := range p.state.Seats {
		hop, _ := effects.Turn(float32(ticks+15*seat) / 40)
		x := r.MidX() + (float32(seat)-float32(p.state.Seats-1)/2)*zoom*(tankSize+6)
		picture := p.art.players[seat][p.state.Players[seat].Stars][tank.Up].Loop(ticks / 4)
		p.Enlarged(picture, effects.Pt(x, stand.MidY()-5*max(hop, 0)), zoom, white)
	}
}
