package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/tank"
	"gamebox/internal/locale"
)

// The room that parts of a seat's card need.
const (
	largeWidth, largeHeight = 124, 56 // the tank and score at twice their size
	livesWidth              = 27
	killsHeight             = 40
)

var (
	botText        = locale.T("Bot", "电脑")
	killsText      = locale.T("DESTROYED", "本关击毁")
	outOfLivesText = locale.T("Out of lives", "没有命了")
	borrowText     = locale.T("Fire to borrow", "按开火借命")
)

func (p *painter) seat(seat int) cabinet.Seat {
	if seat < len(p.Frame.Seats) {
		return p.Frame.Seats[seat]
	}
	return cabinet.Seat{}
}

func (p *painter) seatName(seat int) string {
	switch who := p.seat(seat); {
	case who.Name != "":
		return who.Name
	case who.Bot:
		return p.Say(botText)
	}
	return seatMarks[seat]
}

// seatCard shows as much of a seat as fits: its name, then its tank, score, lives and stars, then its kills.
func (p *painter) seatCard(r canvas.Rect, seat int) {
	inside := p.card(r)
	band := inside.CutTop(headerSize)
	p.band(band, p.look(seat).dark)
	band = band.Inset(2, 1)
	if p.seat(seat).Bot {
		p.icon(p.art.robot, band.CutRight(p.art.robot.W))
	}
	if p.state.CutsTrees(seat) {
		p.icon(p.art.axe, band.CutRight(p.art.axe.W+1))
	}
	if p.state.Seats > 1 && p.seatName(seat) != seatMarks[seat] {
		plate := p.art.numbers[p.state.TeamOf(seat)][seat]
		p.icon(plate, band.CutLeft(plate.W+1))
	}
	p.Text(p.Wrap(p.seatName(seat), band.W, 1)[0], band.X+1, band.Y, effects.Ink(white, canvas.Left))

	inside = inside.Inset(3, 0)
	status := float32(2*lineHeight + 4)
	if inside.W >= largeWidth && inside.H >= largeHeight {
		status = largeHeight
	}
	spare := inside.H - status - killsHeight
	_, canBorrow := p.state.Lender(seat)
	switch {
	case canBorrow && !p.seat(seat).Bot:
		p.borrowHint(inside)
	case p.state.Versus && inside.H >= 2*largeHeight:
		inside = inside.Center(inside.W, 2*largeHeight)
		p.portrait(inside.CutTop(largeHeight+gap), seat, 2)
		p.standing(inside, seat, 2)
	case p.state.Versus:
		p.status(inside, seat)
	case inside.W < largeWidth && spare >= 150:
		p.portrait(inside.CutTop(largeHeight+gap), seat, 2)
		p.standing(inside.CutTop(3*lineHeight+2*gap), seat, 2)
		p.Fill(inside.CutTop(1), canvas.Night[2])
		p.kills(inside, seat)
	case spare >= 0:
		p.status(inside.CutTop(status+min(effects.Floor(spare/4), 24)), seat)
		p.Fill(inside.CutTop(1), canvas.Night[2])
		p.kills(inside, seat)
	case inside.W >= 2*largeWidth && inside.H >= killsHeight:
		p.kills(inside.CutRight(112), seat)
		p.Fill(inside.CutRight(13).Inset(6, gap), canvas.Night[2])
		p.status(inside, seat)
	default:
		p.status(inside, seat)
	}
}

// status is a seat's tank beside its standing, or one line where that is all there is room for.
func (p *painter) status(r canvas.Rect, seat int) {
	if r.H < 2*lineHeight {
		player, line := &p.state.Players[seat], r.Center(r.W, lineHeight)
		p.lives(line, seat)
		p.Number("", int(player.Score), line.Right(), line.Y, effects.Ink(p.look(seat).light, canvas.Right))
		line.CutLeft(livesWidth)
		if stars := tank.MaxStars * p.art.rank.W; line.W-effects.NumberWidth(int(player.Score)) > stars {
			p.stars(line.CutLeft(stars), seat)
		}
		return
	}
	zoom := float32(1)
	if r.W >= largeWidth && r.H >= 2*tankSize {
		zoom = 2
	}
	r = r.Center(min(r.W, 168), r.H)
	p.portrait(r.CutLeft(zoom*tankSize+2), seat, zoom)
	p.standing(r, seat, zoom)
}

func (p *painter) portrait(r canvas.Rect, seat int, zoom float32) {
	player, tint := &p.state.Players[seat], white
	if player.Lives == 0 {
		tint = canvas.Night[4]
	}
	t, at := &p.state.Tanks[seat], effects.Pt(r.MidX(), r.MidY())
	if t.Boat && r.H >= zoom*p.art.hull[tank.Up][0].H {
		p.Enlarged(p.art.hull[tank.Up][0], ahead(at, tank.Up, zoom), zoom, white)
	}
	p.Enlarged(p.playerSprites(seat)[tank.Up][0], at, zoom, tint)
	if t.Gun {
		p.Enlarged(p.art.plates, at, zoom, white)
	}
	p.number(seat, ahead(at, tank.Down, zoom*turretBack), zoom)
}

// lives counts a seat's lives, or in versus, where they never run out, the rivals that it has destroyed.
func (p *painter) lives(line canvas.Rect, seat int) {
	icon, count := p.art.heart, int(p.state.Players[seat].Lives)
	if p.state.Versus {
		icon, count = p.art.reserve, int(p.state.Players[seat].Downed)
	}
	p.Number("", count, p.icon(icon, line)-1, line.Y, effects.Ink(white, canvas.Left))
}

func (p *painter) borrowHint(r canvas.Rect) {
	color := gold
	if p.Flash(p.state.Tick() / 2) {
		color = white
	}
	if r.H >= 2*lineHeight {
		r = r.Center(r.W, 2*lineHeight)
		p.Paragraph(p.Say(outOfLivesText), r.CutTop(lineHeight), dim)
	}
	p.Paragraph(p.Say(borrowText), r, color)
}

// standing is a seat's score, over its lives and stars.
func (p *painter) standing(r canvas.Rect, seat int, zoom float32) {
	player := &p.state.Players[seat]
	r = r.Center(min(r.W, 84), (zoom+1)*lineHeight)
	line := r.CutBottom(lineHeight)
	if zoom*effects.NumberWidth(int(player.Score)) > r.W {
		zoom = 1
	}
	style := effects.BigInk(p.look(seat).light, zoom)
	p.Number("", int(player.Score), r.MidX(), r.MidY()-zoom*lineHeight/2, style)

	line = line.Center(min(line.W, 60), lineHeight)
	p.lives(line, seat)
	p.stars(line, seat)
}

// stars draws a seat's weapon at the right of a line.
func (p *painter) stars(line canvas.Rect, seat int) {
	for i := tank.MaxStars; i > 0; i-- {
		star := p.art.rank
		if i > int(p.state.Players[seat].Stars) {
			star = p.art.rankEmpty
		}
		p.icon(star, line.CutRight(star.W))
	}
}
