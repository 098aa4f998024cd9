package view

import (
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/dodge"
	"gamebox/internal/games/shooter"
	shooterview "gamebox/internal/games/shooter/view"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	maxParticles = 320
	fieldSize    = dodge.FieldSize
	frameWidth   = 5
	demoSpan     = 170  // about how many pixels of the field a demo shows across
	cameraEase   = 0.04 // the share of the way to the plane that a demo's camera goes in a tick
)

var (
	field       = canvas.Rect{W: fieldSize, H: fieldSize}
	fieldMiddle = effects.Pt(fieldSize/2, fieldSize/2)
	white       = canvas.White
	gold        = canvas.Gold[2]
	dim         = canvas.Steel[2]
	shade       = canvas.Night[0]
)

type view struct {
	cabinet.Haunting

	art      *art
	layer    *effects.Layer
	sound    speaker
	steering shooterview.Steering
	lines    effects.Lines
	skip     skip

	glides [sim.MaxSeats]shooterview.Glide
	camera effects.Point

	// From the last frame drawn.
	rivals    [sim.MaxSeats]bool // flown from elsewhere, while somebody here flies another
	unsettled int32
}

// painter is a view in the middle of drawing one state.
type painter struct {
	*view
	effects.Painter
	state *dodge.State
}

func newView(c *canvas.Canvas, sound cabinet.Sound) cabinet.View {
	return &view{
		art: loadArt(c.Atlas), layer: effects.NewLayer(c.Atlas, maxParticles),
		sound: speaker{Speaker: effects.Speaker{Sound: sound}}, camera: fieldMiddle,
	}
}

func (v *view) paint(c *canvas.Canvas, state *dodge.State, frame *cabinet.Frame) painter {
	return painter{v, effects.Painter{Canvas: c, Frame: frame, Lines: &v.lines}, state}
}

// Update implements cabinet.View.
func (v *view) Update(state sim.State, events []sim.Event) {
	s := state.(*dodge.State)
	v.layer.Step()
	v.sound.update(s, events, &v.rivals)
	for _, event := range events {
		v.react(s, event)
	}
	followed := fieldMiddle
	for seat := s.Seats - 1; seat >= 0; seat-- {
		plane := &s.Planes[seat]
		v.glides[seat].Follow(&plane.Ship, shooter.Speed(s.Rules.Plane.Speed))
		v.trail(s, seat)
		if !plane.Down || s.Seats == 1 {
			followed = v.glides[seat].At(&plane.Ship)
		}
	}
	v.camera = v.camera.Toward(followed, cameraEase)
}

// Draw implements cabinet.View.
func (v *view) Draw(c *canvas.Canvas, state sim.State, frame *cabinet.Frame) {
	p := v.paint(c, state.(*dodge.State), frame)
	l := shooterview.Fit(frame.Area, c.Scale(), fieldSize, fieldSize, hudRoom(p.state.Seats))
	v.steering.Follow(&l, frame)
	v.note(frame)
	v.skip.follow(p.state, frame)
	defer c.Restore(c.Save())
	c.Clip(frame.Area)

	p.surround(&l)
	pen := c.Save()
	p.Enter(l.Field, l.Zoom)
	p.announce()
	p.action()
	p.conclude()
	p.offerSkip()
	c.Restore(pen)
	p.hud(&l)
}

func (v *view) note(frame *cabinet.Frame) {
	playing := slices.ContainsFunc(frame.Seats, func(seat cabinet.Seat) bool { return seat.Own })
	for seat, who := range frame.Seats {
		v.rivals[seat] = playing && !who.Own
	}
	v.unsettled = int32(frame.Unsettled)
}

