package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/artillery"
	"gamebox/internal/locale"
)

const buttonCorner, mostHealDots = 5, 4

var (
	fireText    = locale.T("FIRE", "发射")
	holdText    = locale.T("hold", "按住")
	powerText   = locale.T("POWER", "力度")
	staminaText = locale.T("Stamina", "体力")
	mapText     = locale.T("Map", "全图")

	heat = []canvas.Color{canvas.Green[3], gold, canvas.Gold[1], canvas.Red[2]}
)

// console shows the angle, power, stamina and items of whoever is to play, so a rival's are seen live.
func (p *painter) console() {
	l := &p.layout
	r := l.console
	p.Fill(r.CutTop(1), dark)
	p.Fill(r, canvas.Night[2])
	p.Fill(r.CutTop(1), colorOf(p.state, int(p.state.Turn)))
	p.powerBar(l.power)
	p.dial(l.dial)
	p.stamina(l.stamina)
	for item := range artillery.ItemKinds {
		p.itemButton(item)
	}
	line := p.toolButton(lookButton, p.art.look, lookKey, p.camera.wide, white)
	p.Text(p.Say(mapText), line.MidX(), line.Y, effects.BigInk(white, 1))

	tint, arrows := p.readiness(), [...]canvas.Sprite{p.art.right.Flipped(), p.art.right, p.art.down, p.art.up}
	for i, arrow := range arrows {
		face := p.button(leftButton+button(i), p.art.button, tint)
		p.Centered(arrow, face.MidX(), face.MidY(), tint)
	}
	face := p.button(fireButton, p.art.fireButton, tint)
	if face.H < 3*lineHeight {
		p.Text(p.Say(fireText), face.MidX(), face.MidY()-lineHeight/2, effects.BigInk(tint, 1))
		return
	}
	face = face.Center(face.W, 3*lineHeight)
	p.Headline(p.Say(fireText), face.CutTop(2*lineHeight), tint)
	p.Text(p.Say(holdText), face.MidX(), face.Y-1, effects.BigInk(tint, 1))
}

// ownTurn reports whether somebody at this screen is to play.
func (p *painter) ownTurn() bool { return p.hands.own[p.state.Turn] }

// readiness dims the buttons while they would do nothing.
func (p *painter) readiness() canvas.Color {
	if p.ownTurn() && p.state.Phase == artillery.Aiming {
		return white
	}
	return canvas.Steel[1]
}

// button draws a blank one, and returns its face.
func (p *painter) button(b button, frames canvas.Frames, tint canvas.Color) canvas.Rect {
	r, frame := p.layout.buttons[b], 0
	if p.hands.pressed[b] {
		frame = 1
	}
	p.Panel(frames[frame], r, buttonCorner, tint)
	return r.Inset(2, 2).Shift(0, float32(2*frame-1))
}

// toolButton has a picture, and the key or the pad's cursor that works it. It returns the line for a caption.
func (p *painter) toolButton(b button, icon canvas.Sprite, key string, lit bool, tint canvas.Color) canvas.Rect {
	frames := p.art.button
	if lit {
		frames = p.art.litButton
	}
	face := p.button(b, frames, tint)
	line := face.CutBottom(lineHeight - 1)
	p.Centered(icon, face.MidX()+2, face.MidY()+1, tint)
	if device := p.Frame.Device; device == cabinet.Keyboard || device == cabinet.Mouse {
		p.Text(key, face.X+3, face.Y-1, effects.Outlined(white, 1))
	}
	if p.hands.cursor == b {
		p.Panel(p.art.ring, p.layout.buttons[b], plateCorner, white)
	}
	return line
}

func (p *painter) itemButton(item artillery.Item) {
	s := p.state
	inUse, tint := s.Items.Has(item), white
	if !inUse && !s.CanUse(item) {
		tint = canvas.Steel[1]
	}
	line := p.toolButton(button(item), p.art.items[item], itemKeys[item:item+1], inUse, tint)
	if r := p.layout.buttons[item]; item == artillery.Heal {
		// A dot for each use that is left.
		for i := range min(s.Active().Heals, mostHealDots) {
			p.Tinted(p.art.dot, r.Right()-p.art.dot.W-2, r.Y+gap+float32(i)*p.art.dot.H, canvas.Green[4])
		}
	}
	cost := s.Rules.Items[item].Stamina
	line = line.Center(p.art.bolt.W+effects.NumberWidth(cost), lineHeight)
	p.Tinted(p.art.bolt, line.X, line.Y+2, tint)
	p.Number("", cost, line.X+p.art.bolt.W, line.Y, effects.Ink(tint, canvas.Left))
}

