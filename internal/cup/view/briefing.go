package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	controlHeight, leastControlWidth = 21, 82
	controlNameWidth                 = 54
	signHeight, leastSignWidth       = 25, 118
	sideMargin, topMargin            = 8, 5
)

var moveText = locale.T("Move", "移动")

// page is a panel being filled from the top, the most important thing first. What does not fit is left out.
type page struct {
	rest    canvas.Rect
	drawing bool // rather than measuring
	full    bool
}

// row takes the room for a row, and reports whether to draw in it.
func (g *page) row(height float32) (r canvas.Rect, draw bool) {
	if g.full = g.full || height > g.rest.H; g.full {
		return r, false
	}
	return g.rest.CutTop(height), g.drawing
}

// measure is how much of a height the briefing uses.
func (p *painter) measure(width, height float32) float32 {
	return height - p.briefing(canvas.Rect{W: width, H: height}, false)
}

// briefing lays out the round's goal, controls, tips and legend in a panel, and returns the height to spare.
func (p *painter) briefing(panel canvas.Rect, drawing bool) (spare float32) {
	g := page{rest: panel.Inset(sideMargin, topMargin), drawing: drawing}
	for _, text := range p.Wrap(p.Say(p.cab.Round.Goal), g.rest.W, 4) {
		if r, draw := g.row(line); draw {
			p.Text(text, r.X, r.Y, effects.Ink(canvas.White, canvas.Left))
		}
	}
	g.row(gap)
	guide := p.cab.Guide(p.round.Setup.Mode)
	tips, first := guide.Tips, 0
	if p.owners() > 0 && p.Frame.Device == cabinet.Touch && len(guide.TouchTips) > 0 {
		tips, first = guide.TouchTips, 1 // they stand for the first player's controls
	}
	if p.Frame.ShowControl != nil {
		p.controls(&g, guide.Actions, first)
	}
	for _, tip := range tips {
		if r, draw := g.row(line + 2); draw {
			p.Text(p.Say(tip.Name), r.CutLeft(controlNameWidth).X, r.Y+2, effects.Ink(gold, canvas.Left))
			p.Text(p.Say(tip.How), r.X, r.Y+2, effects.Ink(dim, canvas.Left))
		}
	}
	g.row(gap)
	p.signs(&g)
	return effects.Floor(g.rest.H)
}

// controls has a column for each player at this screen from the first, as many abreast as fit.
func (p *painter) controls(g *page, actions []locale.Text, first int) {
	seats := make([]int, 0, sim.MaxSeats)
	for seat, own := range p.own {
		if own {
			seats = append(seats, seat)
		}
	}
	abreast := max(int((g.rest.W-controlNameWidth)/leastControlWidth), 1)
	for ; first < len(seats); first += abreast {
		band := seats[first:min(first+abreast, len(seats))]
		if len(seats) > 1 {
			p.controlRow(g, line, band, locale.Text{}, 0)
		}
		p.controlRow(g, controlHeight, band, moveText, sim.Directions)
		for i, name := range actions {
			p.controlRow(g, controlHeight, band, name, sim.A<<i)
		}
	}
}

// controlRow shows a button for each of some seats, or for no button their names.
func (p *painter) controlRow(g *page, height float32, seats []int, name locale.Text, button sim.Buttons) {
	r, draw := g.row(height)
	if !draw {
		return
	}
	p.Text(p.Say(name), r.CutLeft(controlNameWidth).X, textY(r), effects.Ink(gold, canvas.Left))
	width := effects.Floor(r.W / float32(len(seats)))
	for _, seat := range seats {
		if cell := r.CutLeft(width); button == 0 {
			p.name(seat, cell, canvas.Left)
		} else {
			p.Frame.ShowControl(cell, seat, button)
		}
	}
}

func (p *painter) signs(g *page) {
	abreast := max(int(g.rest.W/leastSignWidth), 1)
	for first := 0; first < len(p.legend); first += abreast {
		r, draw := g.row(signHeight)
		if !draw {
			continue
		}
		for _, sign := range p.legend[first:min(first+abreast, len(p.legend))] {
			cell := r.CutLeft(effects.Floor(g.rest.W / float32(abreast)))
			p.Stamp(sign.Sprite, middle(cell.CutLeft(signHeight)))
			p.Text(p.Say(sign.Name), cell.X+2, textY(cell), effects.Ink(dim, canvas.Left))
		}
	}
}
