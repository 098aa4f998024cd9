package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/tank"
	"gamebox/internal/locale"
)

const (
	screenSize  = 272 // the units that a screen over the field is designed for
	bannerTicks = 24
)

var (
	gameOverText = locale.T("GAME OVER", "游戏结束")
	retryText    = locale.T("Try again!", "再试一次！")
	baseDownText = locale.T("The base has fallen", "基地被摧毁了")
	noLivesText  = locale.T("No tanks left", "坦克全部损失")
	ownTeamTexts = [...]locale.Text{
		tank.Red:  locale.T("You are red", "你是红队"),
		tank.Blue: locale.T("You are blue", "你是蓝队"),
	}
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
	if s.Phase == tank.Battle || s.Phase == tank.Winning && !s.Versus {
		return
	}
	if s.Phase >= tank.Tally {
		p.Fill(l.field, canvas.Night[0].Alpha(0.78))
	}
	// Every phase after the battle tells a result, which a rollback must not take back.
	if s.Phase != tank.Curtain && int(s.PhaseTicks) <= p.Frame.Unsettled {
		return
	}
	room := l.field
	if s.Phase == tank.Tally && room.W < tallyWidth {
		room = l.clearCorner(l.area)
	}
	zoom := max(effects.Floor(room.W/screenSize), 1)
	defer p.Restore(p.Save())
	p.Enter(room, zoom)
	r := canvas.Rect{W: room.W / zoom, H: room.H / zoom}
	switch s.Phase {
	case tank.Curtain:
		p.stageSign(r)
	case tank.Losing:
		p.gameOver(r)
	case tank.Winning:
		p.roundBanner(r)
	case tank.Tally:
		if s.Versus {
			p.roundScore(r)
		} else {
			p.tally(r)
		}
	case tank.Victory:
		p.victory(r)
	}
}

// stageSign hangs on the upper shutter, and leaves with it.
func (p *painter) stageSign(r canvas.Rect) {
	zoom := float32(2)
	if r.W >= screenSize {
		zoom = 3
	}
	name, height := p.Say(p.state.Stage().Title), zoom*lineHeight+24
	if name != "" {
		height += 2 * lineHeight
	}
	team, sided := p.ownTeam()
	if sided {
		height += headerSize
	}
	sign := r.Center(min(r.W-16, 232), height)
	sign.Y -= (1 - p.curtainShut()) * (r.H + height) / 2
	p.Fill(sign.Shift(3, 3), shade)
	p.Fill(sign.Inset(2, 2), canvas.Night[1])
	p.Panel(p.art.bezel, sign, bezelWidth, white)
	inside := sign.Inset(10, 12)
	line := inside.CutTop(zoom * lineHeight)
	p.stageHeading(line.MidX(), line.Y, effects.BigInk(gold, zoom))
	if sided {
		band := inside.CutBottom(headerSize)
		p.band(band, teamLook(team).dark)
		p.Paragraph(p.Say(ownTeamTexts[team]), band, white)
	}
	p.Paragraph(name, inside, white)
}

// ownTeam is the side, in versus, of all who play at this screen.
func (p *painter) ownTeam() (team int, found bool) {
	for seat := range p.state.Seats {
		if !p.seat(seat).Own {
			continue
		}
		if found && team != p.state.TeamOf(seat) {
			return 0, false
		}
		team, found = p.state.TeamOf(seat), true
	}
	return team, found && p.state.Versus
}

// arrival eases from 1 to 0 as a phase begins.
func (p *painter) arrival(delayTicks int) float32 {
	return effects.Arrival(int(p.state.PhaseTicks)-delayTicks, bannerTicks)
}

func (p *painter) gameOver(r canvas.Rect) {
	reason, color := noLivesText, white
	switch {
	case p.state.WillRetry():
		reason, color = retryText, gold
	case p.state.BaseDown:
		reason = baseDownText
	}
	p.banner(r, gameOverText, reason, canvas.Red[3], color)
}

// banner waits a moment, so that the players see what decided the battle.
func (p *painter) banner(r canvas.Rect, headline, reason locale.Text, color, ink canvas.Color) {
	r = r.Center(r.W, 96).Shift(-p.arrival(bannerTicks)*r.W, 0)
	p.Fill(r, canvas.Night[0].Alpha(0.88))
	p.Tile(p.art.stripes, r.CutTop(p.art.stripes.H), color)
	p.Tile(p.art.stripes, r.CutBottom(p.art.stripes.H), color)
	r = r.Inset(0, 5)
	p.Headline(p.Say(headline), r.CutTop(3*lineHeight), color)
	p.Paragraph(p.Say(reason), r, ink)
}
