package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	shooterview "gamebox/internal/games/shooter/view"
	"gamebox/internal/games/thunder"
	"gamebox/internal/locale"
)

const (
	line        = canvas.LineHeight
	margin      = 3   // around a card
	padding     = 5   // inside one
	widestCard  = 190 // in a column
	tallestCard = 380
)

var (
	hudRoom = shooterview.Room{Column: 112, Top: 52, Bottom: 24}

	dim, gold = canvas.Steel[2], canvas.Gold[2]

	beamName, bombName = locale.T("Beam", "光束"), locale.T("Bomb", "炸弹")
	grazeName          = locale.T("Graze", "擦弹")
	stageForm          = locale.T("STAGE #", "第 # 关")
)

// surround is the bulkhead that the field is set in.
func (p *painter) surround(field canvas.Rect) {
	p.Tile(p.art.wall, p.Frame.Area, canvas.White)
	p.Fill(field.Inset(-3, -3), canvas.Night[0])
	p.Fill(field.Inset(-2, -2), canvas.Steel[1])
	p.Fill(field.Inset(-1, -1), canvas.Night[0])
}

// cardColumn is the part of the room beside the field that cards fill.
func cardColumn(r canvas.Rect) canvas.Rect {
	return r.Center(min(r.W-2*margin, widestCard), min(r.H-2*margin, tallestCard))
}

func (p *painter) hud(l *shooterview.Layout) {
	const tallestBar = 136
	players, rest := l.Top, l.Bottom
	switch l.Arrangement {
	case shooterview.Flanked:
		players, rest = cardColumn(l.Left), cardColumn(l.Right)
	case shooterview.Beside:
		players = cardColumn(l.Right)
		rest = players.CutBottom(effects.Floor(players.H * 0.42))
	case shooterview.Stacked:
		players, rest = players.CutBottom(min(players.H, tallestBar)), rest.CutTop(min(rest.H, tallestBar))
	}
	if under := p.Frame.Area.Y + line - players.Y; p.Frame.Tagged && under > 0 && l.Arrangement != shooterview.Beside {
		players.CutTop(under)
	}
	if p.state.Mode == thunder.Pattern {
		p.patternCard(players)
		p.consoleCard(rest)
		return
	}
	seats, columns := p.state.Seats, 1
	if l.Arrangement == shooterview.Stacked {
		columns = seats
	}
	for seat := range seats {
		p.seatCard(seat, cell(players, seat, seats, columns))
	}
	p.matchCards(rest)
}

// cell is one of so many equal parts of r, which run across its columns and then down.
func cell(r canvas.Rect, i, count, columns int) canvas.Rect {
	w, h := effects.Floor(r.W/float32(columns)), effects.Floor(r.H/float32(count/columns))
	return canvas.Rect{X: r.X + float32(i%columns)*w, Y: r.Y + float32(i/columns)*h, W: w, H: h}
}

// card draws a plate, and returns the room on it.
func (p *painter) card(r canvas.Rect) canvas.Rect {
	r = r.Inset(margin, margin)
	p.Panel(p.art.plate, r, 3, canvas.White)
	return r.Inset(padding, 3)
}

// header takes a coloured strip from the top of a card's room.
func (p *painter) header(r *canvas.Rect, color canvas.Color) canvas.Rect {
	strip := r.CutTop(line)
	p.Fill(strip.Inset(2-padding, 0), color)
	return strip
}

// figure is a name at the left of a row and its number at the right.
func (p *painter) figure(r canvas.Rect, name locale.Text, n int, color canvas.Color) {
	y := canvas.Round(r.MidY() - line/2)
	p.Text(p.Say(name), r.X, y, effects.Ink(dim, canvas.Left))
	p.Number("", n, r.Right(), y, effects.Ink(color, canvas.Right))
}

// bigNumber is in the middle of r, as large as fits.
func (p *painter) bigNumber(n int, r canvas.Rect, color canvas.Color) {
	zoom := effects.Clamp(effects.Floor(min(r.W/effects.NumberWidth(n), r.H/(line-2))), 1, 2)
	p.Number("", n, canvas.Round(r.MidX()), canvas.Round(r.MidY()-zoom*line/2), effects.BigInk(color, zoom))
}

// gauge is a bar filled to a share, lit from above by a ramp of three tones.
func (p *painter) gauge(r canvas.Rect, share float32, ramp []canvas.Color) {
	p.Fill(r, canvas.Night[0])
	r = r.Inset(1, 1)
	p.Fill(r, canvas.Night[3])
	r.W *= effects.Clamp(share, 0, 1)
	p.Fill(r, ramp[1])
	if r.H >= 3 {
		p.Fill(r.CutTop(1), ramp[2])
		p.Fill(r.CutBottom(effects.Floor(r.H/2)), ramp[0])
	}
}
