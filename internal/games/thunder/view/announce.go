package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/thunder"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const slideTicks = 16

// band is a strip across the field, whose middle is a share of the way down.
func band(field canvas.Rect, share, height float32) canvas.Rect {
	return canvas.Rect{X: field.X, Y: canvas.Round(field.Y + field.H*share - height/2), W: field.W, H: height}
}

// slid moves something in from the left as a phase begins, and out to the right as it ends.
func slid(r canvas.Rect, age, ticks int) canvas.Rect {
	return r.Shift(canvas.Round(r.W*(effects.Arrival(ticks-age, slideTicks)-effects.Arrival(age, slideTicks))), 0)
}

func (p *painter) caption(words string, r canvas.Rect, color canvas.Color) {
	words = p.Wrap(words, r.W-8, 1)[0]
	p.Text(words, canvas.Round(r.MidX()), canvas.Round(r.MidY()-line/2), effects.Outlined(color, 1))
}

// announce is the words over the field in each phase.
func (p *painter) announce(field canvas.Rect) {
	s := p.state
	age, flow := int(s.PhaseTicks), &s.Rules.Flow
	switch {
	case s.Paused:
		p.Banner(p.Say(locale.T("PAUSED", "已暂停")), band(field, 0, 20).Shift(0, 10), gold)
	case s.Phase == thunder.Ready:
		p.ready(field, age, flow.ReadyTicks)
	case s.Phase == thunder.Warning:
		p.warning(field, age, flow.WarningTicks)
	case s.Phase == thunder.Battle:
		p.rejoin(field)
	case age < p.Frame.Unsettled && !s.Over():
	case s.Phase == thunder.Cleared:
		// It waits for the boss's last blast to be seen.
		wait := min(bossGlareTicks, flow.ClearedTicks/4)
		p.tally(field, age-wait, flow.ClearedTicks-wait)
	case s.Phase == thunder.Offer:
		p.offer(field)
	case s.Phase == thunder.GameOver || s.Over() && s.Lost:
		if s.Over() {
			age = flow.GameOverTicks
		}
		p.Fill(field, canvas.Night[0].Alpha(0.6*(1-effects.Arrival(age, 60))))
		drop := canvas.Round(-field.H / 2 * effects.Arrival(age, 40))
		p.Banner(p.Say(locale.T("GAME OVER", "游戏结束")), band(field, 0.45, 52).Shift(0, drop), canvas.Red[3])
	case s.Phase == thunder.Congratulations:
		p.Fireworks(p.air.Art, field, age)
		r := slid(band(field, 0.35, 44), age, sim.MaxTicks)
		p.Banner(p.Say(locale.T("CONGRATULATIONS!", "恭喜通关！")), r, gold)
		p.caption(p.Say(locale.T("Mission complete. Come home.", "任务完成，返航吧。")), r.Shift(0, 36), canvas.White)
	}
}

func (p *painter) ready(field canvas.Rect, age, ticks int) {
	titleTicks := ticks * 2 / 3
	if age >= titleTicks {
		p.Headline(p.Say(locale.T("READY", "准备")), slid(band(field, 0.42, 44), age-titleTicks, ticks-titleTicks), gold)
		if p.Frame.Device == cabinet.Touch {
			p.caption(p.Say(locale.T("Drag anywhere to fly", "拖动任意位置来飞行")), band(field, 0.55, line), canvas.White)
		}
		return
	}
	if p.state.StageIndex == 0 {
		p.logo(band(field, 0.2, 56).Shift(0, canvas.Round(-field.H/3*effects.Arrival(titleTicks-age, slideTicks))))
	}
	r := slid(band(field, 0.45, 56), age, titleTicks)
	p.Banner("", r, gold)
	r = r.Inset(0, 4)
	p.Number(p.Say(stageForm), p.stageNumber(), r.MidX(), r.CutTop(2*line).Y+1, effects.BigInk(gold, 2))
	p.caption(p.Say(p.state.Stage().Title), r, canvas.White)
}

// logo is the game's name in cold steel, over a bolt.
func (p *painter) logo(r canvas.Rect) {
	p.Stamp(p.art.Sprite("emblem"), effects.Pt(r.MidX(), r.MidY()))
	words := p.Say(locale.T("THUNDER", title[locale.Chinese]))
	r = r.Inset(12, 0)
	for i, color := range [...]canvas.Color{canvas.White, canvas.Blue[4], canvas.Blue[3], canvas.Blue[2]} {
		pen := p.Save()
		if i > 0 {
			p.Clip(r.Shift(0, r.H/2+float32(i-2)*8))
		}
		p.Headline(words, r, color)
		p.Restore(pen)
	}
}

