package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/locale"
)

const (
	tallyWidth, tallyHeight = 268, 250
	tallyLabelWidth         = 60
	tallyRowHeight          = 25
	tallyLineHeight         = lineHeight + 4
)

var (
	clearedForm = locale.T("STAGE # CLEAR", "第 # 关通过")
	lostForm    = locale.T("STAGE # LOST", "第 # 关失守")
	totalText   = locale.T("TOTAL", "本关合计")
	bonusText   = locale.T("Most kills", "击毁最多")
	itemsText   = locale.T("Items", "道具")
	newBestText = locale.T("NEW BEST!", "新纪录！")
)

func (p *painter) tally(room canvas.Rect) {
	s, progress := p.state, p.state.TallyProgress()
	height := float32(tallyHeight)
	if s.Seats == 1 {
		height -= tallyLineHeight // there is no bonus to show
	}
	inside := p.card(room.Center(tallyWidth, height).Shift(0, canvas.Round(p.arrival(0)*room.H/4)))
	form, color := clearedForm, canvas.Green[1]
	if s.Lost {
		form, color = lostForm, canvas.Red[1]
	}
	band, zoom := inside.CutTop(2*lineHeight+6), float32(2)
	if p.stageNumber() >= 1000 {
		zoom = 1
	}
	p.band(band, color)
	p.Number(p.Say(form), p.stageNumber(), band.MidX(), band.MidY()-zoom*lineHeight/2, effects.BigInk(white, zoom))
	footer := inside.CutBottom(lineHeight + 10)
	p.band(footer, canvas.Night[2])
	if progress.Totals {
		p.tallyTimes(footer.Inset(8, 5), progress.Bonus)
	}

	inside = inside.Inset(6, 2)
	names := inside.CutTop(headerSize)
	for seat := range s.Seats {
		cell := p.tallyCell(names, seat)
		name := p.Wrap(p.seatName(seat), cell.W, 1)[0]
		p.Text(name, cell.Right(), cell.Y, effects.Ink(p.look(seat).light, canvas.Right))
	}
	for kind := range stages.Kinds {
		if row := p.tallyRow(&inside, tallyRowHeight); kind < progress.Rows {
			p.tallyKind(row, kind, progress.Counted[kind])
		}
	}
	if row := p.tallyRow(&inside, tallyLineHeight); progress.Items {
		p.tallyItems(row)
	}
	if s.Seats > 1 {
		if row := p.tallyRow(&inside, tallyLineHeight); progress.Bonus {
			p.tallyBonus(row)
		}
	}
	if progress.Totals {
		p.tallyTotals(inside)
	}
}

// tallyRow cuts an empty row from the top of r.
func (p *painter) tallyRow(r *canvas.Rect, height float32) canvas.Rect {
	row := r.CutTop(height)
	p.Fill(row.Inset(0, 0.5), canvas.Night[2].Alpha(0.6))
	return row
}

// tallyCell is a seat's line of text in a row.
func (p *painter) tallyCell(row canvas.Rect, seat int) canvas.Rect {
	row.CutLeft(tallyLabelWidth)
	width := effects.Floor(row.W / float32(p.state.Seats))
	row.CutLeft(float32(seat) * width)
	return row.CutLeft(width).Center(width-6, lineHeight)
}

func (p *painter) tallyKind(row canvas.Rect, kind, counted int) {
	p.Sprite(p.art.enemies[kind].plain[tank.Right][0], row.X+2, row.Y)
	p.Text(p.Say(kindNames[kind]), row.X+tankSize+6, p.tallyCell(row, 0).Y, effects.Ink(dim, canvas.Left))
	for seat := range p.state.Seats {
		kills := min(int(p.state.Players[seat].Kills[kind]), counted)
		p.tallyCount(p.tallyCell(row, seat), kills, kills*p.state.Rules.Kinds[kind].Points, seat)
	}
}

func (p *painter) tallyItems(row canvas.Rect) {
	p.Text(p.Say(itemsText), row.X+2, p.tallyCell(row, 0).Y, effects.Ink(dim, canvas.Left))
	for seat := range p.state.Seats {
		items := int(p.state.Players[seat].Items)
		p.tallyCount(p.tallyCell(row, seat), items, items*p.state.Rules.Item.Points, seat)
	}
}

func (p *painter) tallyBonus(row canvas.Rect) {
	p.Text(p.Say(bonusText), row.X+2, p.tallyCell(row, 0).Y, effects.Ink(dim, canvas.Left))
	for seat := range p.state.Seats {
		points, color := 0, p.look(seat).light
		if p.state.Players[seat].Bonus {
			points, color = p.state.Rules.Stage.KillsBonus, gold
		}
		cell := p.tallyCell(row, seat)
		p.Number("", points, cell.Right(), cell.Y, effects.Ink(color, canvas.Right))
	}
}

func (p *painter) tallyTotals(row canvas.Rect) {
	p.Text(p.Say(totalText), row.X+2, p.tallyCell(row, 0).Y, effects.Ink(white, canvas.Left))
	for seat := range p.state.Seats {
		cell := p.tallyCell(row, seat)
		p.Number("", p.state.StagePoints(seat), cell.Right(), cell.Y, effects.Ink(white, canvas.Right))
	}
}

// tallyCount shows a count, and its points where there is room.
func (p *painter) tallyCount(cell canvas.Rect, count, points, seat int) {
	if cell.W >= 80 {
		p.Number("", points, cell.Right(), cell.Y, effects.Ink(p.look(seat).light, canvas.Right))
		cell.CutRight(effects.Floor(cell.W / 2))
	}
	p.Number("×", count, cell.Right(), cell.Y, effects.Ink(white, canvas.Right))
}

func (p *painter) tallyTimes(line canvas.Rect, counted bool) {
	ticks, best := int(p.state.BattleTicks), p.bestTicks()
	p.Duration(ticks, true, p.icon(p.art.watch, line), line.Y, effects.Ink(white, canvas.Left))
	if best > 0 {
		p.Text(p.Say(bestText), line.Right()-50, line.Y, effects.Ink(dim, canvas.Right))
		p.Duration(best, true, line.Right(), line.Y, effects.Ink(dim, canvas.Right))
	}
	if counted && p.newBest() {
		color := gold
		if p.flash() {
			color = canvas.Gold[3]
		}
		p.Text(p.Say(newBestText), line.MidX()-14, line.Y, effects.Ink(color, canvas.Middle))
	}
}

// newBest needs a time to beat, or watching a replay would set a record on every stage.
func (p *painter) newBest() bool {
	return !p.state.Lost && int(p.state.BattleTicks) < p.bestTicks()
}
