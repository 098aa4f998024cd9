package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const hurryTicks = 10 * sim.TicksPerSecond // left when the clock turns red

var (
	roundForm    = locale.T("ROUND #", "第 # 局")
	timeLeftText = locale.T("TIME LEFT", "剩余时间")
	overtimeText = locale.T("OVERTIME", "加时赛")
	baseText     = locale.T("Base", "基地")
	roundsText   = locale.T("Rounds", "胜局")
)

// faceOff gives each team one of the columns beside the field, under the round and the clock.
func (l *layout) faceOff(left, right canvas.Rect, seats int) {
	const headHeight, leastTeamHeight = 78, 56
	l.stage, l.time = left.CutTop(headHeight), l.clearCorner(right.CutTop(headHeight))
	first := [...]int{0, seats / 2, seats}
	for team, column := range [...]canvas.Rect{left, right} {
		column.CutTop(gap)
		share := column.H / 2
		if seats > 2 {
			share = column.H / 3
		}
		l.teams[team] = column.CutTop(max(effects.Floor(share), leastTeamHeight))
		column.CutTop(gap)
		divide(l.seats[first[team]:first[team+1]], column, 1)
	}
}

func (p *painter) versusHUD(l *layout) {
	if l.summary.W > 0 {
		p.roundSummary(l.summary)
		return
	}
	p.stageCard(l.stage)
	heading, color := timeLeftText, canvas.Night[3]
	if p.state.SuddenDeath {
		heading, color = overtimeText, canvas.Red[1]
	}
	inside := p.heading(p.card(l.time), heading, color)
	p.roundClock(inside.MidX(), inside.MidY()-lineHeight, effects.BigInk(white, 2))
	for team, r := range l.teams {
		p.teamCard(p.heading(p.card(r), teams[team].name, teamLook(team).dark), team)
	}
}

// roundClock rounds up, so that it shows 0:00 only when time is up.
func (p *painter) roundClock(x, y float32, style canvas.Style) {
	left := p.state.RoundTicksLeft()
	if left <= hurryTicks || p.state.SuddenDeath {
		style.Color = canvas.Red[4]
	}
	p.Duration(left+sim.TicksPerSecond-1, false, x, y, style)
}

// teamCard is a team's base, with the hits that it can take and the rounds that the team has won.
func (p *painter) teamCard(r canvas.Rect, team int) {
	const lines = 2 * (lineHeight + 1)
	if zoom := min(effects.Floor((r.H-lines)/tankSize), 2); zoom >= 1 {
		side := zoom * tankSize
		r = r.Center(min(r.W, 104), min(r.H, side+lines+2*gap))
		p.Stretch(p.baseSprite(team), r.CutTop(r.H-lines).Center(side, side), white)
	} else if r.W >= largeWidth {
		r = r.Center(min(r.W, 136), r.H)
		p.Stretch(p.baseSprite(team), r.CutLeft(tankSize+2*gap).Center(tankSize, tankSize), white)
	}
	r = r.Center(r.W, lines)
	line := r.CutTop(lines / 2)
	p.Text(p.Say(baseText), line.X, line.Y, effects.Ink(dim, canvas.Left))
	p.hearts(line.CutRight(line.W-32), team, canvas.Right)
	p.Text(p.Say(roundsText), r.X, r.Y, effects.Ink(dim, canvas.Left))
	p.medals(r.CutRight(r.W-44), team, canvas.Right)
}

func (p *painter) hearts(r canvas.Rect, team int, align canvas.Align) {
	have, whole := int(p.state.Teams[team].BaseHits), p.state.Rules.Versus.BaseHits
	p.gauge(r, p.art.heart, p.art.heartEmpty, have, whole, align)
}

func (p *painter) medals(r canvas.Rect, team int, align canvas.Align) {
	have, whole := int(p.state.Teams[team].Rounds), p.state.Rules.Versus.RoundsToWin
	p.gauge(r, p.art.medal, p.art.medalEmpty, have, whole, align)
}

// gauge shows so many out of a whole as icons, or as a count where those do not fit.
func (p *painter) gauge(r canvas.Rect, full, empty canvas.Sprite, have, whole int, align canvas.Align) {
	width := float32(whole) * full.W
	fits := width <= r.W
	if !fits {
		width = full.W + 3 + effects.NumberWidth(have)
	}
	line := r.Center(r.W, lineHeight)
	if align == canvas.Right {
		line = line.CutRight(width)
	}
	if !fits {
		p.Number("", have, p.icon(full, line), line.Y, effects.Ink(white, canvas.Left))
		return
	}
	for i := range whole {
		if i == have {
			full = empty
		}
		p.icon(full, line.CutLeft(full.W))
	}
}

// roundSummary is the round, the clock and both teams, where there is room for only one card.
func (p *painter) roundSummary(r canvas.Rect) {
	const roomyWidth = 104
	inside := p.card(r)
	band := inside.CutTop(headerSize)
	p.band(band, canvas.Night[3])
	p.summaryBand(band.Inset(3, 1))
	var strips [2]canvas.Rect
	across := 1
	if inside.W >= wideWidth || inside.H < 2*lineHeight+3*gap {
		across = 2
	}
	divide(strips[:], inside.Inset(1, 1), across)
	for team, strip := range strips {
		p.band(strip, teamLook(team).dark.Alpha(0.6))
		strip = strip.Inset(2, 0)
		switch {
		case strip.H >= 2*tankSize:
			p.Paragraph(p.Say(teams[team].name), strip.CutTop(headerSize), teamLook(team).pale)
			p.teamCard(strip.Inset(1, 0), team)
			continue
		case strip.W >= roomyWidth && strip.H >= tankSize:
			p.Stretch(p.baseSprite(team), strip.CutLeft(tankSize+gap).Center(tankSize, tankSize), white)
		}
		p.medals(strip.CutRight(2*p.art.medal.W), team, canvas.Right)
		p.hearts(strip, team, canvas.Left)
	}
}

func (p *painter) baseSprite(team int) canvas.Sprite {
	base := &p.art.base
	if p.state.Versus {
		base = &p.art.teamBases[team]
	}
	if !p.state.BaseStands(team) {
		return base.wrecked
	}
	return base.whole.Loop(p.state.Tick() / flagTicks)
}
