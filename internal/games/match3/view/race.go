package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/match3"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

var (
	botText     = locale.T("Bot", "电脑")
	partnerText = locale.T("Partner", "队友")
	youText     = locale.T("You", "你")
	curseForms  = [...]locale.Text{
		match3.Locked: locale.T("Locks in #", "# 秒后上锁"), match3.Hidden: locale.T("Fog in #", "# 秒后起雾"),
	}
)

// track is the road to the target, with a runner for each seat. Partners run together.
func (p *painter) track() {
	const clockWidth, flagWidth, dash = 40, 18, 12
	s, r := p.state, p.layout.track.Inset(gap/2, 1)
	p.Panel(p.art.card, r, cardEdge, canvas.White)
	r = r.Inset(cardEdge, cardEdge)
	clock := r.CutLeft(clockWidth)
	p.Duration(secondsLeft(s)*sim.TicksPerSecond, false, clock.MidX(), clock.Y+gap,
		effects.BigInk(p.urgent(secondsLeft(s) <= lowSeconds), 1))
	p.Fill(r, canvas.Clay[2])
	p.Fill(r.CutTop(3), canvas.Green[2])
	p.Fill(r.CutBottom(2), canvas.Green[1])
	end := r.CutRight(flagWidth)
	for x := r.X + gap; x+dash < r.Right(); x += 2 * dash {
		p.Fill(canvas.Rect{X: x, Y: r.Y + 8, W: dash, H: 1}, canvas.Clay[3])
	}
	p.Fill(canvas.Rect{X: end.X, Y: end.Y, W: 2, H: end.H}, canvas.White)
	p.Sprite(p.art.flag.Loop(p.now/14), end.X+2, end.Y-3)
	if r.W > 2*wideCard {
		p.Number("", s.Target(), r.Right()-gap, r.Y+2, effects.Ink(canvas.Clay[4], canvas.Right))
	}
	for seat := range s.Boards {
		p.runner(seat, r.Inset(cellSide/4, 0))
	}
}

func (p *painter) runner(seat int, road canvas.Rect) {
	s, score := p.state, 0
	for other := range s.Boards {
		if s.Team(other) == s.Team(seat) {
			score += p.tables[other].score
		}
	}
	tint, stride := canvas.White, 36
	if score < s.TeamScore(s.Team(seat)) {
		stride = 10
	}
	if s.Boards[seat].Left {
		tint, stride = canvas.Night[4], 1
	}
	x := road.X + road.W*min(float32(score)/float32(s.Target()), 1)
	if s.Mode == match3.Teams {
		x += float32(seat%2*8 - 4)
	}
	y := road.Y + 2 + 10*float32(seat)/float32(s.Seats-1)
	p.Fill(canvas.Rect{X: road.X - cellSide/4, Y: y + 2, W: x - road.X + cellSide/4, H: 2}, sides[s.Team(seat)].light)
	p.Centered(p.art.characters[sides[seat].runner].small, x, y-2*max(wave(p.now+5*seat, stride), 0), tint)
}

// plate is a seat's name and score, or the attack that is about to land on it.
func (p *painter) plate(seat int) {
	r, side := p.layout.spots[seat].plate, &sides[p.state.Team(seat)]
	p.Fill(r, canvas.Night[0])
	r = r.Inset(1, 1)
	attack, color := nextAttack(&p.state.Boards[seat]), side.dark
	if attack != nil && p.Flash(p.now) {
		color = canvas.Red[2]
	}
	p.Fill(r, color)
	p.Fill(canvas.Rect{X: r.X, Y: r.Y, W: r.W, H: 1}, side.light)
	picture, score := p.art.characters[sides[seat].runner].small, p.tables[seat].score
	if attack != nil {
		picture = p.curseSign(attack.Curse)
	}
	p.Sprite(picture, r.CutLeft(cellSide/2+2).X, r.Y-1)
	p.Number("", score, r.Right()-2, r.Y, effects.Ink(canvas.Gold[3], canvas.Right))
	room, ink := r.W-effects.NumberWidth(max(score, p.state.Target()))-gap, effects.Ink(canvas.White, canvas.Left)
	if attack != nil && room >= narrowCard {
		p.Number(p.Say(curseForms[attack.Curse]), int(attack.Ticks-1)/sim.TicksPerSecond+1, r.X, r.Y, ink)
	} else if room >= canvas.LineHeight {
		p.Text(p.Wrap(p.name(seat), effects.Floor(room), 1)[0], r.X, r.Y, ink)
	}
}

func (p *painter) name(seat int) string {
	var alone [sim.MaxSeats]bool
	alone[seat] = true
	switch seats := p.Frame.Seats; {
	case seat >= len(seats):
	case seats[seat].Name != "":
		return seats[seat].Name
	case !p.own[seat] && p.state.Mode == match3.Teams && p.own[seat^1]:
		return p.Say(partnerText)
	case seats[seat].Bot:
		return p.Say(botText)
	case p.own == alone:
		return p.Say(youText)
	}
	return p.Say(sides[seat].mark)
}