func (p *painter) warning(field canvas.Rect, age, ticks int) {
	const pulseTicks = 52 // with the siren
	defer p.Restore(p.Save())
	p.Fade(1 - effects.Arrival(min(age, ticks-age), slideTicks))
	_, cos := effects.Turn(float32(age) / pulseTicks)
	if !p.Frame.Calm {
		p.Fill(field, canvas.Red[2].Alpha(0.1*(1-cos)))
	}
	r, stripe := band(field, 0.4, 84), p.art.hazard
	p.Fill(r, canvas.Night[0].Alpha(0.7))
	crawl := float32(age / 2 % int(stripe.W))
	p.Tile(stripe, r.CutTop(stripe.H).Inset(-stripe.W, 0).Shift(crawl, 0), canvas.Red[2])
	p.Tile(stripe, r.CutBottom(stripe.H).Inset(-stripe.W, 0).Shift(-crawl, 0), canvas.Red[2])
	p.caption(p.Say(locale.T("Enemy flagship approaching", "敌方旗舰正在接近")), r.CutBottom(line+8), canvas.White)
	p.Headline(p.Say(locale.T("WARNING", "警告")), r, canvas.Red[3])
}

// rejoin invites a player who is down, while a partner flies on.
func (p *painter) rejoin(field canvas.Rect) {
	for seat := range p.state.Seats {
		if p.state.CanContinue(seat) && seat < len(p.Frame.Seats) && p.Frame.Seats[seat].Own {
			invitation := locale.T("Press Fire to continue", "按开火继续")
			p.caption(p.Say(invitation), band(field, 0.95, line), seatLooks[seat].light)
		}
	}
}

func (p *painter) offer(field canvas.Rect) {
	p.Fill(field, canvas.Night[0].Alpha(0.7))
	r := band(field, 0.45, 170)
	p.Headline(p.Say(locale.T("CONTINUE?", "继续吗？")), r.CutTop(42), canvas.White)
	count := r.CutTop(5 * line)
	p.Number("", p.state.SecondsToContinue(), count.MidX(), count.Y, effects.Outlined(gold, 5))
	how := locale.T("Fire to continue, Bomb to hurry", "按开火继续，按炸弹加快倒数")
	if p.Frame.Device == cabinet.Touch {
		how = locale.T("Tap to continue, Bomb to hurry", "点击继续，按炸弹加快倒数")
	}
	p.Paragraph(p.Say(how), r.CutTop(2*line).Inset(4, 0), canvas.White)
	p.caption(p.Say(locale.T("Your score starts again", "分数将清零")), r.CutTop(line), dim)
}

var tallyRows = [...]struct {
	name  locale.Text
	value func(*thunder.Ship) int32
}{
	{locale.T("Shot down", "击落"), func(s *thunder.Ship) int32 { return s.Kills }},
	{locale.T("Best chain", "最高连击"), func(s *thunder.Ship) int32 { return s.BestChain }},
	{grazeName, func(s *thunder.Ship) int32 { return s.Grazes }},
	{locale.T("Bonus", "奖励"), func(s *thunder.Ship) int32 { return s.ClearBonus }},
}

// tally counts up each row in turn, in the first half of the phase.
func (p *painter) tally(field canvas.Rect, age, ticks int) {
	const rowHeight, columnWidth = 18, 54
	s, rowTicks := p.state, max(ticks/2/len(tallyRows), 1)
	r := slid(band(field, 0.4, 44+rowHeight*float32(len(tallyRows)+1)+20), age, ticks)
	p.Banner(p.Say(locale.T("STAGE CLEAR", "过关")), r.CutTop(44), canvas.Green[3])
	r = p.card(r.Center(min(r.W, 110+columnWidth*float32(s.Seats)), r.H)).Inset(0, 3)
	right := func(seat int) float32 { return r.Right() - columnWidth*float32(s.Seats-1-seat) }
	y := r.Y + 2
	for seat := range s.Seats {
		p.Text(seatLooks[seat].mark, right(seat), y, effects.Ink(seatLooks[seat].light, canvas.Right))
	}
	for i, row := range tallyRows {
		y += rowHeight
		p.Text(p.Say(row.name), r.X, y, effects.Ink(dim, canvas.Left))
		counted, color := min(age-slideTicks-i*rowTicks, rowTicks), canvas.White
		if i == len(tallyRows)-1 {
			color = gold
		}
		for seat := 0; seat < s.Seats && counted > 0; seat++ {
			shown := int(row.value(&s.Ships[seat])) * counted / rowTicks
			p.Number("", shown, right(seat), y, effects.Ink(color, canvas.Right))
		}
	}
}
