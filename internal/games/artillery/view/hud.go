package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/artillery"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const hurrySeconds = 5

var (
	botText    = locale.T("Bot", "电脑")
	botNumbers = [sim.MaxSeats]locale.Text{
		locale.T("Bot 1", "电脑 1"), locale.T("Bot 2", "电脑 2"), locale.T("Bot 3", "电脑 3"), locale.T("Bot 4", "电脑 4"),
	}
	seatNumbers = [sim.MaxSeats]string{"1P", "2P", "3P", "4P"}
)

func (p *painter) seat(seat int) cabinet.Seat {
	if seat < len(p.Frame.Seats) {
		return p.Frame.Seats[seat]
	}
	return cabinet.Seat{}
}

// name is a seat's player, cut to a width.
func (p *painter) name(seat int, width float32) string {
	switch who := p.seat(seat); {
	case who.Name != "":
		return p.Wrap(who.Name, width, 1)[0]
	case who.Bot && p.severalBots() && width >= p.Font.Width(p.Say(botNumbers[seat])):
		return p.Say(botNumbers[seat])
	case who.Bot:
		return p.Say(botText)
	}
	return seatNumbers[seat]
}

func (p *painter) severalBots() bool {
	bots := 0
	for _, who := range p.Frame.Seats {
		if who.Bot {
			bots++
		}
	}
	return bots > 1
}

// card shows a seat's portrait, name, health and stamina. It is ringed on the seat's turn.
func (p *painter) card(r canvas.Rect, seat int) {
	s := p.state
	f, color := &s.Fighters[seat], colorOf(s, seat)
	p.Panel(p.art.plate, r, plateCorner, white)
	inside := r.Inset(2, 2)
	face := inside.CutLeft(inside.H)
	p.Fill(face, color.Alpha(0.55))
	tint := white
	if f.Fate != artillery.Alive {
		tint = canvas.Steel[1]
	}
	p.Stretch(p.portrait(seat), face, tint)
	// A bot minds the seat of a player who has dropped out.
	if who := p.seat(seat); who.Bot && who.Name != "" {
		p.Text(p.Say(botText), face.MidX(), face.Bottom()-lineHeight, effects.Outlined(white, 1))
	}

	inside = inside.Inset(3, 0)
	line := inside.CutTop(lineHeight + 2)
	p.Number("", int(f.Health), line.Right(), line.Y+1, effects.Ink(white, canvas.Right))
	p.Text(p.name(seat, line.W-24), line.X, line.Y+1, effects.Ink(color, canvas.Left))
	p.healthBar(inside.CutTop(9), seat)
	inside.CutTop(1)
	p.bar(inside.CutTop(5), share(int(f.Stamina), s.Stats(seat).Stamina), gold)
	if seat == int(s.Turn) && s.Phase < artillery.Ending {
		p.Panel(p.art.ring, r, plateCorner, color)
	}
}

func share(part, whole int) float32 { return effects.Clamp(float32(part)/float32(max(whole, 1)), 0, 1) }

// bar draws a trough, filled from the left.
func (p *painter) bar(r canvas.Rect, full float32, color canvas.Color) {
	p.Fill(r, dark)
	p.Fill(r.Inset(1, 1), canvas.Night[3])
	p.fillBar(r, 0, full, color)
}

func (p *painter) fillBar(r canvas.Rect, from, to float32, color canvas.Color) {
	r = r.Inset(1, 1)
	r.X, r.W = r.X+r.W*from, r.W*(to-from)
	p.Fill(r, color)
	p.Fill(r.CutTop(1), white.Alpha(0.45))
	p.Fill(r.CutBottom(effects.Floor(r.H/3)), dark.Alpha(0.25))
}

// healthBar shows in white what has just been lost.
func (p *painter) healthBar(r canvas.Rect, seat int) {
	f := &p.state.Fighters[seat]
	left := share(int(f.Health), int(f.MaxHealth))
	p.bar(r, left, colorOf(p.state, seat))
	p.fillBar(r, left, max(p.shownHealth[seat], left), white)
}

func (p *painter) secondsLeft() int {
	return (p.state.TicksLeft() + sim.TicksPerSecond - 1) / sim.TicksPerSecond
}

// clock counts the seconds down, inside a ring of lights that go out.
func (p *painter) clock(at point) {
	const lights, radius = 20, 11
	s := p.state
	p.Stamp(p.art.clock, at)
	seconds, color := p.secondsLeft(), white
	if s.Phase > artillery.Aiming {
		p.Text("–", at.X, at.Y-lineHeight/2, effects.BigInk(dim, 1))
		return
	}
	whole := s.Rules.Turn.Ticks
	if s.Phase == artillery.Picking {
		whole = s.Rules.Turn.PickTicks
	}
	ring := canvas.Teal[2]
	if seconds <= hurrySeconds {
		color, ring = canvas.Red[4], canvas.Red[3]
	}
	for i := range int(lights * share(s.TicksLeft(), whole)) {
		sin, cos := effects.Turn(-float32(i) / lights)
		p.Fill(canvas.Rect{X: at.X + radius*sin - 1, Y: at.Y - radius*cos - 1, W: 2, H: 2}, ring)
	}
	p.Number("", seconds, at.X, at.Y-lineHeight/2+1, effects.BigInk(color, 1))
}

// windGauge lights a chevron for each point of wind, on the side that it blows to.
func (p *painter) windGauge(r canvas.Rect) {
	const spacing, inner = 7, 11
	wind := int(p.state.Wind)
	p.Panel(p.art.plate, r, plateCorner, white)
	for i := range artillery.MaxWind {
		for _, side := range [...]int{-1, 1} {
			color := canvas.Night[3]
			if wind*side > i {
				color = along(gale, float32(i)/(artillery.MaxWind-1))
			}
			p.Centered(faced(p.art.gust, int8(side)), r.MidX()+float32(side*(inner+i*spacing)), r.MidY(), color)
		}
	}
	p.Number("", sim.Abs(wind), r.MidX(), r.MidY()-lineHeight/2+1, effects.BigInk(white, 1))
}

var gale = []canvas.Color{canvas.Teal[3], gold, canvas.Red[3]}

func (p *painter) hud() {
	for seat := range p.state.Seats {
		p.card(p.layout.cards[seat], seat)
	}
	gauge := p.layout.gauge
	p.windGauge(gauge.CutBottom(17).Inset(4, 0))
	p.clock(effects.Pt(gauge.MidX(), gauge.Y+p.art.clock.H/2))
}
