package view

import (
	"cmp"

	"gamebox/internal/bulletml"
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	shooterview "gamebox/internal/games/shooter/view"
	"gamebox/internal/games/thunder"
	"gamebox/internal/locale"
)

var (
	consoleRoom = shooterview.Room{Column: 128, Top: 46, Bottom: 70}

	buttonNames = [len(buttonCommands)]locale.Text{
		locale.T("Pause", "暂停"), locale.T("Step", "单步"), locale.T("Restart", "重来"), locale.T("Finish", "结束"),
	}
	buttonKeys = [len(buttonCommands)]locale.Text{
		fireName, bombName, locale.T("Fire + ↑", "开火 + ↑"), locale.T("Fire + ↓", "开火 + ↓"),
	}
	rankKeys    = locale.T("Fire + ← →", "开火 + ← →")
	budgetNames = [...]locale.Text{
		bulletml.BulletBudget: locale.T("Too many bullets: some were not fired", "子弹过多，部分未发射"),
		bulletml.WorkBudget:   locale.T("Too much work: a script was stopped", "运算过多，脚本已停止"),
	}
	rankName = locale.T("Rank", "难度")
)

// patternCard is the pattern's name and figures.
func (p *painter) patternCard(r canvas.Rect) {
	s := p.state
	r = p.card(r)
	strip := p.header(&r, canvas.Violet[1])
	p.Paragraph(p.Say(cmp.Or(s.Stage().Title, locale.T("Your pattern", "自定义弹幕"))), strip, canvas.White)
	hits, grazes := int(s.Ships[0].Hits), int(s.Ships[0].Grazes)
	figures := [...]struct {
		name  locale.Text
		value int
	}{{locale.T("Bullets", "子弹"), len(s.Bullets.Bullets())}, {locale.T("Hits", "中弹"), hits}, {grazeName, grazes}}

	columns := 1
	if r.W > r.H*2 {
		columns = len(figures)
	}
	for i, figure := range figures {
		cell := cell(r, i, len(figures), columns)
		if cell.H < 2*line {
			p.figure(cell, figure.name, figure.value, canvas.White)
			continue
		}
		cell = cell.Center(cell.W, min(cell.H, 3*line))
		p.Paragraph(p.Say(figure.name), cell.CutTop(line), dim)
		p.bigNumber(figure.value, cell, canvas.White)
	}
}

// consoleCard draws the rank slider and the buttons, each with the keys that work it, and notes where they are.
func (p *painter) consoleCard(r canvas.Rect) {
	const tallest, buttonHeight, rankWidth = 220, 36, 76
	c := &p.console
	r = p.card(r.CutTop(min(r.H, tallest)))
	across := len(c.buttons)
	keyed := p.Frame.Device != cabinet.Touch
	var rank canvas.Rect
	if r.W >= 2*hudRoom.Column {
		c.slider = r.CutTop(effects.Floor(r.H / 2))
		rank = c.slider.CutLeft(rankWidth)
	} else {
		rank, c.slider, across = r.CutTop(2*line+4), r.CutTop(min(effects.Floor(r.H/4), 30)), 2
		if r.H >= 3*buttonHeight {
			across = 1
		}
	}
	if keyed {
		rank = rank.Center(rank.W, 2*line)
		p.Paragraph(p.Say(rankKeys), rank.CutBottom(line), gold)
	}
	p.figure(rank, rankName, int(p.state.Rank), gold)
	c.slider = c.slider.Inset(10, 0)
	share := float32(p.state.Rank) / thunder.MaxRank
	p.gauge(c.slider.Center(c.slider.W, 6), share, canvas.Gold[1:])
	p.Stamp(p.art.Sprite("knob"), effects.Pt(c.slider.X+c.slider.W*share, c.slider.MidY()))

	for i, name := range buttonNames {
		c.buttons[i] = cell(r, i, len(c.buttons), across)
		face, tint := c.buttons[i].Center(c.buttons[i].W-2, min(c.buttons[i].H-2, buttonHeight)), canvas.White
		if buttonCommands[i] == thunder.TogglePause && p.state.Paused {
			name, tint = locale.T("Play", "继续"), gold
		}
		p.Panel(p.art.Sprite("key"), face, 3, tint)
		// The keys restart and finish only in a pause.
		ends := buttonCommands[i] == thunder.Restart || buttonCommands[i] == thunder.Finish
		if keyed && (p.state.Paused || !ends) {
			face = face.Center(face.W, 2*line)
			p.Paragraph(p.Say(buttonKeys[i]), face.CutBottom(line), gold)
		}
		p.Paragraph(p.Say(name), face, canvas.White)
	}
}

// budgetNote tells that a pattern asked for more than it may have.
func (p *painter) budgetNote(field canvas.Rect) {
	overrun := p.state.Bullets.Overrun()
	if overrun.Budget == bulletml.NoBudget || p.state.Mode != thunder.Pattern {
		return
	}
	r := field.CutBottom(2*line + 4)
	p.Fill(r, canvas.Red[0].Alpha(0.85))
	p.Number(p.Say(locale.T("Budget hit at line #", "第 # 行超出上限")), int(overrun.Line), r.MidX(), r.Y+2,
		effects.Ink(gold, canvas.Middle))
	p.caption(p.Say(budgetNames[overrun.Budget]), r.CutBottom(line+4), canvas.White)
}
