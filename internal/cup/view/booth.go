package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/cup"
	"gamebox/internal/effects"
	"gamebox/internal/sim"
)

// leastSide is the least that a view is given each way. A booth with less room draws it smaller.
const leastSide = 280 - barHeight

// booth shows one of a round's copies.
type booth struct {
	view    cabinet.View
	speaker speaker
	frame   cabinet.Frame
	seats   [sim.MaxSeats]cabinet.Seat

	// Where it last drew: the corner in the cup's frame, and the size there of one of its own units.
	corner effects.Point
	zoom   float32

	pointers []cabinet.Pointer
}

// localize puts a player's pointers in the booth's own units.
func (b *booth) localize(hands cabinet.Hands) cabinet.Hands {
	if b.zoom == 0 {
		return hands
	}
	place := func(x, y float32) (float32, float32) { return (x - b.corner.X) / b.zoom, (y - b.corner.Y) / b.zoom }
	b.pointers = append(b.pointers[:0], hands.Pointers...)
	for i := range b.pointers {
		p := &b.pointers[i]
		p.X, p.Y = place(p.X, p.Y)
		p.DX, p.DY = p.DX/b.zoom, p.DY/b.zoom
	}
	hands.Pointers = b.pointers
	hands.MouseX, hands.MouseY = place(hands.MouseX, hands.MouseY)
	return hands
}

// showing lists the copies to draw: those of the players here while any of them plays, and otherwise all.
func (v *view) showing(s *cup.State) (copies [sim.MaxSeats]int, count int) {
	playing := false
	for i, match := range s.Copies() {
		playing = playing || v.own[i] && !s.Round().Stopped(match)
	}
	for i := range s.Copies() {
		if v.own[i] || !playing {
			copies[count] = i
			count++
		}
	}
	return copies, count
}

// across is how many of some booths stand side by side, for each to be as large as it can.
func across(area canvas.Rect, count int) (best int) {
	var largest float32
	for columns := count; columns >= 1; columns-- {
		rows := (count + columns - 1) / columns
		if side := min(area.W/float32(columns), area.H/float32(rows)); side > largest && rows*columns <= sim.MaxSeats {
			best, largest = columns, side
		}
	}
	return max(best, 1)
}

// fields shares an area among the copies that show.
func (p *painter) fields(area canvas.Rect) {
	shown, count := p.showing(p.state)
	columns := across(area, count)
	rows := (count + columns - 1) / columns
	if count > 1 {
		p.Tile(p.art.paper, area, canvas.White)
	}
	for n, index := range shown[:count] {
		cell := area
		if count > 1 {
			w, h := effects.Floor(area.W/float32(columns)), effects.Floor(area.H/float32(rows))
			inRow := min(columns, count-n/columns*columns)
			x := effects.Floor(area.MidX() + w*(float32(n%columns)-float32(inRow)/2))
			cell = canvas.Rect{X: x, Y: area.Y + h*float32(n/columns), W: w, H: h}
			p.Fill(cell, mascots[index].ramp[1])
			cell = cell.Inset(1, 1)
		}
		p.booth(index, cell, n == 0)
	}
}

func (p *painter) booth(index int, cell canvas.Rect, first bool) {
	b, s := &p.booths[index], p.state
	b.corner, b.zoom = effects.Pt(cell.X, cell.Y), min(min(cell.W, cell.H)/leastSide, 1)
	if pixels := effects.Floor(b.zoom * p.Scale()); b.zoom < 1 && pixels >= 1 {
		b.zoom = pixels / p.Scale()
	}
	b.frame = cabinet.Frame{
		Area:     canvas.Rect{W: cell.W / b.zoom, H: cell.H / b.zoom},
		Language: p.Frame.Language, Device: p.Frame.Device, Calm: p.Frame.Calm, Tagged: p.Frame.Tagged && first,
		Seats: b.seats[:p.round.Setup.Seats], Unsettled: p.Frame.Unsettled,
	}
	if s.Phase == cup.Whistle {
		b.frame.Unsettled = max(b.frame.Unsettled-p.ticks, 0)
	}
	for i := range b.frame.Seats {
		b.seats[i] = p.seat(index + i)
	}
	for seat := range s.Seats {
		if merit := s.Merit(seat); !merit.Time && p.cab.Round.Timed {
			b.frame.HighScore = max(b.frame.HighScore, merit.Score)
		}
	}
	defer p.Restore(p.Save())
	p.Enter(cell, b.zoom)
	b.view.Draw(p.Canvas, s.Copies()[index], &b.frame)
}
