package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/games/tank"
	"gamebox/internal/locale"
)

const confettiCount = 70

var (
	victoryText  = locale.T("VICTORY!", "大获全胜")
	baseSafeText = locale.T("The base stands!", "基地守住了！")
)

func (p *painter) victory(r canvas.Rect) {
	ticks := int(p.state.PhaseTicks)
	p.fireworks(r, ticks)
	zoom := float32(1)
	if r.H >= 240 {
		zoom = 2
	}
	trophy := zoom * p.art.trophy.H
	stand := r.Center(r.W, 3*lineHeight+trophy+headerSize+zoom*tankSize+4*gap).Shift(0, p.arrival(0)*r.H)
	p.headline(victoryText, stand.CutTop(3*lineHeight), gold)
	p.paragraph(p.say(baseSafeText), stand.CutTop(headerSize+gap), white)
	p.enlarged(p.art.trophy, point{r.MidX(), stand.CutTop(trophy + 2*gap).MidY()}, zoom)
	for seat := range p.state.Seats {
		hop, _ := turn(float32(ticks+15*seat) / 40)
		x := r.MidX() + (float32(seat)-float32(p.state.Seats-1)/2)*zoom*(tankSize+6)
		picture := p.art.players[seat][p.state.Players[seat].Stars][tank.Up].Loop(ticks / 4)
		p.enlarged(picture, point{x, stand.MidY() - 5*max(hop, 0)}, zoom)
	}
}

var festive = [...]canvas.Color{canvas.Gold[2], canvas.Pink[2], canvas.Teal[2], canvas.Blue[3], canvas.Green[3]}

// fireworks are a function of the tick, so they need no memory.
func (p *painter) fireworks(r canvas.Rect, ticks int) {
	const everyTicks, lastTicks, rays = 22, 66, 14
	for rocket := max(ticks-lastTicks+everyTicks, 0) / everyTicks; rocket <= ticks/everyTicks; rocket++ {
		left := 1 - float32(ticks-rocket*everyTicks)/lastTicks
		x, y := r.W*float32(10+scatter(rocket, 1)%80)/100, r.H*float32(10+scatter(rocket, 2)%55)/100
		reach, color := 48*(1-left*left*left), festive[rocket%len(festive)].Alpha(3*left)
		y += 14 * (1 - left) * (1 - left)
		for ray := range rays {
			sin, cos := turn(float32(ray) / rays)
			p.Centered(p.art.spark[0], x+reach*cos, y+reach*sin, color)
			p.Centered(p.art.steelChip[0], x+0.7*reach*cos, y+0.7*reach*sin, color)
		}
	}
	for i := range confettiCount {
		fallen := float32(ticks)*(0.6+float32(i%5)/8) - float32(scatter(i, 3)%300)
		if fallen < 0 {
			continue
		}
		sway, flutter := turn(float32(ticks+7*i) / 50)
		x := r.W*float32(scatter(i, 4)%100)/100 + 5*sway
		y := fallen - floor(fallen/r.H)*r.H
		p.Fill(canvas.Rect{X: x, Y: y, W: 3, H: 2 + flutter}, festive[i%len(festive)])
	}
}
