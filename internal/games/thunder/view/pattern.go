package view

import (
	"gamebox/internal/bulletml"
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	shooterview "gamebox/internal/games/shooter/view"
	"gamebox/internal/games/thunder"
	"gamebox/internal/locale"
)

var (
	consoleRoom = shooterview.Room{Column: 128, Top: 58, Bottom: 58}

	buttonNames = [len(buttonCommands)]locale.Text{
		locale.T("Pause", "暂停"), locale.T("Step", "单步"), locale.T("Restart", "重来"), locale.T("Finish", "结束"),
	}
	consoleKeys = [...]struct {
		press, does locale.Text
		inPause     bool
	}{
		{locale.T("Fire", "开火"), buttonNames[0], false},
		{bombName, buttonNames[1], false},
		{beamName, locale.T("Slow", "减速"), false},
		{locale.T("Fire + side", "开火+左右"), rankName, false},
		{locale.T("Fire + up", "开火+上"), buttonNames[2], true},
		{locale.T("Fire + down", "开火+下"), buttonNames[3], true},
	}
	budgetNames = [...]locale.Text{
		bulletml.BulletBudget: locale.T("Too many bullets: some were not fired", "子弹过多，部分未发射"),
		bulletml.WorkBudget:   locale.T("Too much work: a script was stopped", "运算过多，脚本已停止"),
	}
	rankName = locale.T("Rank", "难度")
)

// patternCard is the pattern's name and figures and, where there is room, which keys work the console.
func (p *painter) patternCard(r canvas.Rect) {
	s := p.state
	r = p.card(r)
	strip := p.header(&r, canvas.Violet[1])
	p.Paragraph(p.Say(s.Stage().Title), strip, canvas.White)
	hits, grazes := int(s.Ships[0].Hits), int(s.Ships[0].Grazes)
	figures := [...]struct {
		name  locale.Text
		value int
	}{{locale.T("Bullets", "子弹"), len(s.Bullets.Bullets())}, {locale.T("Hits", "中弹"), hits}, {grazeName, grazes}}

	keysHeight := float32(len(consoleKeys)) * (line + 2)
	if r.H >= keysHeight+3*line+20 && p.Frame.Device != cabinet.Touch {
		keys := r.CutBottom(keysHeight)
		p.Fill(r.CutBottom(5).Inset(0, 2), canvas.Night[3])
		for _, key := range consoleKeys {
			row := keys.CutTop(line + 2)
			if key.inPause && !s.Paused {
				continue
			}
			p.Text(p.Say(key.press), row.X, row.Y, effects.Ink(gold, canvas.Left))
			p.Text(p.Say(key.does), row.Right(), row.Y, effects.Ink(dim, canvas.Right))
		}
	}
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

// consoleCard draws the rank slider and the buttons, and notes where they are.
func (p *painter) consoleCard(r canvas.Rect) {
	const tallest, buttonHeight, rankWidth = 220, 36, 64
	c := &p.console
	r = p.card(r.CutTop(min(r.H, tallest)))
	across := len(c.buttons)
	var rank canvas.Rect
	if r.W >= 2*hudRoom.Column {
		c.slider = r.CutTop(effects.Floor(r.H / 2))
		rank = c.slider.CutLeft(rankWidth)
	} else {
		rank, c.slider, across = r.CutTop(line+4), r.CutTop(min(effects.Floor(r.H/4), 30)), 2
		if r.H >= 3*buttonHeight {
			across = 1
		}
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