// surround fills the area with the sea, darkened outside the field's frame.
func (p *painter) surround(l *shooterview.Layout) {
	area, pen := p.Frame.Area, p.Save()
	p.Move(l.Field.X, l.Field.Y)
	p.Zoom(l.Zoom)
	// A pixel more each way covers what rounding the origin leaves.
	p.sea(canvas.Rect{
		X: (area.X - l.Field.X) / l.Zoom, Y: (area.Y - l.Field.Y) / l.Zoom, W: area.W / l.Zoom, H: area.H / l.Zoom,
	}.Inset(-1, -1))
	p.Restore(pen)

	dusk := shade.Alpha(0.55)
	p.Fill(area.CutTop(l.Field.Y-area.Y), dusk)
	p.Fill(area.CutBottom(area.Bottom()-l.Field.Bottom()), dusk)
	p.Fill(area.CutLeft(l.Field.X-area.X), dusk)
	p.Fill(area.CutRight(area.Right()-l.Field.Right()), dusk)
	p.Panel(p.art.frame, l.Field.Inset(-frameWidth, -frameWidth), frameWidth, white)
}

// action draws what flies, with the bullets above all else.
func (p *painter) action() {
	defer p.Restore(p.Save())
	jolt := p.layer.Jolt(p.Frame.Calm)
	p.Move(jolt.X, jolt.Y)
	p.shadows()
	p.Particles(p.layer)
	p.blasts()
	p.ghost()
	p.planes()
	p.Labels(p.layer, field)
	p.bullets()
}

// bullets fade at the very end, where the state stops and they would hang in the air.
func (p *painter) bullets() {
	const fadeTicks = 16
	s := p.state
	switch s.Phase {
	case dodge.Ending:
		p.Fade(min(float32(s.Rules.Run.EndingTicks-int(s.PhaseTicks))/fadeTicks, 1))
	case dodge.Done:
		return
	}
	p.art.Pool(p.Canvas, s.Bullets, p.layer.Now)
}

// DrawDemo implements cabinet.View.
func (v *view) DrawDemo(c *canvas.Canvas, state sim.State, area canvas.Rect) {
	p := v.paint(c, state.(*dodge.State), &effects.DemoFrame)
	defer c.Restore(c.Save())
	p.sea(p.closeUp(area, v.camera))
	p.action()
}

// DrawLevel implements cabinet.View. There are no levels, so any is the open sea.
func (v *view) DrawLevel(c *canvas.Canvas, _ *sim.Level, area canvas.Rect) {
	p := v.paint(c, nil, &effects.DemoFrame)
	defer c.Restore(c.Save())
	p.water(p.closeUp(area, fieldMiddle), skies[0])
}

// closeUp fills an area with the part of the field around a point, and returns that part.
func (p *painter) closeUp(area canvas.Rect, at effects.Point) canvas.Rect {
	zoom := max(canvas.Round(max(area.W, area.H)*p.Scale()/demoSpan), 1) / p.Scale()
	seen := canvas.Rect{W: area.W / zoom, H: area.H / zoom}
	seen.X = effects.Clamp(at.X-seen.W/2, 0, fieldSize-seen.W)
	seen.Y = effects.Clamp(at.Y-seen.H/2, 0, fieldSize-seen.H)
	p.Enter(area, zoom)
	p.Move(-seen.X, -seen.Y)
	return seen.Inset(-1, -1)
}

// Legend implements cabinet.View.
func (v *view) Legend() []cabinet.Sign {
	bullet := func(shape shooter.Shape, colour shooter.Colour, name locale.Text) cabinet.Sign {
		return cabinet.Sign{Sprite: v.art.Sprite(shooter.NewLook(shape, colour)), Name: name}
	}
	return []cabinet.Sign{
		{Sprite: v.art.missile, Name: missileText},
		{Sprite: v.art.near, Name: locale.T("Near miss", "擦弹")},
		bullet(shooter.Pellet, shooter.Gold, locale.T("Slow", "慢速弹")),
		bullet(shooter.Ball, shooter.Pink, locale.T("Quick", "快速弹")),
		bullet(shooter.Dart, shooter.Red, locale.T("Very quick", "高速弹")),
		bullet(shooter.Orb, shooter.Violet, locale.T("Large", "大型弹")),
	}
}

// Input implements cabinet.View.
func (v *view) Input(state sim.State, seat int, hands cabinet.Hands) sim.Input {
	plane := &state.(*dodge.State).Planes[seat]
	v.skip.listen(seat, hands)
	hands.Held &= sim.Directions | dodge.MissileButton
	return sim.Input{Held: v.steering.Held(seat, hands, &plane.Ship, dodge.Airspace())}
}
