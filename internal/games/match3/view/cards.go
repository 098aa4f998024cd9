package view

import (
	"cmp"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/match3"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	cardEdge   = 4
	lowSeconds = 10
	lowMoves   = 5
	glowTicks  = 30 // for time that has just been won
)

var (
	scoreText   = locale.T("SCORE", "得分")
	bestForm    = locale.T("Best #", "最高 #")
	timeText    = locale.T("TIME", "时间")
	wonForm     = locale.T("Won +#s", "奖励 +# 秒")
	cascadeText = locale.T("CASCADE", "连锁")
	longestForm = locale.T("Best x#", "最长 x#")
	movesText   = locale.T("MOVES", "步数")
	levelForm   = locale.T("Stage #", "第 # 关")
	zenText     = locale.T("ZEN", "休闲")
	finishText  = locale.T("Finish", "结束")
	reachText   = locale.T("Right of the board", "光标移出棋盘右侧")
)

// cards is the HUD of a game for one.
func (p *painter) cards() {
	s, cards := p.state, &p.layout.cards
	switch s.Mode {
	case match3.Timed:
		p.scoreCard(cards[0], p.Frame.HighScore)
		p.timeCard(cards[1])
		p.cascadeCard(cards[2])
		p.timeBar()
	case match3.Puzzle:
		p.scoreCard(cards[0], bestOf(p.Frame.Bests, scoreFeat))
		p.movesCard(cards[1])
		p.goalsCard(cards[2])
		p.starBar()
	default:
		p.scoreCard(cards[0], p.Frame.HighScore)
		p.cascadeCard(cards[1])
		p.finishCard(cards[2])
	}
}

// card draws a wooden card with a heading, and returns the room under that.
func (p *painter) card(r canvas.Rect, heading string, color canvas.Color) canvas.Rect {
	p.Panel(p.art.card, r, cardEdge, canvas.White)
	r = r.Inset(cardEdge, cardEdge)
	ribbon := r.CutTop(canvas.LineHeight)
	p.Fill(ribbon, color)
	p.Paragraph(heading, ribbon, canvas.White)
	return r
}

// reading is a number, as large as fits, over a smaller one if there is room for that.
type reading struct {
	form, footForm string
	number, foot   int
	color          canvas.Color
}

func (p *painter) reading(r canvas.Rect, d reading) {
	if r.H >= 3*canvas.LineHeight {
		p.Number(d.footForm, d.foot, r.MidX(), r.CutBottom(canvas.LineHeight+1).Y, effects.BigInk(canvas.Steel[2], 1))
	}
	zoom := float32(2)
	if r.H < 22 || zoom*(effects.NumberWidth(d.number)+p.Font.Width(d.form)) > r.W {
		zoom = 1
	}
	y := canvas.Round(r.MidY() - zoom*canvas.LineHeight/2)
	p.Number(d.form, d.number, r.MidX(), y, effects.BigInk(d.color, zoom))
}

func (p *painter) scoreCard(r canvas.Rect, best int) {
	score, color := p.tables[0].score, canvas.Gold[2]
	if score < int(p.state.Boards[0].Score) {
		color = canvas.Gold[3]
	}
	p.reading(p.card(r, p.Say(scoreText), canvas.Gold[0]), reading{
		number: score, color: color, footForm: p.Say(bestForm), foot: max(best, score),
	})
}

func secondsLeft(s *match3.State) int {
	return (int(s.ClockTicks) + sim.TicksPerSecond - 1) / sim.TicksPerSecond
}

// urgent is the colour of a count, which flashes when it is low.
func (p *painter) urgent(low bool) canvas.Color {
	if low && (p.Flash(p.now/2) || p.state.Phase != match3.Playing) {
		return canvas.Red[3]
	}
	return canvas.White
}

func (p *painter) timeCard(r canvas.Rect) {
	seconds := secondsLeft(p.state)
	color := p.urgent(seconds <= lowSeconds)
	if p.now-p.timeWonAt < glowTicks {
		color = canvas.Teal[3]
	}
	p.reading(p.card(r, p.Say(timeText), canvas.Teal[1]), reading{
		number: seconds, color: color, footForm: p.Say(wonForm), foot: int(p.state.BonusTicks) / sim.TicksPerSecond,
	})
}

func (p *painter) movesCard(r canvas.Rect) {
	moves := int(p.state.Boards[0].MovesLeft)
	low := moves <= lowMoves && p.state.Reason != match3.Solved
	p.reading(p.card(r, p.Say(movesText), canvas.Blue[1]), reading{
		number: moves, color: p.urgent(low), footForm: p.Say(levelForm), foot: p.state.Number,
	})
}

// cascadeCard shows the multiplier, beside whoever was matched last.
func (p *painter) cascadeCard(r canvas.Rect) {
	b, t := &p.state.Boards[0], &p.tables[0]
	r = p.card(r, p.Say(cascadeText), canvas.Pink[0])
	if r.W >= narrowCard+gap && r.H >= cellSide {
		r = r.Center(min(r.W, wideCard), r.H)
		seat := r.CutLeft(cellSide + 2*gap)
		o, age := standing(effects.Pt(canvas.Round(seat.MidX()+gap), canvas.Round(seat.MidY()))), p.now-t.matchedAt
		if o.fidget(0, p.now); age < glowTicks {
			o.squash(0.3 * effects.Arrival(age, glowTicks) * wave(age, 14))
			o.mood = glad
		}
		p.figure(t.matched, o)
	}
	color := canvas.White
	if b.Cascade > 1 {
		color = t.shout.color
	}
	p.reading(r, reading{
		form: "x", number: min(int(cmp.Or(b.Cascade, 1)), p.state.Rules.Points.TopCascade), color: color,
		footForm: p.Say(longestForm), foot: int(max(b.BestCascade, 1)),
	})
}

func (l *layout) finishButton() canvas.Rect {
	const height = 28
	r := l.cards[2].Inset(cardEdge+1, cardEdge+1)
	r.CutTop(canvas.LineHeight)
	if r.H >= height+canvas.LineHeight {
		r.CutBottom(canvas.LineHeight)
	}
	return r.Center(min(r.W-2*gap, wideCard), min(r.H, height))
}

func (p *painter) finishCard(r canvas.Rect) {
	hand, button := &p.tables[0].hand, p.layout.finishButton()
	r = p.card(r, p.Say(zenText), canvas.Violet[1])
	color := canvas.Teal[2]
	if hand.onFinish {
		color = canvas.Gold[2]
	}
	p.Panel(p.art.button, button, cardEdge, color)
	p.Text(p.Say(finishText), button.MidX(), canvas.Round(button.MidY()-canvas.LineHeight/2-1),
		canvas.Style{Color: canvas.Night[0], Align: canvas.Middle})
	if r.Bottom()-button.Bottom() < canvas.LineHeight {
		return
	}
	foot := r.CutBottom(canvas.LineHeight + 1)
	if hand.keyed && p.Frame.Device != cabinet.Touch && !hand.onFinish {
		p.Paragraph(p.Say(reachText), foot, canvas.Steel[2])
	} else {
		p.Duration(p.state.Tick(), false, foot.MidX(), foot.Y, effects.BigInk(canvas.Steel[2], 1))
	}
}
