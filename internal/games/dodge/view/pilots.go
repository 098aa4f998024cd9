package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/dodge"
	"gamebox/internal/games/shooter"
	"gamebox/internal/locale"
)

const bandHeight, portraitSize, missileStep = 15, 34, 10

var (
	playerForm  = locale.T("Player #", "玩家 #")
	botForm     = locale.T("Bot #", "电脑 #")
	nearText    = locale.T("NEAR", "擦弹")
	bulletsText = locale.T("BULLETS", "子弹")
	rackText    = locale.T("MISSILES", "导弹")
	leftText    = locale.T("Left", "已离开")
	placeForm   = locale.T("No. #", "第 # 名")
)

// pilotCards fills r with a card for each seat, so many to a row.
func (p *painter) pilotCards(r canvas.Rect, across int) {
	rows := (p.state.Seats + across - 1) / across
	w, h := effects.Floor((r.W+gap)/float32(across)), effects.Floor((r.H+gap)/float32(rows))
	for seat := range p.state.Seats {
		x, y := r.X+float32(seat%across)*w, r.Y+float32(seat/across)*h
		inside := p.card(canvas.Rect{X: x, Y: y, W: w - gap, H: h - gap})
		p.nameBand(inside.CutTop(bandHeight), seat)
		if inside = inside.Inset(3, 0); inside.H >= soloHeight-bandHeight-2*cardEdge {
			p.tallPilot(inside, seat)
		} else {
			p.widePilot(inside, seat)
		}
	}
}

func (p *painter) nameBand(band canvas.Rect, seat int) {
	colour, style := seatColours[seat].dark, effects.Ink(white, canvas.Left)
	if p.state.Seats > 1 && p.wrecked(&p.state.Planes[seat]) {
		colour, style.Color = canvas.Night[3], dim
	}
	p.Fill(band, colour)
	p.Fill(canvas.Rect{X: band.X, Y: band.Y, W: band.W, H: 1}, white.Alpha(0.25))
	band = band.Inset(3, 0)
	var who cabinet.Seat
	if seat < len(p.Frame.Seats) {
		who = p.Frame.Seats[seat]
	}
	switch {
	case who.Name != "":
		p.Number(p.Say(tagForm), seat+1, band.Right(), band.Y+1, effects.Ink(seatColours[seat].bright, canvas.Right))
		p.Text(p.Wrap(who.Name, band.W-18, 1)[0], band.X, band.Y+1, style)
	case who.Bot:
		p.Number(p.Say(botForm), seat+1, band.X, band.Y+1, style)
	default:
		p.Number(p.Say(playerForm), seat+1, band.X, band.Y+1, style)
	}
}

func (p *painter) tallPilot(r canvas.Rect, seat int) {
	r.CutBottom(4)
	p.counts(r.CutBottom(2*lineHeight+2), seat)
	r.CutBottom(4)
	p.Fill(r.CutBottom(1), canvas.Night[3])
	p.rack(r.CutBottom(38), seat)
	p.Text(p.Say(rackText), r.MidX(), r.Bottom()-lineHeight, effects.Ink(dim, canvas.Middle))
	r.CutBottom(lineHeight)
	p.portrait(r, seat, 2)
}

func (p *painter) widePilot(r canvas.Rect, seat int) {
	plane, roomy := &p.state.Planes[seat], r.H >= 2*lineHeight+gap
	if roomy {
		p.portrait(r.CutLeft(portraitSize), seat, 1)
		r.CutLeft(gap)
	}
	switch {
	case p.state.Seats > 1 && p.wrecked(plane):
		p.standing(r, seat, roomy)
	case roomy && r.W > 2*minColumn:
		p.counts(r.CutRight(minColumn+10).Center(minColumn+10, 2*lineHeight+2), seat)
		p.rack(r, seat)
	case roomy:
		p.nearMisses(r.CutBottom(lineHeight+2).Center(min(r.W, minColumn), lineHeight), seat)
		p.rack(r, seat)
	default:
		p.nearMisses(r.CutRight(38).Center(38, lineHeight), seat)
		p.rack(r, seat)
	}
}

// portrait mirrors the plane in the field.
func (p *painter) portrait(r canvas.Rect, seat int, zoom float32) {
	defer p.Restore(p.Save())
	p.Move(r.MidX(), r.MidY())
	p.Zoom(zoom)
	if p.wrecked(&p.state.Planes[seat]) {
		p.Centered(p.art.wrecks[seat][1], 0, 0, dim)
		return
	}
	p.craft(seat, effects.Point{})
}

// standing is the place and time of a plane that is out.
func (p *painter) standing(r canvas.Rect, seat int, roomy bool) {
	r = r.Center(r.W, lineHeight)
	place, time := effects.Ink(dim, canvas.Left), effects.Ink(seatColours[seat].bright, canvas.Right)
	at, timeAt := effects.Pt(r.X, r.Y), effects.Pt(r.Right(), r.Y)
	if roomy {
		place.Align, time.Align = canvas.Middle, canvas.Middle
		at, timeAt = effects.Pt(r.MidX(), r.Y-lineHeight/2), effects.Pt(r.MidX(), r.Y+lineHeight/2)
	}
	plane := &p.state.Planes[seat]
	if plane.Gone {
		p.Text(p.Say(leftText), at.X, at.Y, place)
	} else {
		p.Number(p.Say(placeForm), p.state.Place(seat), at.X, at.Y, place)
	}
	p.time(int(plane.Ticks), timeAt.X, timeAt.Y, time)
}

// rack shows the missiles left, and the places of those spent.
func (p *painter) rack(r canvas.Rect, seat int) {
	count, zoom := float32(p.state.Rules.Missile.Count), float32(1)
	if r.H >= 2*p.art.missile.H && r.W >= 2*missileStep*count {
		zoom = 2
	}
	step := min(zoom*(missileStep+2), effects.Floor(r.W/max(count, 1)))
	for i := range p.state.Rules.Missile.Count {
		sprite := p.art.missile
		if i >= int(p.state.Planes[seat].Missiles) {
			sprite = p.art.missileSpent
		}
		p.Enlarged(sprite, effects.Pt(r.MidX()+(float32(i)-(count-1)/2)*step, r.MidY()), zoom, white)
	}
}

// counts fills two lines with the near misses and the bullets in the air.
func (p *painter) counts(r canvas.Rect, seat int) {
	p.nearMisses(r.CutTop(lineHeight), seat)
	line, bullets := r.CutBottom(lineHeight), len(p.state.Bullets.Bullets())
	style := p.reading(line, p.art.Sprite(shooter.NewLook(shooter.Ball, shooter.Pink)), p.Say(bulletsText), 16)
	p.Number("", bullets, line.Right(), line.Y, style)
}

func (p *painter) nearMisses(line canvas.Rect, seat int) {
	plane := &p.state.Planes[seat]
	style := p.reading(line, p.art.near, p.Say(nearText), 23)
	if plane.NearTicks > dodge.NearMissTicks/3 && !p.state.Over() {
		style.Color = canvas.Blue[3]
		line.Y--
	}
	p.Number("", int(plane.NearMisses), line.Right(), line.Y, style)
}