// powerBar keeps a shot's power until the turn passes, and marks it on the shooter's next.
func (p *painter) powerBar(r canvas.Rect) {
	const steps, marks = 50, 10
	s := p.state
	last, power := &s.Active().Last, s.Power()
	if s.Phase == artillery.Flying {
		power = int(last.Power)
	}
	p.Text(p.Say(powerText), r.X+1, r.Y+1, effects.Ink(dim, canvas.Left))
	r.CutLeft(p.Font.Width(p.Say(powerText)) + 2*gap)
	p.Number("", power*100/artillery.FullPower, r.Right()-1, r.Y+1, effects.Ink(white, canvas.Right))
	r.CutRight(26)
	p.bar(r, 0, white)
	full := share(power, artillery.FullPower)
	for i := float32(0); i < full*steps; i++ {
		p.fillBar(r, i/steps, min((i+1)/steps, full), along(heat, i/steps))
	}
	inside := r.Inset(1, 1)
	for i := 1; i < marks; i++ {
		height := inside.H / 3
		if i == marks/2 {
			height = inside.H
		}
		x := inside.X + inside.W*float32(i)/marks
		p.Fill(canvas.Rect{X: x, Y: inside.Bottom() - height, W: 1, H: height}, white.Alpha(0.4))
	}
	if last.Facing != 0 {
		x := inside.X + inside.W*share(int(last.Power), artillery.FullPower)
		p.Fill(canvas.Rect{X: x - 1.5, Y: r.Y, W: 3, H: r.H}, dark)
		p.Fill(canvas.Rect{X: x - 0.5, Y: r.Y, W: 1, H: r.H}, white)
		p.Centered(p.art.Pointer, x, r.Y+1, white)
	}
}

// dial shows the angle, and under it the last shot's.
func (p *painter) dial(r canvas.Rect) {
	const pivot, needle = 3, 26
	f := p.state.Active()
	face := r.CutLeft(p.art.dial.W+2).Center(p.art.dial.W, p.art.dial.H)
	p.Sprite(faced(p.art.dial, f.Facing), face.X, face.Y)
	hub := effects.Pt(face.MidX()-float32(f.Facing)*(face.W/2-pivot-1), face.Bottom()-pivot-1)
	point := func(angle int16, color canvas.Color) {
		way := heading(angle, f.Facing)
		for i := float32(0); i < needle; i++ {
			at := hub.Plus(way.Times(i))
			p.Fill(canvas.Rect{X: at.X - 1, Y: at.Y - 1, W: 2, H: 2}, color)
		}
	}
	if f.Last.Facing != 0 {
		point(f.Last.Angle, canvas.Night[4])
		p.Number("#°", int(f.Last.Angle), r.MidX(), r.MidY()+2, effects.BigInk(canvas.Steel[1], 1))
		r.H -= lineHeight
	}
	point(f.Angle, gold)
	p.Number("#°", int(f.Angle), r.MidX(), r.MidY()-lineHeight/2, effects.BigInk(gold, 1))
}

func (p *painter) stamina(r canvas.Rect) {
	s := p.state
	r = r.Center(r.W, lineHeight+12)
	line, left := r.CutTop(lineHeight+1), int(s.Active().Stamina)
	p.Sprite(p.art.bolt, line.X, line.Y+2)
	if line.CutLeft(p.art.bolt.W + 2); line.W > p.Font.Width(p.Say(staminaText))+24 {
		p.Text(p.Say(staminaText), line.X, line.Y, effects.Ink(dim, canvas.Left))
	}
	p.Number("", left, line.Right(), line.Y, effects.Ink(white, canvas.Right))
	p.bar(r, share(left, s.Stats(int(s.Turn)).Stamina), gold)
}
