package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/locale"
)

// The table's rows arrive in their old order, the points are counted in, and the rows change places.
const (
	rowLagTicks           = 4
	countFrom, countTicks = 45, 40
	sortFrom, sortTicks   = 95, 28

	widestTable, tallestRow = 440, 58
)

var (
	placeNames = [...]locale.Text{
		locale.T("Gave up", "已弃权"),
		locale.T("1st", "第1名"), locale.T("2nd", "第2名"), locale.T("3rd", "第3名"), locale.T("4th", "第4名"),
	}
	afterForm = locale.T("AFTER ROUND #", "第 # 轮结束")
)

// slot is where a seat comes in a list by place. Equals go by seat.
func (p *painter) slot(place func(seat int) int, seat int) (slot int) {
	for other := range p.state.Seats {
		if place(other) < place(seat) || place(other) == place(seat) && other < seat {
			slot++
		}
	}
	return slot
}

func (p *painter) table(room canvas.Rect) {
	s := p.state
	p.heading(&room, afterForm, int(s.Index)+1, p.Say(locale.T("Standings", "积分榜")))
	p.prompt(&room)
	pitch := effects.Floor(min(room.H/float32(s.Seats), tallestRow))
	room = room.Center(min(room.W, widestTable), pitch*float32(s.Seats))
	// The leader is drawn last, and so passes over the others.
	for wanted := s.Seats - 1; wanted >= 0; wanted-- {
		for seat := range s.Seats {
			if p.slot(s.Place, seat) != wanted {
				continue
			}
			from := p.slot(s.PlaceBefore, seat)
			slot := float32(wanted) + float32(from-wanted)*effects.Arrival(p.ticks-sortFrom, sortTicks)
			slide := p.Frame.Area.W * effects.Arrival(p.ticks-from*rowLagTicks, slideTicks)
			r := room.Shift(canvas.Round(slide), canvas.Round(slot*pitch))
			p.row(seat, r.CutTop(pitch-3))
		}
	}
	p.blinds(p.Frame.Area, p.ticks)
}

func (p *painter) row(seat int, r canvas.Rect) {
	s, player := p.state, &p.state.Players[seat]
	counted := effects.Clamp(float32(p.ticks-countFrom)/countTicks, 0, 1)
	points := float32(player.Points) - float32(player.Gained)*(1-counted)
	place, plate := s.PlaceBefore(seat), p.art.plate
	if p.ticks >= sortFrom {
		place = s.Place(seat)
	}
	leading := place == 1 && (s.Index > 0 || p.ticks >= sortFrom)
	if leading {
		plate = p.art.goldPlate
	}
	p.Panel(plate, r, plateCorner, canvas.White)
	r = r.Inset(gap+1, 0)
	at := middle(r.CutLeft(faceSize + gap))
	if p.face(seat, at); leading {
		p.Stamp(p.art.crown, at.Minus(effects.Pt(0, faceSize/2+1)))
	}
	r.CutLeft(gap)
	total := middle(r.CutRight(44))
	p.Number("", int(points), total.X, total.Y-line, effects.BigInk(canvas.White, 2))
	gain := middle(r.CutRight(28))
	if p.ticks >= countFrom-slideTicks {
		hop := canvas.Round(10 * effects.Arrival(p.ticks-countFrom+slideTicks, 10))
		p.Number("+#", int(player.Gained), gain.X, gain.Y-line/2-hop, effects.Outlined(canvas.Green[3], 1))
	}
	r = r.Center(r.W-gap, 2*line+7)
	top := r.CutTop(line)
	p.medals(seat, &top)
	p.name(seat, top, canvas.Left)
	p.outcome(seat, r.CutTop(line))
	p.pointsBar(seat, r.CutBottom(6), points)
}

// medals takes from the right of a row a medal for each round, as far as half of it holds them.
func (p *painter) medals(seat int, r *canvas.Rect) {
	const pitch = 7
	s := p.state
	count := min(len(s.Rounds), int(r.W/2/pitch))
	first, strip := max(int(s.Index)+1-count, 0), r.CutRight(float32(count)*pitch)
	for _, place := range s.Players[seat].Places[first : first+count] {
		p.Stamp(p.art.medals[place], middle(strip.CutLeft(pitch)))
	}
}

// outcome is how a seat did in the round.
func (p *painter) outcome(seat int, r canvas.Rect) {
	place, color := p.state.Players[seat].Places[p.state.Index], canvas.White
	if place == 1 {
		color = gold
	}
	text := p.Say(placeNames[place])
	if p.Text(text, r.X, r.Y, effects.Ink(color, canvas.Left)); place > 0 {
		x := r.X + p.Font.Width(text) + 2*gap
		p.score(p.state.Merit(seat), p.Say(p.cab.Round.Score), x, r.Y, effects.Ink(dim, canvas.Left))
	}
}

// pointsBar is full at the leader's new total.
func (p *painter) pointsBar(seat int, r canvas.Rect, points float32) {
	most := int16(1)
	for _, player := range p.state.Players {
		most = max(most, player.Points)
	}
	p.Fill(r, canvas.Night[0])
	r, ramp := r.Inset(1, 1), mascots[seat].ramp
	r.W *= points / float32(most)
	p.Fill(r, ramp[1])
	p.Fill(r.CutTop(1), ramp[2])
	p.Fill(r.CutBottom(1), ramp[0])
}
