package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// Sizes, in the canvas's units.
const (
	gap        = 4
	bezelWidth = 6
	minMargin  = 3 // where space is short, the edge of the area takes half the bezel

	minColumn, maxColumn = 100, 176
	minColumnHeight      = 286
	minBar               = 44 // above or below the field

	// A field whose pixels are all one size is worth this much of the largest that fits.
	crispShare = 0.85
)

// layout is where everything goes. A card with no room has no size.
type layout struct {
	area, field canvas.Rect

	seats                        [sim.MaxSeats]canvas.Rect
	stage, enemies, time, record canvas.Rect
	summary                      canvas.Rect    // instead of those four
	teams                        [2]canvas.Rect // in versus, instead of the enemies and the record
}

// arrange gives the field the most room that it can: with the HUD on both sides, on one, or above and below.
func arrange(area canvas.Rect, scale float32, seats int, versus bool) layout {
	const beside = minColumn + bezelWidth + gap
	fit := func(w, h float32) float32 { return fieldSide(min(w, h), scale) }
	seatRows := float32((seats + 1) / 2)
	both := fit(area.W-2*beside, area.H-2*minMargin)
	one := fit(area.W-beside-minMargin, area.H-2*minMargin)
	stacked := fit(area.W-2*minMargin, area.H-(1+seatRows)*(minBar+minMargin)-2*(bezelWidth+minMargin))

	l := layout{area: area}
	switch {
	case both >= one && both >= stacked:
		l.flank(both, seats, versus)
	case one >= stacked:
		l.sideBar(one, seats)
	default:
		l.stack(stacked, seats)
	}
	return l
}

// fieldSide is the side of the field that fits in room, with each tile a whole number of device pixels.
func fieldSide(room, scale float32) float32 {
	tile := max(effects.Floor(room*scale/stages.Tiles), 1)
	if crisp := effects.Floor(tile/tileSize) * tileSize; crisp >= crispShare*tile {
		tile = crisp
	}
	return tile * stages.Tiles / scale
}

// column is a strip as tall as the field and its bezel, or as its cards need, as far as the area allows.
func (l *layout) column(x, width float32) canvas.Rect {
	height := effects.Floor(min(max(l.field.H+2*bezelWidth, minColumnHeight), l.area.H-2*minMargin))
	return canvas.Rect{X: x, Y: canvas.Round(l.field.MidY() - height/2), W: width, H: height}
}

// clearCorner takes from the top of r whatever the client's button would cover.
func (l *layout) clearCorner(r canvas.Rect) canvas.Rect {
	if r.Right() > l.area.Right()-cabinet.CornerSize {
		r.CutTop(max(l.area.Y+cabinet.CornerSize+1-r.Y, 0))
	}
	return r
}

func (l *layout) flank(side float32, seats int, versus bool) {
	l.field = l.area.Center(side, side)
	room := effects.Floor((l.area.W-side)/2) - bezelWidth
	width := min(max(room-4*gap, minColumn), maxColumn)
	space := min(effects.Floor((room-width)/2), 3*gap) + bezelWidth

	left := l.column(l.field.X-space-width, width)
	right := l.column(effects.Floor(l.field.Right())+space, width)
	if versus {
		l.faceOff(left, right, seats)
		return
	}
	l.record = left.CutBottom(40)
	left.CutBottom(gap)
	divide(l.seats[:seats], left, 1)

	right = l.clearCorner(right)
	l.stage = right.CutTop(min(effects.Floor(right.H/4)+2, 92))
	right.CutTop(gap)
	l.time = right.CutBottom(min(effects.Floor(right.H/3), 92))
	right.CutBottom(gap)
	l.enemies = right
}

func (l *layout) sideBar(side float32, seats int) {
	width := min(effects.Floor(l.area.W-side)-bezelWidth-3*minMargin, maxColumn)
	width = max(width, minColumn)
	whole := l.area.Center(side+bezelWidth+minMargin+width, side)
	l.field = whole.CutLeft(side)
	bar := l.clearCorner(l.column(effects.Floor(whole.Right()-width), width))
	l.summary = bar.CutTop(max(min(bar.H-float32(seats)*(minBar+gap), effects.Floor(bar.H/2)), minBar))
	bar.CutTop(gap)
	divide(l.seats[:seats], bar, 1)
}

func (l *layout) stack(side float32, seats int) {
	const maxSummary, maxSeatRow = 104, 132
	rows := float32((seats + 1) / 2)
	spare := effects.Floor(l.area.H-side) - 2*(bezelWidth+2*minMargin)
	top := min(max(effects.Floor(spare/(1+rows)*0.9), minBar), maxSummary)
	bottom := min(spare-top, rows*maxSeatRow)
	width := effects.Floor(min(max(side+2*bezelWidth, 280), l.area.W-2*minMargin))
	whole := l.area.Center(width, top+bottom+side+2*(bezelWidth+minMargin))

	l.summary = whole.CutTop(top)
	if l.summary.Y < l.area.Y+cabinet.CornerSize {
		l.summary.CutRight(max(l.summary.Right()-(l.area.Right()-cabinet.CornerSize-1), 0))
	}
	divide(l.seats[:seats], whole.CutBottom(bottom), min(seats, 2))
	l.field = whole.Center(side, side)
}

// divide shares r out among parts, so many to a row.
func divide(parts []canvas.Rect, r canvas.Rect, across int) {
	rows := (len(parts) + across - 1) / across
	w, h := effects.Floor((r.W+gap)/float32(across)), effects.Floor((r.H+gap)/float32(max(rows, 1)))
	for i := range parts {
		x, y := r.X+float32(i%across)*w, r.Y+float32(i/across)*h
		parts[i] = canvas.Rect{X: x, Y: y, W: w - gap, H: h - gap}
	}
	if len(parts)%across != 0 {
		parts[len(parts)-1].W = float32(across)*w - gap
	}
}
