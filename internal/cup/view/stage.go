package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/cup"
	"gamebox/internal/effects"
	"gamebox/internal/locale"
)

const (
	line          = canvas.LineHeight
	gap           = 4
	faceSize      = 24
	plateCorner   = 4
	buntingHeight = 18
	widestStage   = 600
	tallestStage  = 560
)

var gold, dim = canvas.Gold[2], canvas.Steel[2]

// hints words a line for buttons and for fingers, by cabinet.Device.
func hints(press, pressChinese, tap, tapChinese string) [cabinet.Touch + 1]locale.Text {
	pressing := locale.T(press, pressChinese)
	return [...]locale.Text{pressing, pressing, pressing, cabinet.Touch: locale.T(tap, tapChinese)}
}

var (
	goOnHints   = hints("Press an action button when ready", "准备好后按任意动作键", "Tap when ready", "准备好后点按屏幕")
	waitingText = locale.T("Waiting for the others", "等待其他玩家")
)

func middle(r canvas.Rect) effects.Point {
	return effects.Pt(canvas.Round(r.MidX()), canvas.Round(r.MidY()))
}

// textY is where a line goes, to be halfway down r.
func textY(r canvas.Rect) float32 { return canvas.Round(r.MidY() - line/2) }

// stage draws the backdrop of everything between the rounds, and returns the room in front of it.
func (p *painter) stage(area canvas.Rect) canvas.Rect {
	const balloons, swayTicks = 10, 40
	drift := float32(0)
	if !p.Frame.Calm {
		drift = float32(p.age / 4 % int(p.art.paper.W))
	}
	p.Tile(p.art.paper, canvas.Rect{X: area.X - drift, Y: area.Y, W: area.W + drift, H: area.H}, canvas.White)
	for i := range balloons {
		sprite := p.art.balloons[i%len(p.art.balloons)]
		risen := (p.age*(2+i%3)/8 + effects.Scatter(i, 1)) % int(area.H+2*sprite.H)
		sway, _ := effects.Turn(float32(p.age+37*i) / 200)
		p.Sprite(sprite, area.X+area.W*float32(i)/(balloons-1)-sprite.W/2+4*sway, area.Bottom()-float32(risen))
	}
	bunting := p.art.bunting.Loop(p.age / swayTicks)
	p.Tile(bunting, canvas.Rect{X: area.X, Y: area.Y, W: area.W, H: bunting.H}, canvas.White)
	area.CutTop(buntingHeight)
	return area.Center(min(area.W-2*gap, widestStage), min(area.H, tallestStage))
}

// heading takes a small line and a large one from the top of the room. The small one has a # for a number.
func (p *painter) heading(room *canvas.Rect, small locale.Text, number int, large string) {
	height := float32(2 * line)
	if room.H >= 330 {
		height = 3 * line
	}
	p.Number(p.Say(small), number, room.MidX(), room.CutTop(line).Y, effects.Outlined(canvas.Pink[3], 1))
	p.Headline(large, room.CutTop(height).Inset(cabinet.CornerSize/2, 0), gold)
	room.CutTop(2)
}

// prompt takes a line from the bottom of the room, which says what is waited for, over the time that is left.
func (p *painter) prompt(room *canvas.Rect) {
	s := p.state
	r := room.CutBottom(line + 2*gap)
	clock := r.CutBottom(gap+2).Center(min(r.W, 200), 3)
	p.Fill(clock.Inset(-1, -1), canvas.Night[0])
	p.Fill(clock.CutLeft(clock.W*float32(s.TicksLeft)/float32(s.Rules.Ticks[s.Phase])), gold)
	var text locale.Text
	for seat := range s.Seats {
		if p.own[seat] && !s.Players[seat].Ready {
			text = goOnHints[p.Frame.Device]
			break
		} else if p.own[seat] && !s.AllReady() {
			text = waitingText
		}
	}
	if s.PhaseTicks >= cup.HeedTicks[s.Phase] {
		p.Text(p.Say(text), r.MidX(), r.Bottom()-line, effects.Outlined(canvas.White, 1))
	}
}

// face draws a seat's avatar, with a tick once it is ready to go on.
func (p *painter) face(seat int, at effects.Point) {
	player := &p.state.Players[seat]
	if player.LeftAt != 0 {
		p.Centered(p.art.faces[seat], at.X, at.Y, dim.Alpha(0.5))
		return
	}
	if p.Stamp(p.art.faces[seat], at); player.Ready {
		p.Stamp(p.art.ready, at.Plus(effects.Pt(8, 8)))
	}
}

// name draws a seat's name in its colour, halfway down r, cut short if need be.
func (p *painter) name(seat int, r canvas.Rect, align canvas.Align) {
	for _, text := range p.Wrap(p.seat(seat).Name, r.W, 1) {
		p.Text(text, canvas.Round(r.X+r.W*float32(align)/2), textY(r), effects.Ink(mascots[seat].ramp[2], align))
	}
}
