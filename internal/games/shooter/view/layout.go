// Package view is what the views of the two shooters share: fitting a field into a frame, drawing bullets
// and their sparks, and turning a player's hands into steering.
//
// It knows neither game. Inside a field everything is in the field's pixels, and so is the art.
package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/shooter"
)

// A field whose pixels are all one size is worth this much of the largest that fits.
const crispShare = 0.85

// Room is the least that a HUD needs, in the frame's units, margins included.
type Room struct {
	Column      float32 // the width of one beside the field
	Top, Bottom float32 // the heights of the bars above and below it

	// FullTop, if set, is all that the upper bar can use. Height beyond it goes below the field, where a thumb drags.
	FullTop float32
}

// Arrangement is where a HUD goes.
type Arrangement uint8

// The arrangements.
const (
	Flanked Arrangement = iota // in Left and Right
	Beside                     // in Right alone
	Stacked                    // in Top and Bottom
)

// Layout is where a field and its HUD go, in the frame's units.
type Layout struct {
	Arrangement Arrangement
	Field       canvas.Rect
	Zoom        float32 // units to a pixel of the field: draw it after Enter(Field, Zoom)

	// All the room beside the field, or above and below it, less the client's corner. Those unused have no size.
	Left, Right, Top, Bottom canvas.Rect
}

// Fit makes a field of width by height pixels as large as the HUD's room allows. Scale is the canvas's.
func Fit(area canvas.Rect, scale, width, height float32, room Room) Layout {
	zoomIn := func(w, h float32) float32 {
		pixel := max(min(w/width, h/height)*scale, 1/width)
		// The nudge keeps an exact fit from rounding down.
		if crisp := effects.Floor(pixel + 0.001); crisp >= crispShare*pixel {
			pixel = crisp
		}
		return pixel / scale
	}
	var l Layout
	for arrangement, zoom := range [...]float32{
		Flanked: zoomIn(area.W-2*room.Column, area.H),
		Beside:  zoomIn(area.W-room.Column, area.H),
		Stacked: zoomIn(area.W, area.H-room.Top-room.Bottom),
	} {
		if zoom > l.Zoom {
			l.Arrangement, l.Zoom = Arrangement(arrangement), zoom
		}
	}
	w, h := width*l.Zoom, height*l.Zoom
	l.Field = canvas.Rect{X: area.MidX() - w/2, Y: area.MidY() - h/2, W: w, H: h}
	switch l.Arrangement {
	case Flanked:
		l.Left = area.CutLeft(effects.Floor(l.Field.X - area.X))
		l.Right = area.CutRight(l.Left.W)
		l.Right.CutTop(cabinet.CornerSize)
	case Beside:
		l.Field.X = area.X + effects.Floor(max(area.W-w-room.Column, 0)/4)
		l.Right = area.CutRight(effects.Floor(area.Right() - l.Field.Right()))
		l.Right.CutTop(cabinet.CornerSize)
	case Stacked:
		l.stack(area, room)
	}
	return l
}

func (l *Layout) stack(area canvas.Rect, room Room) {
	spare := area.H - l.Field.H - room.Top - room.Bottom
	share := spare / 2
	if room.FullTop > 0 {
		share = min(spare*2/3, room.FullTop+cabinet.CornerSize-room.Top)
	}
	l.Top = area.CutTop(effects.Floor(room.Top + share))
	l.Field.Y = area.Y
	l.Bottom = area.CutBottom(effects.Floor(area.H - l.Field.H))
	if l.Top.H >= room.Top+cabinet.CornerSize {
		l.Top.CutTop(cabinet.CornerSize)
	} else {
		l.Top.CutRight(cabinet.CornerSize)
	}
}

// At is a place in a state, in pixels of the field.
func At(x, y int32) effects.Point {
	return effects.Pt(float32(x)/shooter.Pixel, float32(y)/shooter.Pixel)
}
