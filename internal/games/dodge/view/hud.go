package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/dodge"
	shooterview "gamebox/internal/games/shooter/view"
)

// Sizes, in the frame's units.
const (
	gap, cardCorner, cardEdge = 3, 6, 4
	margin                    = frameWidth + gap // between the field and a card
	lineHeight                = canvas.LineHeight

	minColumn, maxColumn = 100, 168
	lowClock, lowPilot   = 48, 40 // the least heights of cards
	highPilot            = 66     // the most that one of several needs
	soloHeight           = 190

	fireworkTicks = 300
)

func hudRoom(seats int) shooterview.Room {
	rows := float32((seats + 1) / 2)
	return shooterview.Room{
		Column: minColumn + margin + gap, Bottom: rows*(lowPilot+gap) + margin,
		Top: lowClock + margin, FullTop: wideClock + margin + gap,
	}
}

func (p *painter) hud(l *shooterview.Layout) {
	seats := float32(p.state.Seats)
	pilotsHeight := seats*(highPilot+gap) - gap
	if seats == 1 {
		pilotsHeight = soloHeight
	}
	switch l.Arrangement {
	case shooterview.Flanked:
		left, right := l.Left.Inset(0, gap), l.Right.Inset(0, gap)
		width := min(left.W-margin-gap, maxColumn)
		left.CutRight(margin)
		right.CutLeft(margin)
		p.clockCard(level(left.CutRight(width), tallClock, l.Field))
		p.pilotCards(level(right.CutLeft(width), pilotsHeight, l.Field), 1)
	case shooterview.Beside:
		column := l.Right.Inset(0, gap)
		column.CutLeft(margin)
		column = level(column.CutLeft(min(column.W-gap, maxColumn)), tallClock+gap+pilotsHeight, l.Field)
		spare := column.H - seats*(lowPilot+gap)
		if spare < tallClock {
			spare = min(spare, middleClock)
		}
		p.clockCard(column.CutTop(min(spare, tallClock)))
		column.CutTop(gap)
		p.pilotCards(column, 1)
	case shooterview.Stacked:
		p.stackedHUD(l)
	}
	if past := p.pastGoal(); past >= 0 && past < fireworkTicks && !p.state.Over() {
		// Outside the field, where they cannot be taken for bullets.
		defer p.Restore(p.Save())
		p.fadeOut(past, fireworkTicks)
		for i, r := range [...]canvas.Rect{l.Left, l.Right, l.Top, l.Bottom} {
			if r.W > 0 {
				p.Fireworks(p.layer.Art, r, past+90*i)
			}
		}
	}
}

func (p *painter) stackedHUD(l *shooterview.Layout) {
	// As wide as the field's frame, where there is room.
	across := l.Field.Inset(-frameWidth, 0)
	across.Y, across.H = p.Frame.Area.Y, p.Frame.Area.H
	top, bottom := l.Top.Intersect(across), l.Bottom.Intersect(across)
	top.CutBottom(margin)
	bottom.CutTop(margin)
	height := float32(wideClock)
	if top.H < wideClock {
		height = min(top.H, middleClock)
	}
	p.clockCard(top.CutBottom(height))
	rows := float32((p.state.Seats + 1) / 2)
	p.pilotCards(bottom.CutTop(min(bottom.H-gap, rows*(highPilot+gap)-gap)), min(p.state.Seats, 2))
}

// level is at most some height of a column, as nearly level with the field as the column allows.
func level(column canvas.Rect, height float32, field canvas.Rect) canvas.Rect {
	height = min(height, column.H)
	column.Y = effects.Clamp(canvas.Round(field.MidY()-height/2), column.Y, column.Bottom()-height)
	column.H = height
	return column
}

// card draws an empty card, and returns its inside.
func (p *painter) card(r canvas.Rect) canvas.Rect {
	p.Fill(r.Shift(2, 2), shade.Alpha(0.4))
	p.Panel(p.art.card, r, cardCorner, white)
	return r.Inset(cardEdge, cardEdge)
}

// reading begins a line with an icon and, if there is room, a name. It returns the style for a value at its right.
func (p *painter) reading(line canvas.Rect, icon canvas.Sprite, name string, valueWidth float32) canvas.Style {
	const iconWidth = 14
	p.Centered(icon, line.X+iconWidth/2, line.MidY(), white)
	if iconWidth+2+p.Font.Width(name)+valueWidth <= line.W {
		p.Text(name, line.X+iconWidth+2, line.Y, effects.Ink(dim, canvas.Left))
	}
	return effects.Ink(white, canvas.Right)
}

// time draws ticks as seconds and hundredths.
func (p *painter) time(ticks int, x, y float32, style canvas.Style) {
	var buffer [16]byte
	p.Text(string(dodge.AppendTime(buffer[:0], ticks)), x, y, style)
}
