package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/cup"
	"gamebox/internal/effects"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	crownTicks = 110 // the drum rolls until then
	dropTicks  = 14
	widestStep = 96
)

var (
	// When those in each place drop onto their step.
	arrivals = [sim.MaxSeats + 1]int{1: crownTicks - dropTicks, 2: 60, 3: 35, 4: 10}

	// Where each slot stands, from the left, by the number of seats.
	stands = [sim.MaxSeats + 1][sim.MaxSeats]int{2: {1, 0}, 3: {1, 0, 2}, 4: {1, 0, 2, 3}}

	// How high each place's step is, as a share of what the lowest leaves.
	rises = [sim.MaxSeats + 1]float32{1: 1, 2: 0.62, 3: 0.3}
)

func crowned(s *cup.State) bool {
	return s.Over() || s.Phase == cup.Podium && s.PhaseTicks >= crownTicks
}

func (p *painter) podium(room canvas.Rect) {
	const figureHeight, lowestStep, mostRise = 2*faceSize + 46, 46, 110
	s, area := p.state, p.Frame.Area
	if s.Over() {
		p.ticks = s.Rules.Ticks[cup.Podium] + crownTicks
	}
	floor := room.CutBottom(line + 2*gap)
	p.Fill(canvas.Rect{X: area.X, Y: floor.Y, W: area.W, H: area.Bottom() - floor.Y}, canvas.Red[0])
	p.Fill(canvas.Rect{X: area.X, Y: floor.Y, W: area.W, H: 2}, canvas.Red[2])
	if !s.Over() {
		p.prompt(&floor)
	}
	p.verdict(room.CutTop(3*line + gap))
	width := effects.Floor(min(room.W/float32(s.Seats), widestStep))
	rise := effects.Clamp(room.H-figureHeight-lowestStep, 0, mostRise)
	for seat := range s.Seats {
		place, stand := s.Place(seat), stands[s.Seats][p.slot(s.Place, seat)]
		height := lowestStep + effects.Floor(rise*rises[place])
		x := effects.Floor(room.MidX() + width*(float32(stand)-float32(s.Seats)/2))
		p.step(seat, place, canvas.Rect{X: x, Y: room.Bottom() - height, W: width, H: height})
	}
	if crowned(s) {
		p.Fireworks(p.art.effects, area, max(p.festiveTicks, int(s.PhaseTicks)-crownTicks))
	}
}

func (p *painter) verdict(r canvas.Rect) {
	s := p.state
	small, large, winners := locale.T("The cup goes to...", "冠军是..."), "", 0
	for seat := range s.Seats {
		if s.Place(seat) == 1 && crowned(s) {
			small, large = locale.T("CHAMPION", "冠军"), p.seat(seat).Name
			winners++
		}
	}
	if winners > 1 {
		small, large = locale.T("CHAMPIONS", "冠军"), p.Say(locale.T("A shared cup!", "并列夺冠！"))
	}
	p.Text(p.Say(small), r.MidX(), r.CutTop(line+2).Y+2, effects.Outlined(canvas.Pink[3], 1))
	if large != "" {
		p.Headline(large, r, gold)
	}
}

func (p *painter) step(seat, place int, r canvas.Rect) {
	const hopTicks, beamMargin = 36, 6
	winning := place == 1 && crowned(p.state)
	if winning {
		for inset := float32(0); inset <= 2*beamMargin; inset += beamMargin {
			beam := canvas.Rect{X: r.X + inset, Y: p.Frame.Area.Y, W: r.W - 2*inset, H: r.Y - p.Frame.Area.Y}
			p.Fill(beam, canvas.Gold[3].Alpha(0.07))
		}
	}
	p.Panel(p.art.steps[place], r, plateCorner, canvas.White)
	label := r.Inset(3, 3)
	plaque := label.CutBottom(2*line + 2)
	if label.H >= 2*line {
		p.flute(label)
		p.Number("", place, canvas.Round(r.MidX()), label.Y+2, effects.Outlined(canvas.White, 2))
	}
	p.Panel(p.art.plate, plaque, plateCorner, canvas.White)
	since := p.ticks - arrivals[place]
	if since < 0 {
		return
	}
	plaque = plaque.Inset(2, 2)
	p.name(seat, plaque.CutTop(line-1), canvas.Middle)
	points := int(p.state.Players[seat].Points)
	p.Number(p.Say(locale.T("# pts", "# 分")), points, r.MidX(), plaque.Y-1, effects.Ink(canvas.White, canvas.Middle))

	falling := 1 - effects.Clamp(float32(since)/dropTicks, 0, 1)
	at := effects.Pt(canvas.Round(r.MidX()), r.Y-faceSize+2-(r.Y-p.Frame.Area.Y)*falling*(2-falling))
	if winning {
		hop, _ := effects.Turn(float32(p.age%hopTicks) / (2 * hopTicks))
		at.Y -= canvas.Round(6 * hop)
		p.Stamp(p.art.trophy, at.Minus(effects.Pt(0, faceSize+p.art.trophy.H/2-6)))
	}
	p.Enlarged(p.art.faces[seat], at, 2, canvas.White)
}

// flute cuts grooves down the face of a step.
func (p *painter) flute(r canvas.Rect) {
	const pitch = 10
	r = r.Center(effects.Floor(r.W/pitch-1)*pitch+3, r.H-2*gap)
	for x := r.X; x < r.Right(); x += pitch {
		p.Fill(canvas.Rect{X: x, Y: r.Y, W: 2, H: r.H}, canvas.Clay[0].Alpha(0.25))
		p.Fill(canvas.Rect{X: x + 2, Y: r.Y, W: 1, H: r.H}, canvas.White.Alpha(0.35))
	}
}
