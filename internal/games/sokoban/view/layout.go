package view

import (
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/games/sokoban"
	"gamebox/internal/sim"
)

const (
	gap          = 4
	panelWidth   = 136
	headerHeight = 78
	buttonHeight = 44
	noteHeight   = 38
	tagHeight    = 22 // over a racer's board
)

// layout is where everything goes in a frame.
type layout struct {
	fields, tags [sim.MaxSeats]canvas.Rect
	buttons      [buttons]canvas.Rect // empty where there is none
	card, note   canvas.Rect
	tall         bool
	own          int // the first seat at this screen, or -1
}

func (l *layout) arrange(s *sokoban.State, frame *cabinet.Frame) {
	area := frame.Area
	*l = layout{tall: area.W < 1.25*area.H}
	l.own = slices.IndexFunc(frame.Seats, func(s cabinet.Seat) bool { return s.Own })
	if frame.Tagged && (l.tall || s.Mode == sokoban.Race) {
		area.CutTop(line)
	}
	if s.Mode == sokoban.Race {
		l.race(s, frame, area)
		return
	}
	var tray canvas.Rect
	if l.tall {
		l.card = area.CutTop(headerHeight).Inset(gap, gap)
		l.card.W -= cabinet.CornerSize - gap
		tray = area.CutBottom(buttonHeight + gap)
		share(tray.Inset(gap/2, 0).Shift(0, -gap/2), l.buttons[:], buttons, gap/2)
	} else {
		panel := area.CutRight(panelWidth)
		panel.CutTop(cabinet.CornerSize)
		panel = panel.Inset(gap/2, gap/2)
		share(panel.CutBottom(2*(buttonHeight+gap)), l.buttons[:], 2, gap/2)
		l.card = panel.Inset(gap/2, gap/2)
	}
	l.note = area.CutBottom(noteHeight+gap).Inset(gap, gap/2).Shift(0, -gap/2)
	l.fields[0] = area.Inset(gap/2, gap/2)
}

// share divides r into a grid of cells, so many across.
func share(r canvas.Rect, cells []canvas.Rect, across int, margin float32) {
	w, h := float32(int(r.W)/across), float32(int(r.H)/((len(cells)+across-1)/across))
	for i := range cells {
		cell := canvas.Rect{X: r.X + w*float32(i%across), Y: r.Y + h*float32(i/across), W: w, H: h}
		cells[i] = cell.Inset(margin, margin)
	}
}

func (l *layout) race(s *sokoban.State, frame *cabinet.Frame, area canvas.Rect) {
	seats, owners := len(s.Players), 0
	for _, seat := range frame.Seats {
		if seat.Own {
			owners++
		}
	}
	bar := area.CutTop(cabinet.CornerSize + gap)
	bar.W -= cabinet.CornerSize
	if owners > 0 && l.tall {
		share(area.CutBottom(buttonHeight+gap), l.buttons[:hintButton], hintButton, gap/2)
	} else if owners > 0 {
		share(bar.CutRight(min(bar.W/2, 280)), l.buttons[:hintButton], hintButton, gap/2)
	}
	l.card = bar.Inset(gap/2, gap/2)
	panes := l.fields[:seats]
	if owners == 1 && (l.tall || seats > 2 && frame.Device == cabinet.Touch) {
		// The rivals are small, in a strip.
		if l.tall {
			share(area.CutTop(canvas.Round(area.H/4)), panes[1:], seats-1, gap/2)
		} else {
			share(area.CutRight(panelWidth), panes[1:], 1, gap/2)
		}
		copy(panes, panes[1:l.own+1])
		panes[l.own] = area.Inset(gap/2, gap/2)
	} else {
		best, size := float32(-1), extent(s.Board)
		for across := 1; across <= seats; across++ {
			down := float32((seats + across - 1) / across)
			if zoom := min(area.W/float32(across)/size.X, (area.H/down-tagHeight)/size.Y); zoom > best {
				best = zoom
				share(area, panes, across, gap/2)
			}
		}
	}
	for i := range panes {
		l.tags[i] = panes[i].CutTop(tagHeight)
	}
}

// HUDBottom implements cabinet.TopHeavy.
func (v *view) HUDBottom() float32 {
	if v.layout.tall {
		return v.layout.card.Bottom()
	}
	return 0
}
