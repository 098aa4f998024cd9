package editor

import (
	"math"
	"slices"

	"gamebox/internal/client/controls"
	"gamebox/internal/client/ui"
)

const (
	wheelZoom = 1.25 // for each notch
	edgeSpeed = 4    // units a tick, while a stroke is dragged past the edge of the view

	// Two fingers that lift within so many ticks, having moved no more units than this, are a tap.
	tapTicks, tapUnits = 18, 8
)

// fingers follows the pointers that went down on the field.
type fingers struct {
	down     []finger
	drawing  bool
	hovering bool // the mouse is over the level

	pairedAt int     // the tick at which a second finger landed, or 0
	strayed  float32 // how far the two have moved since
}

type finger struct {
	id   int
	x, y float32
}

// grip is the middle of the fingers, and how far the first two are apart.
func (f *fingers) grip() (x, y, spread float32) {
	a, b := f.down[0], f.down[min(1, len(f.down)-1)]
	return (a.x + b.x) / 2, (a.y + b.y) / 2, float32(math.Hypot(float64(a.x-b.x), float64(a.y-b.y)))
}

func (e *Editor) readPointers(u *ui.UI) {
	f, d := &e.fingers, &u.In.Devices
	e.readMouse(u)
	for _, p := range d.Pointers {
		if x, y := (p.X-p.DX)/u.Scale, (p.Y-p.DY)/u.Scale; p.Began && e.layout.field.Contains(x, y) {
			e.land(u, finger{p.ID, x, y}, p.Touch)
		}
	}
	if len(f.down) == 0 {
		return
	}
	fromX, fromY, before := f.grip()
	var lifted []int
	for i := range f.down {
		at := slices.IndexFunc(d.Pointers, func(p controls.Pointer) bool { return p.ID == f.down[i].id })
		if at < 0 || d.Pointers[at].Ended {
			lifted = append(lifted, f.down[i].id)
		}
		if at >= 0 {
			f.down[i].x, f.down[i].y = d.Pointers[at].X/u.Scale, d.Pointers[at].Y/u.Scale
		}
	}
	if x, y, spread := f.grip(); f.drawing {
		e.dragTo(x, y)
	} else if e.panning || f.pairedAt > 0 {
		if e.camera.pan(x-fromX, y-fromY); before > 0 && spread != before {
			e.camera.zoom(spread/before, x, y)
		}
		f.strayed += float32(math.Hypot(float64(x-fromX), float64(y-fromY))) + max(spread-before, before-spread)
	}
	f.down = slices.DeleteFunc(f.down, func(g finger) bool { return slices.Contains(lifted, g.id) })
	if len(f.down) == 0 {
		e.lift(u)
	}
}

func (e *Editor) readMouse(u *ui.UI) {
	f, d := &e.fingers, &u.In.Devices
	x, y := d.MouseX/u.Scale, d.MouseY/u.Scale
	over := e.layout.field.Contains(x, y)
	if d.Wheel != 0 && over {
		e.camera.zoom(float32(math.Pow(wheelZoom, float64(d.Wheel))), x, y)
	}
	if (u.In.MouseMoved || d.Wheel != 0) && !e.Stroking() {
		square := e.camera.squareAt(x, y)
		if f.hovering = over && square.In(e.Draft().Bounds()); f.hovering {
			e.cursor, e.keys.drawing = square, true
		}
	}
}

func (e *Editor) land(u *ui.UI, landed finger, touch bool) {
	f, square := &e.fingers, e.camera.squareAt(landed.x, landed.y)
	if e.strokeTicks >= keepTicks {
		return // a palm has brushed the screen
	}
	f.down, f.hovering, e.keys.drawing = append(f.down, landed), !touch, true
	e.dropStroke()
	switch {
	case len(f.down) > 1:
		// The first finger only seemed to be drawing.
		f.pairedAt, f.strayed = e.tick, 0
	case e.panning || !square.In(e.Draft().Bounds().Inset(-1)):
	case u.In.IsHeld("AltLeft", "AltRight"):
		e.Pick(square)
	default:
		e.cursor, f.drawing = square, true
		e.Begin(square)
	}
}

func (e *Editor) dragTo(x, y float32) {
	past := func(at, low, high float32) float32 {
		return min(max(low-at, 0), edgeSpeed) - min(max(at-high, 0), edgeSpeed)
	}
	view := e.camera.view
	e.camera.pan(past(x, view.X, view.Right()), past(y, view.Y, view.Bottom()))
	e.cursor = e.camera.squareAt(x, y)
	e.Drag(e.cursor)
}

func (e *Editor) lift(u *ui.UI) {
	f := &e.fingers
	if f.drawing {
		e.endStroke(u)
	} else if f.pairedAt > 0 && e.tick-f.pairedAt <= tapTicks && f.strayed <= tapUnits {
		e.travel(u, e.Undo)
	}
	f.drawing, f.pairedAt = false, 0
}
