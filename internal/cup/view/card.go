package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/locale"
)

const (
	chipHeight                   = 30
	tallestPanel, largestMonitor = 220, 200
	slideTicks                   = 20
)

var (
	roundForm = locale.T("ROUND #", "第 # 轮")
	finalForm = locale.T("FINAL: POINTS x#", "决胜轮：得分 x#")
)

// card announces a round: its game in action, its goal and its controls, and who is ready.
func (p *painter) card(room canvas.Rect) {
	s := p.state
	form, number := roundForm, int(s.Index)+1
	if s.Times() > 1 {
		form, number = finalForm, s.Times()
	}
	p.heading(&room, form, number, p.Say(p.cab.Title))
	p.prompt(&room)
	p.chips(&room)
	room.CutBottom(gap)

	monitor := p.makeRoomForMonitor(&room)
	slide := canvas.Round(p.Frame.Area.W * effects.Arrival(p.ticks, slideTicks))
	if monitor = monitor.Shift(-slide, 0); monitor.W > 0 {
		p.Panel(p.art.goldPlate, monitor, plateCorner, canvas.White)
		p.reel.Draw(p.Canvas, monitor.Inset(3, 3))
	}
	room = room.Shift(slide, 0)
	p.Panel(p.art.plate, room, plateCorner, canvas.White)
	p.briefing(room.Center(room.W, p.measure(room.W, room.H)), true)
	p.blinds(p.Frame.Area, int(s.TicksLeft))
}

// makeRoomForMonitor takes a square from beside or above the briefing, if that can spare one.
func (p *painter) makeRoomForMonitor(room *canvas.Rect) (monitor canvas.Rect) {
	const leastSide = 2 * faceSize
	if room.W > room.H {
		*room = room.Center(room.W, min(room.H, tallestPanel))
		controls := controlNameWidth + float32(max(p.owners(), 3))*leastControlWidth + 2*sideMargin
		if side := effects.Floor(min(room.H, room.W-controls-gap)); side >= leastSide {
			monitor = room.CutLeft(side).Center(side, side)
			room.CutLeft(gap)
		}
		return monitor
	}
	height := p.measure(room.W, room.H)
	if side := effects.Floor(min(room.H-height-gap, largestMonitor)); side >= leastSide {
		*room = room.Center(room.W, side+gap+height)
		monitor = room.CutTop(side).Center(side, side)
		room.CutTop(gap)
	}
	return monitor
}

// owners counts the players at this screen.
func (p *painter) owners() (count int) {
	for _, own := range p.own {
		if own {
			count++
		}
	}
	return count
}

// chips takes from the bottom of the room a plate for each seat, in one row or two.
func (p *painter) chips(room *canvas.Rect) {
	const narrowest, widest = 100, 150
	seats, columns := p.state.Seats, p.state.Seats
	if room.W < float32(seats)*narrowest && room.H > room.W {
		columns = 2
	}
	width := effects.Floor(min(room.W/float32(columns), widest))
	all := room.CutBottom(float32((seats+columns-1)/columns) * (chipHeight + 2))
	for seat := range seats {
		inRow := min(columns, seats-seat/columns*columns)
		x := effects.Floor(all.MidX() + width*(float32(seat%columns)-float32(inRow)/2))
		r := canvas.Rect{X: x + 1, Y: all.Y + float32(seat/columns)*(chipHeight+2), W: width - 2, H: chipHeight}
		p.Panel(p.art.plate, r, plateCorner, canvas.White)
		r = r.Inset(gap, 0)
		p.face(seat, middle(r.CutLeft(faceSize)))
		points := int(p.state.Players[seat].Points)
		if p.state.Index > 0 {
			p.Number("", points, r.Right()-1, textY(r), effects.Ink(canvas.White, canvas.Right))
			r.CutRight(effects.NumberWidth(points))
		}
		if r = r.Inset(gap, 0); r.W >= 2*line {
			p.name(seat, r, canvas.Left)
		}
	}
}
