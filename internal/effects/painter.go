package effects

import (
	"cmp"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
)

// Half the time between flashes. The calm one is two flashes a second.
const flashTicks, calmFlashTicks = 8, 15

// DemoFrame is the frame to paint a demo or a level with. It keeps a screen full of demos from flashing.
var DemoFrame = cabinet.Frame{Calm: true}

// Painter is a canvas in the middle of one frame. A view's own painter embeds it.
type Painter struct {
	*canvas.Canvas
	Frame *cabinet.Frame
	Lines *Lines // kept by the view from frame to frame; only Wrap and Paragraph need it
}

// Enter confines drawing to r, with the origin at its top left corner. Bracket it with Save and Restore.
func (p *Painter) Enter(r canvas.Rect, zoom float32) {
	p.Move(r.X, r.Y)
	p.Clip(canvas.Rect{W: r.W, H: r.H})
	p.Zoom(zoom)
}

// Stamp draws a sprite with its middle at a point.
func (p *Painter) Stamp(s canvas.Sprite, at Point) { p.Centered(s, at.X, at.Y, canvas.White) }

// Enlarged is Stamp at a multiple of the sprite's size, with a tint.
func (p *Painter) Enlarged(s canvas.Sprite, at Point, zoom float32, tint canvas.Color) {
	w, h := s.W*zoom, s.H*zoom
	p.Stretch(s, canvas.Rect{X: at.X - w/2, Y: at.Y - h/2, W: w, H: h}, tint)
}

// Flash reports whether something that flashes is lit at a tick.
func (p *Painter) Flash(tick int) bool {
	if p.Frame.Calm {
		return tick/calmFlashTicks%2 == 0
	}
	return tick/flashTicks%2 == 0
}

// Beat counts the frames of a fast animation, at half speed for a player who asked for calm.
func (p *Painter) Beat(tick, frameTicks int) int {
	if p.Frame.Calm {
		frameTicks *= 2
	}
	return tick / frameTicks
}

// Marks draws what a layer has left on the ground.
func (p *Painter) Marks(l *Layer) {
	for i := range l.marks {
		m := &l.marks[i].effect
		p.Centered(m.sprite, m.at.X, m.at.Y, m.tint.Alpha(2*l.marks[i].left(l.Now)))
	}
}

// Particles draws a layer's particles.
func (p *Painter) Particles(l *Layer) {
	for i := range l.particles {
		t := &l.particles[i]
		if t.begin > l.Now {
			continue
		}
		tint := cmp.Or(t.effect.Tint, canvas.White)
		if t.effect.Fades {
			tint = tint.Alpha(2 * t.left(l.Now))
		}
		p.Enlarged(t.effect.Frames.At(l.Now-t.begin, t.ticks), t.effect.At, cmp.Or(t.effect.Zoom, 1), tint)
	}
}

// Labels draws a layer's labels, and keeps them inside the sides and top of a rectangle.
func (p *Painter) Labels(l *Layer, inside canvas.Rect) {
	for i := range l.labels {
		t := &l.labels[i]
		if t.begin > l.Now {
			continue
		}
		label, left := &t.effect, t.left(l.Now)
		text, style := p.Say(label.Text), Outlined(cmp.Or(label.Color, canvas.Gold[3]), cmp.Or(label.Zoom, 1))
		width := p.Font.Width(text)
		if text == "" {
			width, style.Color = p.Font.Width(label.Form)+NumberWidth(label.Number), cmp.Or(label.Color, canvas.White)
		}
		margin := width*style.Zoom/2 + 2
		x := Clamp(label.At.X, inside.X+margin, inside.Right()-margin)
		y := max(label.At.Y-8-canvas.LineHeight*(style.Zoom-left*left), inside.Y)
		if text != "" {
			p.Text(text, x, y, style)
		} else {
			p.Number(label.Form, label.Number, x, y, style)
		}
	}
}
