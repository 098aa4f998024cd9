package controls

import (
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/sim"
)

// Sizes on the touch deck, in units.
const (
	CrossSize  = 96
	ButtonSize = 56

	crossDeadZone = 7
	minField      = 280
	deckHeight    = 128 // at least; it grows into height that the field cannot use
	maxDeckHeight = 210
	wingWidth     = 104
	maxWingWidth  = 150
	stripWidth    = ButtonSize + 16
	hudRoom       = 124 // what a view wants beside or above a square field
)

// Deck is the touch controls: a cross and some buttons, below the field or either side of it.
// The parts that its kind lacks are empty.
type Deck struct {
	Field       canvas.Rect // what is left for the game
	Left, Right canvas.Rect // a finger that lands anywhere in these steers, or presses the nearest button
	Cross       canvas.Rect
	Buttons     []canvas.Rect // A first

	Hands    cabinet.Hands
	steering []int // the fingers that landed on the left
	pressing []int
}

// Arrange lays the deck out in an area.
func (d *Deck) Arrange(area canvas.Rect, kind cabinet.DeckKind, buttons int) {
	d.Field, d.Left, d.Right, d.Cross, d.Buttons = area, canvas.Rect{}, canvas.Rect{}, canvas.Rect{}, d.Buttons[:0]
	switch kind {
	case cabinet.CrossAndButtons:
		d.arrangeWithCross(area, buttons)
	case cabinet.ButtonsOnly:
		d.arrangeButtons(buttons)
	}
}

// arrangeButtons puts them in a row below the field, or a column at its right. A is nearest the right thumb.
func (d *Deck) arrangeButtons(buttons int) {
	cut := (*canvas.Rect).CutBottom
	if d.Field.H > d.Field.W {
		d.Right, cut = d.Field.CutBottom(stripWidth), (*canvas.Rect).CutRight
	} else {
		d.Right = d.Field.CutRight(stripWidth)
	}
	strip := d.Right
	for range buttons {
		d.Buttons = append(d.Buttons, cut(&strip, stripWidth).Center(ButtonSize, ButtonSize))
	}
}

func (d *Deck) arrangeWithCross(area canvas.Rect, buttons int) {
	if area.H > area.W {
		d.Right = area.CutBottom(canvas.Round(min(max(area.H-area.W-hudRoom-40, deckHeight), maxDeckHeight)))
		d.Left = d.Right.CutLeft(canvas.Round(area.W * 0.55))
	} else {
		spare := max(area.W-max(area.H, minField)-hudRoom, 0)
		width := canvas.Round(min(max(spare/2, wingWidth), maxWingWidth))
		d.Left, d.Right = area.CutLeft(width), area.CutRight(max(width-24, stripWidth))
	}
	d.Field = area
	d.Cross = underThumb(d.Left).Center(CrossSize, CrossSize)
	first := underThumb(d.Right).Center(ButtonSize, ButtonSize)
	for i := range buttons {
		// The others climb away from A: up a wing, or up and to the right on a deck.
		step := float32(i) - float32(buttons-1)/2
		d.Buttons = append(d.Buttons, first.Shift(step*(d.Right.W-ButtonSize)/3, -step*min(ButtonSize, d.Right.H/4)))
	}
}

// underThumb is the part of a tall wing that a thumb rests on.
func underThumb(r canvas.Rect) canvas.Rect { return r.CutBottom(min(r.H, maxDeckHeight)) }

// Update reads the fingers. Scale is the device pixels in a unit.
func (d *Deck) Update(pointers []Pointer, scale float32) {
	d.Hands = cabinet.Hands{}
	gone := func(id int) bool {
		return !slices.ContainsFunc(pointers, func(p Pointer) bool { return p.ID == id && !p.Began })
	}
	d.steering, d.pressing = slices.DeleteFunc(d.steering, gone), slices.DeleteFunc(d.pressing, gone)
	for _, p := range pointers {
		x, y := p.X/scale, p.Y/scale
		switch {
		case !p.Touch || !p.Began:
		case d.Left.Contains(x, y):
			d.steering = append(d.steering, p.ID)
		case d.Right.Contains(x, y):
			d.pressing = append(d.pressing, p.ID)
		}
		if slices.Contains(d.steering, p.ID) {
			held, stronger := tilt(x-d.Cross.MidX(), y-d.Cross.MidY(), crossDeadZone)
			d.Hands = Join(d.Hands, cabinet.Hands{Held: held, Newest: stronger})
		} else if slices.Contains(d.pressing, p.ID) {
			d.Hands.Held |= d.nearestButton(x, y)
		}
	}
}

// Holds reports whether a finger landed on the deck.
func (d *Deck) Holds(finger int) bool {
	return slices.Contains(d.steering, finger) || slices.Contains(d.pressing, finger)
}

func (d *Deck) nearestButton(x, y float32) (nearest sim.Buttons) {
	var least float32
	for i, r := range d.Buttons {
		dx, dy := x-r.MidX(), y-r.MidY()
		if distance := dx*dx + dy*dy; nearest == 0 || distance < least {
			nearest, least = sim.A<<i, distance
		}
	}
	return nearest
}
