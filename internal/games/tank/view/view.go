package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

type view struct {
	cabinet.Haunting

	art     *art
	sound   speaker
	effects passing
	camera  camera

	// Kept from frame to frame only so that drawing allocates nothing.
	blocks []canvas.Rect
	lines  effects.Lines
	stages map[string]*stages.Stage // by their text
}

// painter is a view in the middle of drawing one state.
type painter struct {
	*view
	effects.Painter
	state *tank.State
}

func (v *view) painter(c *canvas.Canvas, state *tank.State, frame *cabinet.Frame) painter {
	return painter{v, effects.Painter{Canvas: c, Frame: frame, Lines: &v.lines}, state}
}

func newView(c *canvas.Canvas, sound cabinet.Sound) cabinet.View {
	art := loadArt(c.Atlas)
	return &view{
		art: art, sound: speaker{Speaker: effects.Speaker{Sound: sound}},
		effects: passing{Layer: effects.NewLayer(c.Atlas, maxParticles), art: art},
		blocks:  make([]canvas.Rect, 0, fieldCells*fieldCells/2),
		stages:  map[string]*stages.Stage{},
	}
}

// Update implements cabinet.View.
func (v *view) Update(state sim.State, events []sim.Event) {
	s := state.(*tank.State)
	v.sound.update(s, events)
	v.effects.update(s, events)
	v.camera.follow(s)
}

// Draw implements cabinet.View.
func (v *view) Draw(c *canvas.Canvas, state sim.State, frame *cabinet.Frame) {
	p := v.painter(c, state.(*tank.State), frame)
	l := arrange(frame.Area, c.Scale(), p.state.Seats, p.state.Versus)
	defer c.Restore(c.Save())
	c.Clip(frame.Area)
	p.surround(l.field)
	p.hud(&l)
	p.alertCard(&l)

	pen := c.Save()
	p.Enter(l.field, l.field.W/fieldSize)
	p.shakenField()
	p.shutters()
	c.Restore(pen)
	p.announce(&l)
}

// Input implements cabinet.View. Of the directions held, the newest wins.
func (v *view) Input(_ sim.State, _ int, hands cabinet.Hands) sim.Input {
	steering := hands.Newest & sim.Directions
	if steering == 0 {
		steering = hands.Held & sim.Directions
	}
	return sim.Input{Held: sim.Held{Buttons: steering | hands.Held&sim.A}}
}
