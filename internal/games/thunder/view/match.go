package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/thunder"
	"gamebox/internal/locale"
)

func (p *painter) highScore() int {
	best := p.Frame.HighScore
	for seat := range p.state.Seats {
		best = max(best, int(p.state.Ships[seat].Score))
	}
	return best
}

func (p *painter) stageNumber() int {
	s := p.state
	number := max(s.FirstStage, 1) + int(s.StageIndex)
	if s.Mode == thunder.Practice {
		return (number-1)/len(practiceParts) + 1
	}
	return number
}

// matchCards shows what the seats share, in more or less detail as there is room.
func (p *painter) matchCards(r canvas.Rect) {
	const recordHeight, leastDetail = 88, 84
	switch {
	case r.H >= 2*recordHeight+20:
		p.recordCard(r.CutTop(recordHeight))
		p.stageCard(r)
	case r.H >= leastDetail && r.W >= 2*hudRoom.Column:
		p.recordCard(r.CutRight(effects.Floor(r.W / 2)))
		p.stageCard(r)
	case r.H >= leastDetail:
		p.recordCard(r)
	default:
		r = p.card(r.CutTop(min(r.H, 30)))
		y := canvas.Round(r.MidY() - line/2)
		p.Number(p.Say(stageForm), p.stageNumber(), r.X, y, effects.Ink(gold, canvas.Left))
		p.Number(p.Say(locale.T("HIGH ", "最高分 ")), p.highScore(), r.Right(), y, effects.Ink(canvas.White, canvas.Right))
	}
}

func (p *painter) recordCard(r canvas.Rect) {
	r = p.card(r)
	strip := p.header(&r, canvas.Night[3])
	p.Text(p.Say(locale.T("HIGH SCORE", "最高分")), strip.MidX(), strip.Y, effects.Ink(canvas.White, canvas.Middle))
	p.figure(r.CutBottom(line+2), locale.T("Continues", "续关"), int(p.state.Continues), canvas.White)
	p.bigNumber(p.highScore(), r, gold)
}

func (p *painter) stageCard(r canvas.Rect) {
	const leastMap = 90
	r = p.card(r)
	strip := p.header(&r, canvas.Gold[0])
	p.Number(p.Say(stageForm), p.stageNumber(), strip.MidX(), strip.Y, effects.Ink(canvas.White, canvas.Middle))
	clock := r.CutBottom(line + 1)
	p.Text(p.Say(locale.T("Time", "时间")), clock.X, clock.Y, effects.Ink(dim, canvas.Left))
	p.Duration(int(p.state.StageTicks), false, clock.Right(), clock.Y, effects.Ink(canvas.White, canvas.Right))
	if r.H < leastMap+2*line {
		p.gauge(r.CutBottom(8).Inset(0, 1), p.progress(p.state.Clock), canvas.Gold[1:])
		p.Paragraph(p.Say(p.state.Stage().Title), r, canvas.White)
		return
	}
	p.Paragraph(p.Say(p.state.Stage().Title), r.CutTop(2*line+2), canvas.White)
	p.route(r.Inset(0, 2))
}

// progress is the share of the stage's table that comes before a time.
func (p *painter) progress(time int32) float32 {
	rows := p.state.Stage().Rows
	if len(rows) == 0 {
		return 1
	}
	return min(float32(time)/float32(max(rows[len(rows)-1].Time, 1)), 1)
}

// route is a chart of the stage, with the ship on its way up past the bosses' silhouettes.
func (p *painter) route(r canvas.Rect) {
	const mesh, bossZoom, bossRoom = 12, 0.25, 26
	defer p.Restore(p.Save())
	p.Enter(r, 1)
	r.X, r.Y = 0, 0
	p.Fill(r, canvas.Night[0])
	for at := float32(mesh / 2); at < max(r.W, r.H); at += mesh {
		p.Fill(canvas.Rect{X: at, W: 1, H: r.H}, canvas.Teal[0].Alpha(0.4))
		p.Fill(canvas.Rect{Y: at, W: r.W, H: 1}, canvas.Teal[0].Alpha(0.4))
	}
	r = r.Inset(0, 20)
	place := func(time int32) point {
		return effects.Pt(r.MidX(), canvas.Round(r.Bottom()+8-(r.H+8)*p.progress(time)))
	}
	now, last := place(p.state.Clock), int32(-1)
	now.Y = max(now.Y, r.Y+bossRoom)
	for y := r.Y; y < r.Bottom()+8; y += 4 {
		color := canvas.Teal[1]
		if y > now.Y {
			color = gold
		}
		p.Fill(canvas.Rect{X: now.X - 1, Y: y, W: 2, H: 2}, color)
	}
	rows := p.state.Stage().Rows
	for i := range rows {
		if row := &rows[i]; row.Kind.IsBoss() && row.Time != last {
			last = row.Time
			p.Enlarged(p.art.enemies[row.Kind].plain[0], place(row.Time), bossZoom, canvas.Red[3])
		}
	}
	p.Enlarged(p.art.level(0), now, 0.5, canvas.White)
}
