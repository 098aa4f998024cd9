package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/thunder"
	"gamebox/internal/locale"
)

const (
	healthHeight = 10
	supplyRows   = 4
	scoreHeight  = 26
	leastHangar  = 60 // the height that a picture of the ship needs
)

func (p *painter) seatName(seat int, width float32) string {
	if seat < len(p.Frame.Seats) {
		if who := p.Frame.Seats[seat]; who.Name != "" {
			return p.Wrap(who.Name, width, 1)[0]
		} else if who.Bot {
			return p.Say(locale.T("Bot", "电脑"))
		}
	}
	return seatLooks[seat].mark
}

// seatCard shows one seat, in more or less detail as there is room.
func (p *painter) seatCard(seat int, r canvas.Rect) {
	ship, look := &p.state.Ships[seat], &seatLooks[seat]
	r = p.card(r)
	strip := p.header(&r, look.dark)
	supplyHeight, columns := float32(line+2), 0
	switch spare := r.H - scoreHeight - healthHeight - 2; {
	case spare >= supplyRows*(line+2):
		supplyHeight, columns = min(effects.Floor(spare/supplyRows), 24)*supplyRows, 1
	case spare >= 2*line && r.W >= 2*hudRoom.Column:
		supplyHeight, columns = min(spare, 40), 2
	}
	p.supplies(seat, r.CutBottom(supplyHeight), columns)
	p.health(ship, r.CutBottom(healthHeight+2).Inset(0, 1))

	if r.H < line {
		p.Number("", int(ship.Score), strip.Right(), strip.Y, effects.Ink(canvas.White, canvas.Right))
		strip.W -= effects.NumberWidth(max(int(ship.Score), 999999))
	} else if r.H >= leastHangar+scoreHeight+10 {
		p.bigNumber(int(ship.Score), r.CutTop(scoreHeight+10), canvas.White)
		p.hangar(seat, r.Inset(0, 3))
	} else {
		p.bigNumber(int(ship.Score), r, canvas.White)
	}
	p.Text(p.seatName(seat, strip.W), strip.X, strip.Y, effects.Ink(canvas.White, canvas.Left))
}

// hangar is a large picture of a seat's ship, which banks with it and goes dark when it is down.
func (p *painter) hangar(seat int, r canvas.Rect) {
	const streaks = 12
	defer p.Restore(p.Save())
	p.Enter(r, 1)
	p.Fill(canvas.Rect{W: r.W, H: r.H}, canvas.Night[0])
	for i := range streaks {
		y := (effects.Scatter(i, 1) + p.tick*(2+i%3)/2) % int(r.H+streaks)
		x := effects.Floor(r.W * (float32(i) + 0.5) / streaks)
		p.Fill(canvas.Rect{X: x, Y: float32(y - streaks), W: 1, H: streaks}, canvas.Night[2+i%2])
	}
	sprite, tint := p.banked(seat), canvas.White
	zoom := effects.Clamp(effects.Floor(r.H/(sprite.H+12)), 1, 2)
	p.Move(r.W/2, r.H/2-4*zoom)
	p.Zoom(zoom)
	if aloft(&p.state.Ships[seat]) {
		p.exhaust(point{}, 0.8, tint)
	} else {
		tint = canvas.Night[4]
	}
	p.put(sprite, point{}, tint)
}

func (p *painter) health(ship *thunder.Ship, r canvas.Rect) {
	rules, ramp := &p.state.Rules.Ship, canvas.Green[2:]
	if lastHit(p.state, ship) {
		if ramp = canvas.Red[1:]; p.Flash(p.tick / 2) {
			ramp = canvas.Red[2:]
		}
	} else if 2*int(ship.Health) <= rules.Health {
		ramp = canvas.Gold[1:]
	}
	p.gauge(r, float32(ship.Health)/float32(rules.Health), ramp)
	// A notch for each hit that it can take, if they can be told apart.
	if step := r.W * float32(rules.Damage) / float32(rules.Health); step >= 4 {
		for x := step; x < r.W-2; x += step {
			p.Fill(canvas.Rect{X: canvas.Round(r.X + x), Y: r.Y, W: 1, H: r.H}, canvas.Night[0])
		}
	}
}

// supplies shows bombs, power, chain and graze: named, in one or two columns, or with none as a row of figures.
func (p *painter) supplies(seat int, r canvas.Rect, columns int) {
	ship, multiplier := &p.state.Ships[seat], p.state.Multiplier(seat)
	if columns == 0 {
		for i, icon := range [...]canvas.Sprite{p.art.bomb, p.art.bolt} {
			x, count := r.CutLeft(24).X, [...]int16{ship.Bombs, ship.Power}[i]
			p.Stamp(icon, effects.Pt(x+5, r.MidY()))
			p.Number("", int(count), x+12, r.Y+1, effects.Ink(canvas.White, canvas.Left))
		}
		p.Number("x", multiplier, r.X, r.Y+1, effects.Ink(gold, canvas.Left))
		p.Number("", int(ship.Grazes), r.Right(), r.Y+1, effects.Ink(canvas.Blue[4], canvas.Right))
		r.W -= effects.NumberWidth(int(ship.Grazes)) + 6
		p.Enlarged(p.art.flare[1], effects.Pt(r.Right(), r.MidY()), 0.5, canvas.White)
		return
	}
	const gutter = 14
	var cells [supplyRows]canvas.Rect
	for i := range cells {
		cells[i] = cell(r.Inset(-gutter/2, 0), i, supplyRows, columns).Inset(gutter/2, 0)
	}
	p.icons(cells[0], locale.T("Bombs", "炸弹"), p.art.bomb, int(ship.Bombs), thunder.MaxBombs)
	p.icons(cells[1], locale.T("Power", "火力"), p.art.bolt, int(ship.Power), thunder.MaxPower)
	chain := cells[2]
	p.Number("x", multiplier, chain.Right(), canvas.Round(chain.MidY()-line/2), effects.Ink(gold, canvas.Right))
	p.Fill(canvas.Rect{
		X: chain.X, Y: canvas.Round(chain.MidY() + line/2), H: 1,
		W: chain.W * float32(ship.ChainTicks) / float32(p.state.Rules.Score.ChainTicks),
	}, gold)
	chain.W -= effects.NumberWidth(multiplier) + 12
	p.figure(chain, locale.T("Chain", "连击"), int(ship.Chain), canvas.White)
	p.figure(cells[3], grazeName, int(ship.Grazes), canvas.Blue[4])
}

// icons is a name, and a row of places of which some are filled.
func (p *painter) icons(r canvas.Rect, name locale.Text, icon canvas.Sprite, filled, places int) {
	p.Text(p.Say(name), r.X, canvas.Round(r.MidY()-line/2), effects.Ink(dim, canvas.Left))
	step := min(icon.W, effects.Floor((r.W-p.Font.Width(p.Say(name))-4)/float32(places)))
	for i := range places {
		tint := canvas.White
		if i >= filled {
			tint = canvas.Night[3]
		}
		p.Centered(icon, r.Right()-step*(float32(places-i)-0.5), r.MidY(), tint)
	}
}
