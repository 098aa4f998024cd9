package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/locale"
)

var (
	botText   = locale.T("Bot", "电脑")
	killsText = locale.T("DESTROYED", "本关击毁")
)

func (p *painter) seat(seat int) cabinet.Seat {
	if seat < len(p.frame.Seats) {
		return p.frame.Seats[seat]
	}
	return cabinet.Seat{}
}

func (p *painter) seatName(seat int) string {
	switch who := p.seat(seat); {
	case who.Name != "":
		return who.Name
	case who.Bot:
		return p.say(botText)
	}
	return seatLooks[seat].mark
}

// seatCard shows as much of a seat as fits: its name, then its tank, score, lives and stars, then its kills.
func (p *painter) seatCard(r canvas.Rect, seat int) {
	const largeHeight, killsHeight = 56, 40
	inside := p.card(r)
	band := inside.CutTop(headerSize)
	p.band(band, seatLooks[seat].dark)
	band = band.Inset(2, 1)
	if p.seat(seat).Bot {
		p.icon(p.art.robot, band.CutRight(p.art.robot.W))
	}
	p.Text(p.wrap(p.seatName(seat), band.W, 1)[0], band.X+1, band.Y, ink(white, canvas.Left))

	inside = inside.Inset(3, 0)
	if inside.W >= 240 && inside.H >= killsHeight {
		p.kills(inside.CutRight(floor(inside.W*0.47)), seat)
	}
	status := float32(2*lineHeight + 4)
	if inside.W >= 124 && inside.H >= largeHeight {
		status = largeHeight
	}
	if inside.H >= status+killsHeight && r.W < 240 {
		kills := inside.CutBottom(inside.H - status - min(floor((inside.H-status-killsHeight)/4), 24))
		p.Fill(kills.CutTop(1), canvas.Night[2])
		p.kills(kills, seat)
	}
	p.status(inside, seat, status == largeHeight)
}

func (p *painter) status(r canvas.Rect, seat int, large bool) {
	player, zoom := &p.state.Players[seat], float32(1)
	if large {
		zoom = 2
	}
	scoreStyle := ink(seatLooks[seat].light, canvas.Right)
	if r.H < 2*lineHeight {
		line := r.Center(r.W, lineHeight)
		p.number("", int(player.Lives), p.icon(p.art.heart, line), line.Y, ink(white, canvas.Left))
		p.number("", int(player.Score), line.Right(), line.Y, scoreStyle)
		return
	}
	portrait := r.CutLeft(zoom*tankSize+2).Center(zoom*tankSize, zoom*tankSize)
	tint := white
	if player.Lives == 0 {
		tint = canvas.Night[4]
	}
	p.Stretch(p.art.players[seat][player.Stars][tank.Up][0], portrait, tint)

	if large && 14*digits(int(player.Score)) <= r.W {
		scoreStyle.Zoom = 2
	}
	r = r.Center(r.W, (zoom+1)*lineHeight)
	line := r.CutBottom(lineHeight)
	p.number("", int(player.Score), r.Right(), r.MidY()-max(scoreStyle.Zoom, 1)*lineHeight/2, scoreStyle)
	for i := tank.MaxStars; i > 0; i-- {
		star := p.art.rank
		if i > int(player.Stars) {
			star = p.art.rankEmpty
		}
		p.icon(star, line.CutRight(star.W))
	}
	line = line.CutRight(min(line.W, 36))
	p.number("", int(player.Lives), p.icon(p.art.heart, line)-1, line.Y, ink(white, canvas.Left))
}

// kills lists what a seat has destroyed in this stage: down the card if it is tall, or else across.
func (p *painter) kills(r canvas.Rect, seat int) {
	const rowHeight = 30
	down := r.H >= stages.Kinds*rowHeight+headerSize+gap
	if down {
		r = r.Center(min(r.W, 112), min(r.H-gap, stages.Kinds*(rowHeight+8)+headerSize))
		p.paragraph(p.say(killsText), r.CutTop(headerSize), dim)
	}
	w, h := floor(r.W/stages.Kinds), floor(r.H/stages.Kinds)
	for kind, count := range p.state.Players[seat].Kills {
		picture, color := p.art.enemies[kind].plain[tank.Up][0], white
		if count == 0 {
			color = canvas.Steel[1]
		}
		if down {
			row := r.CutTop(h).Center(r.W, tankSize)
			p.Sprite(picture, row.X, row.Y)
			p.Text(p.say(kindNames[kind]), row.X+tankSize+gap, row.Y+5, ink(dim, canvas.Left))
			p.number("", int(count), row.Right(), row.Y+5, ink(color, canvas.Right))
			continue
		}
		cell := r.CutLeft(w).Center(tankSize, tankSize+lineHeight)
		p.Sprite(picture, cell.X, cell.Y)
		p.number("", int(count), cell.MidX(), cell.Y+tankSize, ink(color, canvas.Middle))
	}
}

var kindNames = [stages.Kinds]locale.Text{
	stages.Basic:  locale.T("Basic", "普通"),
	stages.Fast:   locale.T("Fast", "快速"),
	stages.Power:  locale.T("Power", "强炮"),
	stages.Armour: locale.T("Armour", "重甲"),
}
