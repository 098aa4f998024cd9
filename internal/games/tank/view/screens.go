package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/games/tank"
	"gamebox/internal/locale"
)

const (
	screenSize    = 272 // the units that a screen over the field is designed for
	bannerTicks   = 24
	confettiCount = 70
)

var (
	gameOverText = locale.T("GAME OVER", "游戏结束")
	retryText    = locale.T("Try again!", "再试一次！")
	baseDownText = locale.T("The base has fallen", "基地被摧毁了")
	noLivesText  = locale.T("No tanks left", "坦克全部损失")
	victoryText  = locale.T("VICTORY!", "胜利！")
	baseSafeText = locale.T("The base stands!", "基地守住了！")
)

// curtainShut is how much of the field the curtain hides, from 0 to 1.
func (p *painter) curtainShut() float32 {
	if p.state.Phase != tank.Curtain {
		return 0
	}
	left := float32(p.state.Rules.Stage.CurtainTicks) - float32(p.state.PhaseTicks)
	open := 1 - min(max(left/tank.CurtainOpeningTicks, 0), 1)
	return 1 - open*open
}

// shutters draws the curtain's two halves, in pixels of the art.
func (p *painter) shutters() {
	shut := p.curtainShut()
	if shut == 0 {
		return
	}
	const half = fieldSize / 2
	slide := canvas.Round(half * (1 - shut))
	top, bottom := canvas.Rect{Y: -slide, W: fieldSize, H: half}, canvas.Rect{Y: half + slide, W: fieldSize, H: half}
	p.Tile(p.art.hazard, top.CutBottom(p.art.hazard.H), white)
	p.Tile(p.art.hazard, bottom.CutTop(p.art.hazard.H), white)
	p.Tile(p.art.shutter, top, white)
	p.Tile(p.art.shutter, bottom, white)
}

// announce draws the phase's screen over the field, enlarged by a whole number where the field is large.
func (p *painter) announce(l *layout) {
	s := p.state
	if s.Phase == tank.Battle || s.Phase == tank.Winning {
		return
	}
	if s.Phase >= tank.Tally {
		p.Fill(l.field, canvas.Night[0].Alpha(0.65))
	}
	room := l.field
	if s.Phase == tank.Tally && room.W < tallyWidth {
		room = l.clearCorner(l.area)
	}
	zoom := max(floor(room.W/screenSize), 1)
	defer p.Restore(p.Save())
	p.enter(room, zoom)
	r := canvas.Rect{W: room.W / zoom, H: room.H / zoom}
	switch {
	case s.Phase == tank.Curtain:
		p.stageSign(r)
	case s.Phase == tank.Losing:
		p.gameOver(r)
	case s.Phase == tank.Tally:
		p.tally(r)
	case s.Phase == tank.Victory:
		p.victory(r)
	}
}

// stageSign hangs on the upper shutter, and leaves with it.
func (p *painter) stageSign(r canvas.Rect) {
	name, height := p.say(p.state.Stage().Title), float32(52)
	if name != "" {
		height += 2 * lineHeight
	}
	sign := r.Center(min(r.W-16, 216), height)
	sign.Y -= (1 - p.curtainShut()) * (r.H + height) / 2
	p.Fill(sign.Shift(3, 3), shade)
	p.Fill(sign.Inset(2, 2), canvas.Night[1])
	p.Panel(p.art.bezel, sign, bezelWidth, white)
	inside := sign.Inset(10, 12)
	p.number(p.say(stageForm), p.stageNumber(), inside.MidX(), inside.CutTop(2*lineHeight).Y, bigInk(gold, canvas.Middle, 2))
	p.paragraph(name, inside, white)
}

// arrival eases from 1 to 0 as a phase begins.
func (p *painter) arrival(delayTicks int) float32 {
	left := 1 - min(max(float32(int(p.state.PhaseTicks)-delayTicks)/bannerTicks, 0), 1)
	return left * left
}

// headline draws large text, smaller where it would not fit, in the middle of r.
func (p *painter) headline(text locale.Text, r canvas.Rect, color, shadow canvas.Color) {
	words := p.say(text)
	zoom := max(min(floor((r.W-2*gap)/p.Font.Width(words)), floor(r.H/lineHeight)), 1)
	style := canvas.Style{Color: color, Shadow: shadow, Align: canvas.Middle, Zoom: zoom}
	p.Text(words, r.MidX(), canvas.Round(r.MidY()-zoom*lineHeight/2), style)
}

// gameOver waits a moment, so that the player sees what went wrong.
func (p *painter) gameOver(r canvas.Rect) {
	banner := r.Center(r.W, 96).Shift(-p.arrival(bannerTicks)*r.W, 0)
	p.Fill(banner, canvas.Night[0].Alpha(0.88))
	p.Tile(p.art.hazard, banner.CutTop(p.art.hazard.H), canvas.Red[3])
	p.Tile(p.art.hazard, banner.CutBottom(p.art.hazard.H), canvas.Red[3])
	banner = banner.Inset(0, 5)
	p.headline(gameOverText, banner.CutTop(3*lineHeight), canvas.Red[3], canvas.Red[0])
	reason, color := noLivesText, white
	switch {
	case p.state.WillRetry():
		reason, color = retryText, gold
	case p.state.BaseDown:
		reason = baseDownText
	}
	p.paragraph(p.say(reason), banner, color)
}

func (p *painter) victory(r canvas.Rect) {
	ticks := int(p.state.PhaseTicks)
	p.fireworks(r, ticks)
	zoom := float32(1)
	if r.H >= 240 {
		zoom = 2
	}
	trophy := zoom * p.art.trophy.H
	stand := r.Center(r.W, 3*lineHeight+trophy+headerSize+zoom*tankSize+4*gap).Shift(0, p.arrival(0)*r.H)
	p.headline(victoryText, stand.CutTop(3*lineHeight), gold, canvas.Gold[0])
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
