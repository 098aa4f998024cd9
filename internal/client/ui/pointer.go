package ui

import "gamebox/internal/canvas"

// A finger that moves this many units is dragging, not tapping.
const dragUnits = 8

// pointer is the one finger, or the mouse, that works the widgets.
type pointer struct {
	id                 int
	x, y               float32
	startY, dragY      float32 // dragY is this tick's part
	down, began, ended bool
	dragged            bool
	on                 ID // the widget that it went down on
}

// ReadPointer follows the pointer. Call it once a tick, after the controls have been updated.
func (u *UI) ReadPointer() {
	p, d := &u.pointer, &u.In.Devices
	present := false
	for _, now := range d.Pointers {
		if now.Began {
			*p = pointer{id: now.ID, down: true, began: true, y: now.Y / u.Scale, startY: now.Y / u.Scale}
			break
		}
	}
	for _, now := range d.Pointers {
		if p.down && now.ID == p.id {
			x, y := now.X/u.Scale, now.Y/u.Scale
			p.x, p.y, p.dragY = x, y, y-p.y
			p.ended, present = now.Ended && !now.Cancelled, !now.Ended
		}
	}
	if p.down = present; !p.down && !p.ended && u.In.MouseMoved {
		p.x, p.y = d.MouseX/u.Scale, d.MouseY/u.Scale
	}
}

func (p *pointer) consume() { p.began, p.ended, p.dragY = false, false, 0 }

func (p *pointer) over(r canvas.Rect) bool { return r.Contains(p.x, p.y) }

func (p *pointer) clicked(r canvas.Rect) bool { return p.ended && !p.dragged && p.over(r) }

// drag is how far the pointer has just moved down, once it has gone far enough to be a drag.
func (p *pointer) drag() float32 {
	if p.down && max(p.y-p.startY, p.startY-p.y) > dragUnits {
		p.dragged = true
	}
	if !p.dragged {
		return 0
	}
	return p.dragY
}

// Tapped reports whether the pointer went down in r in this tick. It is for buttons
// over a match, which the keys must not focus.
func (u *UI) Tapped(r canvas.Rect) bool { return u.pointer.began && u.pointer.over(r) }
