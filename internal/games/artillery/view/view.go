package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/artillery"
	"gamebox/internal/games/artillery/maps"
	"gamebox/internal/sim"
	"gamebox/internal/workshop"
)

const (
	demoSpan = 190 // about how many pixels of the map a demo shows across

	healthDrain = 0.004 // the share of a health bar that the loss shown in it shrinks by in a tick
	strideTicks = 5     // a walk shows for this long after a step, which does not come in every tick
)

type view struct {
	art     *art
	layer   *effects.Layer
	speaker effects.Speaker
	ended   bool // the music has stopped

	camera      camera
	weather     weather
	ground      ground
	shownHealth [sim.MaxSeats]float32
	wounds      [sim.MaxSeats]wound
	strideTicks int
	hands       hands

	// In the editor: what the ground shows, and a sample of each kind of it.
	draft    *workshop.Draft
	swatches [maps.Themes][maps.Permanent]*canvas.Bitmap

	// As last drawn, for finding what a pointer is on.
	layout layout
	lens   lens

	// Kept from frame to frame only so that drawing allocates nothing.
	lines      effects.Lines
	guide      []artillery.Point
	thumbnails map[string]thumbnail // by their level's text
}

// painter is a view in the middle of drawing one state.
type painter struct {
	*view
	effects.Painter
	state *artillery.State
}

func newView(c *canvas.Canvas, sound cabinet.Sound) cabinet.View {
	return &view{
		art: loadArt(c.Atlas), layer: effects.NewLayer(c.Atlas, maxParticles), speaker: effects.Speaker{Sound: sound},
		hands: hands{lastSeat: sim.MaxSeats, cursor: noButton, hover: noButton}, lens: lens{zoom: 1},
		thumbnails: map[string]thumbnail{},
	}
}

func (v *view) painter(c *canvas.Canvas, s *artillery.State, frame *cabinet.Frame) painter {
	return painter{v, effects.Painter{Canvas: c, Frame: frame, Lines: &v.lines}, s}
}

// Update implements cabinet.View.
func (v *view) Update(state sim.State, events []sim.Event) {
	s := state.(*artillery.State)
	v.sound(s, events)
	v.layer.Step()
	for _, event := range events {
		v.start(s, event)
	}
	v.exhaust(s)
	v.weather.step(s.Wind)
	v.camera.follow(s)
	for seat := range s.Seats {
		f := &s.Fighters[seat]
		v.shownHealth[seat] = max(v.shownHealth[seat]-healthDrain, share(int(f.Health), int(f.MaxHealth)))
	}
	if v.strideTicks--; s.Active().Walking {
		v.strideTicks = strideTicks
	}
}

// Draw implements cabinet.View.
func (v *view) Draw(c *canvas.Canvas, state sim.State, frame *cabinet.Frame) {
	s, l := state.(*artillery.State), &v.layout
	p := v.painter(c, s, frame)
	defer c.Restore(c.Save())
	c.Clip(frame.Area)
	*l = arrange(frame.Area, s.Seats, frame.Tagged)
	zoom := closeZoom(l.stage, c.Scale())
	if s.Phase == artillery.Picking {
		p.field(frame.Area, v.camera.lens(s, frame.Area, zoom), zoom)
		p.picker()
		return
	}
	v.lens = v.camera.lens(s, l.stage, v.camera.zoom(l.stage, c.Scale()))
	p.field(l.field, v.lens, zoom)
	pen := c.Save()
	c.Clip(l.field)
	p.tags(l.stage, v.lens)
	p.damageNumbers(l.stage, v.lens)
	c.Restore(pen)
	p.chart(v.lens.sees(l.field))
	p.announce()
	p.hud()
	p.console()
}

// HUDBottom implements cabinet.TopHeavy.
func (v *view) HUDBottom() float32 { return v.layout.gauge.Bottom() }

// DrawDemo implements cabinet.View.
func (v *view) DrawDemo(c *canvas.Canvas, state sim.State, area canvas.Rect) {
	s := state.(*artillery.State)
	p := v.painter(c, s, &effects.DemoFrame)
	zoom := max(canvas.Round(max(area.W, area.H)*c.Scale()/demoSpan), 1) / c.Scale()
	p.field(area, v.camera.lens(s, area, zoom), zoom)
}

// Legend implements cabinet.View.
func (v *view) Legend() (signs []cabinet.Sign) {
	for item, name := range itemNames {
		signs = append(signs, cabinet.Sign{Sprite: v.art.items[item], Name: name})
	}
	return append(signs, cabinet.Sign{Sprite: v.art.look, Name: wholeMapText})
}
