package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/locale"
)

const (
	cardCorner  = 6
	headerSize  = 16
	reserveSize = 12 // an icon and the space beside it
	lineHeight  = canvas.LineHeight

	namelessHeight = 2*lineHeight + 16 // the stage's card, with only a number to show
)

var (
	dim   = canvas.Steel[2]
	white = canvas.White
	gold  = canvas.Gold[2]

	stageForm     = locale.T("STAGE #", "第 # 关")
	enemiesText   = locale.T("ENEMIES", "剩余敌军")
	timeText      = locale.T("TIME", "用时")
	bestText      = locale.T("BEST", "最佳")
	highScoreText = locale.T("HIGH SCORE", "最高分")
)

func (p *painter) surround(field canvas.Rect) {
	p.Tile(p.art.wall, p.Frame.Area, white)
	bezel := field.Inset(-bezelWidth, -bezelWidth)
	p.Fill(bezel.Shift(2, 2), shade)
	p.Panel(p.art.bezel, bezel, bezelWidth, white)
}

func (p *painter) hud(l *layout) {
	for seat := range p.state.Seats {
		p.seatCard(l.seats[seat], seat)
	}
	if p.state.Versus {
		p.versusHUD(l)
		return
	}
	if l.summary.W > 0 {
		p.summaryCard(l.summary)
		return
	}
	stage, enemies := l.stage, l.enemies
	if p.Say(p.state.Stage().Title) == "" {
		spare := stage.CutBottom(max(stage.H-namelessHeight, 0)).H
		enemies.Y, enemies.H = enemies.Y-spare, enemies.H+spare
	}
	p.stageCard(stage)
	p.enemiesCard(enemies)
	p.timeCard(l.time)
	p.recordCard(l.record)
}

// card draws an empty card, and returns its inside.
func (p *painter) card(r canvas.Rect) canvas.Rect {
	p.Panel(p.art.card, r, cardCorner, white)
	return r.Inset(3, 3)
}

// heading draws a titled band at the top of a card's inside, and returns the rest.
func (p *painter) heading(inside canvas.Rect, text locale.Text, color canvas.Color) canvas.Rect {
	band := inside.CutTop(headerSize)
	p.band(band, color)
	p.Text(p.Say(text), band.MidX(), band.Y+1, effects.Ink(white, canvas.Middle))
	return inside.Inset(3, 2)
}

func (p *painter) band(r canvas.Rect, color canvas.Color) {
	p.Fill(r, color)
	p.Fill(r.CutTop(1), white.Alpha(0.25))
	p.Fill(r.CutBottom(1), shade)
}

func (p *painter) stageNumber() int { return p.state.FirstStage + int(p.state.StageIndex) }

// stageHeading draws the number of the stage, or in versus of the round.
func (p *painter) stageHeading(x, y float32, style canvas.Style) {
	form, number := stageForm, p.stageNumber()
	if p.state.Versus {
		form, number = roundForm, int(p.state.Round)+1
	}
	p.Number(p.Say(form), number, x, y, style)
}

// bestTicks is the player's best time for this stage, or 0.
func (p *painter) bestTicks() int {
	if i := int(p.state.StageIndex); i < len(p.Frame.BestTicks) {
		return p.Frame.BestTicks[i]
	}
	return 0
}

func (p *painter) highScore() int {
	high := p.Frame.HighScore
	for seat := range p.state.Seats {
		high = max(high, int(p.state.Players[seat].Score))
	}
	return high
}

func (p *painter) stageCard(r canvas.Rect) {
	inside := p.card(r).Inset(3, 3)
	name, zoom := p.Say(p.state.Stage().Title), float32(1)
	if inside.W >= 128 && p.stageNumber() < 100 {
		zoom = 2
	}
	nameHeight := float32(0)
	if name != "" {
		nameHeight = float32(len(p.Wrap(name, inside.W, 2)))*lineHeight + 2
	}
	inside = inside.Center(inside.W, zoom*lineHeight+nameHeight)
	p.stageHeading(inside.MidX(), inside.Y, effects.BigInk(gold, zoom))
	p.Paragraph(name, inside.CutBottom(nameHeight), white)
}

func (p *painter) enemiesCard(r canvas.Rect) {
	inside := p.heading(p.card(r), enemiesText, canvas.Red[1])
	p.reserves(inside)
}

// reserves shows the enemies yet to enter: an icon each, as large as fits, or else a count.
func (p *painter) reserves(r canvas.Rect) {
	total, left := len(p.state.Stage().Queue), p.state.EnemiesLeft()
	for zoom := float32(3); zoom >= 1; zoom-- {
		size := zoom * reserveSize
		across := max(min(int(r.W/size), total), 1)
		rows := (total + across - 1) / across
		if rows == 0 || float32(rows)*size > r.H {
			continue
		}
		across = (total + rows - 1) / rows
		grid := r.Center(float32(across)*size, float32(rows)*size)
		for i := range total {
			icon := p.art.reserve
			if i >= left {
				icon = p.art.reserveGone
			}
			x, y := grid.X+float32(i%across)*size, grid.Y+float32(i/across)*size
			p.Stretch(icon, canvas.Rect{X: x, Y: y, W: icon.W * zoom, H: icon.H * zoom}, white)
		}
		return
	}
	line := r.Center(40, lineHeight)
	p.Number("×", left, p.icon(p.art.reserve, line), line.Y, effects.Ink(white, canvas.Left))
}

// icon draws a small picture at the left of a line, and returns where its text begins.
func (p *painter) icon(s canvas.Sprite, line canvas.Rect) float32 {
	p.Sprite(s, line.X, line.Y+effects.Floor((lineHeight-s.H)/2))
	return line.X + s.W + 3
}

func (p *painter) timeCard(r canvas.Rect) {
	inside := p.heading(p.card(r), timeText, canvas.Night[3])
	best, height := p.bestTicks(), float32(2*lineHeight)
	footer := best > 0 || p.timersRunning()
	if footer {
		height += lineHeight
	}
	inside = inside.Center(inside.W, height)
	p.Duration(int(p.state.BattleTicks), false, inside.MidX(), inside.Y, effects.BigInk(white, 2))
	line := inside.CutBottom(lineHeight)
	if p.timersRunning() {
		p.timers(line)
	} else if footer {
		p.Text(p.Say(bestText), line.MidX()-3, line.Y, effects.Ink(dim, canvas.Right))
		p.Duration(best, false, line.MidX()+3, line.Y, effects.Ink(dim, canvas.Left))
	}
}

func (p *painter) recordCard(r canvas.Rect) {
	inside := p.heading(p.card(r), highScoreText, canvas.Night[3])
	p.Number("", p.highScore(), inside.MidX(), inside.Y, effects.Ink(gold, canvas.Middle))
}
