package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/artillery"
	"gamebox/internal/locale"
)

const (
	slideTicks   = 14
	lingerTicks  = 30 // a turn's banner stays this long after its clock starts
	hintedRounds = 2
)

var (
	yourTurnText = locale.T("YOUR TURN", "轮到你了")
	toPlayText   = locale.T("TO PLAY", "的回合")
	winsText     = locale.T("WINS!", "获胜！")
	teamTexts    = [2]locale.Text{locale.T("Red team", "红队"), locale.T("Blue team", "蓝队")}
	drawText     = locale.T("DRAW", "平局")
	floodText    = locale.T("The water is rising!", "水位正在上涨！")

	buttonsHint = locale.T("←→ walk  ↑↓ aim  Hold fire, then let go", "←→ 移动  ↑↓ 瞄准  按住发射键蓄力")
	hints       = [...]locale.Text{
		cabinet.Keyboard: buttonsHint,
		cabinet.Mouse:    locale.T("Point to aim. Hold the button, then let go", "移动鼠标瞄准，按住左键蓄力，松开发射"),
		cabinet.Gamepad:  buttonsHint,
		cabinet.Touch:    locale.T("Drag to aim. Hold FIRE, then let go", "拖动瞄准，按住“发射”蓄力，松开发射"),
	}
)

// announce says whose turn it is, how to play it, or who has won.
func (p *painter) announce() {
	s, stage := p.state, p.layout.stage
	top := max(p.layout.gauge.Bottom()+2*gap, stage.Y+stage.H/6)
	band := canvas.Rect{X: stage.X, Y: top, W: stage.W, H: cardHeight + 2}
	switch age := int(s.PhaseTicks); {
	case p.decided():
		p.result(band)
	case s.Phase == artillery.Announcing:
		p.turnBanner(band.Shift(-effects.Arrival(age, slideTicks)*band.W, 0))
	case s.Phase == artillery.Aiming && age < lingerTicks:
		p.turnBanner(band.Shift((1-effects.Arrival(age-lingerTicks+slideTicks, slideTicks))*band.W, 0))
	}
	switch tool := p.hands.attended(); {
	case s.Phase == artillery.Announcing && s.Flooding():
		p.hint(floodText, canvas.Blue[4])
	case s.Phase != artillery.Aiming || !p.ownTurn():
	case tool >= 0 && tool <= lookButton:
		p.hint(toolHints[tool], gold)
	case s.Round <= hintedRounds && !s.Charging():
		p.hint(hints[p.Frame.Device], white)
	}
}

func (p *painter) hint(text locale.Text, color canvas.Color) {
	stage := p.layout.stage
	words := p.Say(text)
	r := stage.CutBottom(lineHeight+4).Center(min(p.Font.Width(words)+4*gap, stage.W), lineHeight+1)
	p.Fill(r, dark.Alpha(0.65))
	p.Text(words, r.MidX(), r.Y+1, effects.BigInk(color, 1))
}

func (p *painter) turnBanner(r canvas.Rect) {
	seat, players := int(p.state.Turn), 0
	for _, own := range p.hands.own {
		if own {
			players++
		}
	}
	if players == 1 && p.ownTurn() {
		p.proclaim(r, seat, "", p.Say(yourTurnText))
	} else {
		p.proclaim(r, seat, p.name(seat, r.W/2), p.Say(toPlayText))
	}
}

// proclaim is a band with a seat's portrait, a name in its colour, and some words.
func (p *painter) proclaim(r canvas.Rect, seat int, name, words string) {
	const space = 4
	color, face := colorOf(p.state, seat), p.portrait(seat)
	p.Banner(" ", r, color)
	nameWidth, zoom := p.Font.Width(name)+space, float32(2)
	width := nameWidth + p.Font.Width(words)
	if face.W+zoom*width > r.W-4*gap {
		zoom = 1
	}
	line := r.Center(face.W+gap+zoom*width, r.H)
	p.Sprite(face, line.CutLeft(face.W+gap).X, r.Bottom()-2-face.H)
	y, style := canvas.Round(r.MidY()-zoom*lineHeight/2), effects.Ink(color, canvas.Left)
	style.Zoom = zoom
	p.Text(name, line.X, y, style)
	style.Color = white
	p.Text(words, line.X+zoom*nameWidth, y, style)
}

func (p *painter) result(r canvas.Rect) {
	s, age := p.state, int(p.state.PhaseTicks)
	if s.Over() {
		age += s.Rules.Turn.EndTicks
	}
	r = r.Shift(-effects.Arrival(age-p.Frame.Unsettled, slideTicks)*r.W, 0)
	seat := champion(s)
	if seat < 0 {
		p.Banner(p.Say(drawText), r, dim)
		return
	}
	if p.cheers(s, int(s.Winner)) {
		p.Fireworks(p.art.Art, p.layout.stage, age)
	}
	name := p.name(seat, r.W/2)
	if s.Teams {
		name = p.Say(teamTexts[s.Winner])
	}
	p.proclaim(r, seat, name, p.Say(winsText))
}
