package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/match3"
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

var (
	botText    = locale.T("Bot", "电脑")
	youText    = locale.T("You", "你")
	curseForms = [...]locale.Text{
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
	if attack := nextAttack(&p.state.Boards[seat]); attack != nil && r.W >= wideCard {
		color := canvas.Red[1]
		if p.Flash(p.now) {
			color = canvas.Red[2]
		}
		p.Fill(r, color)
		p.Number(p.Say(curseForms[attack.Curse]), int(attack.Ticks-1)/sim.TicksPerSecond+1, r.MidX(), r.Y,
			effects.BigInk(canvas.White, 1))
		return
	}
	p.Fill(r, side.dark)
	p.Fill(canvas.Rect{X: r.X, Y: r.Y, W: r.W, H: 1}, side.light)
	p.Sprite(p.art.characters[sides[seat].runner].small, r.CutLeft(cellSide/2+2).X, r.Y-1)
	score := p.tables[seat].score
	p.Number("", score, r.Right()-2, r.Y, effects.Ink(canvas.Gold[3], canvas.Right))
	if room := r.W - effects.NumberWidth(max(score, p.state.Target())) - gap; room >= canvas.LineHeight {
		p.Text(p.Wrap(p.name(seat), effects.Floor(room), 1)[0], r.X, r.Y, effects.Ink(canvas.White, canvas.Left))
	}
}

func (p *painter) name(seat int) string {
	var alone [sim.MaxSeats]bool
	alone[seat] = true
	switch seats := p.Frame.Seats; {
	case seat >= len(seats):
	case seats[seat].Name != "":
		return seats[seat].Name
	case seats[seat].Bot:
		return p.Say(botText)
	case p.own == alone:
		return p.Say(youText)
	}
	return p.Say(sides[seat].mark)
}

func nextAttack(b *match3.Board) (next *match3.Attack) {
	for i := range b.Incoming {
		if a := &b.Incoming[i]; a.Curse != match3.NoCurse && (next == nil || a.Ticks < next.Ticks) {
			next = a
		}
	}
	return next
}

func (p *painter) curseSign(curse match3.Curse) canvas.Sprite {
	if curse == match3.Locked {
		return p.art.padlock
	}
	return p.art.smallFog
}

// warned is how much of an attack's warning has passed, from 0 to 1.
func (p *painter) warned(a *match3.Attack) float32 {
	return 1 - float32(a.Ticks)/float32(max(p.state.Rules.Attack.WarningTicks, 1))
}

// warnings closes red brackets on the cells that an attack will land on.
func (p *painter) warnings(b *match3.Board) {
	for i := range b.Incoming {
		a := &b.Incoming[i]
		color := canvas.Red[3]
		if p.Flash(p.now) {
			color = canvas.Red[4]
		}
		for cell := range a.Cells.Each() {
			p.brackets(middle(cell), 4*effects.Arrival(int(100*p.warned(a)), 30)-1, color)
		}
	}
}

// attacksInFlight lobs each attack from the match that earned it to the board that it will land on.
func (p *painter) attacksInFlight() {
	const trail, lob = 5, 30
	for seat := range p.state.Boards {
		for i := range match3.MaxAttacks {
			a := &p.state.Boards[seat].Incoming[i]
			if a.Curse == match3.NoCurse || a.Cells == 0 {
				continue
			}
			from := p.layout.spots[a.From].place(middle(int(a.Cell) % grid.Cells))
			to := p.layout.spots[seat].place(middle(a.Cells.Nth(a.Cells.Count() / 2)))
			at := func(share float32) point {
				return from.Toward(to, ease(share)).Minus(effects.Pt(0, lob*arch(share)))
			}
			color := sides[p.state.Team(int(a.From))].light
			for n := range trail {
				p.Enlarged(p.art.twinkle[n*2/trail], at(max(p.warned(a)-0.03*float32(n+1), 0)), 1, color)
			}
			p.Enlarged(p.art.disc, at(p.warned(a)), 0.75, color.Alpha(0.8))
			p.Stamp(p.curseSign(a.Curse), at(p.warned(a)))
		}
	}
}
