// Package ui is a small set of widgets that a keyboard, a pad, a finger and a mouse can all work.
//
// A screen calls a widget every tick; the call draws it and reports what the player did with it.
// This package knows no screen and no game.
package ui

import (
	"embed"
	"math"

	"gamebox/internal/canvas"
	"gamebox/internal/client/controls"
	"gamebox/internal/locale"
)

//go:embed art/*.txt
var art embed.FS

// Every screen fits in an area of this many units, either way up.
const (
	minLongSide  = 560
	minShortSide = 280
)

// UI draws widgets on a canvas and feeds them input.
type UI struct {
	C        *canvas.Canvas
	Art      canvas.Sheet
	In       *controls.Controls
	Language locale.Language
	Fingers  bool // the device is mainly worked by touch

	Area  canvas.Rect // the whole window, in units
	Scale float32     // device pixels in a unit

	// Stale is set when what has been drawn is already out of date, and should be drawn again.
	Stale bool

	play    func(sound string)
	page    *Page
	clip    canvas.Rect // the part of the window in which widgets can be pointed at
	targets []target
	pointer pointer

	cutShort []string
}

// New returns a UI that calls play with the names of the shell's sounds.
func New(c *canvas.Canvas, in *controls.Controls, play func(sound string)) *UI {
	return &UI{C: c, Art: c.Atlas.Load(art), In: in, play: play}
}

// ScaleFor is the size of a unit in a window: whole device pixels where there is room, so that art stays even.
func ScaleFor(width, height int) float32 {
	fit := min(float64(max(width, height))/minLongSide, float64(min(width, height))/minShortSide)
	switch {
	case fit >= 2:
		fit = math.Floor(fit)
	case fit >= 1:
		fit = math.Floor(fit*2) / 2
	}
	return float32(fit)
}

// Resize sets the window's size in device pixels.
func (u *UI) Resize(width, height int) {
	u.Scale = ScaleFor(width, height)
	u.Area = canvas.Rect{W: float32(width) / u.Scale, H: float32(height) / u.Scale}
}

// Tall reports whether the window is too narrow for things to stand side by side.
func (u *UI) Tall() bool { return u.Area.W < minLongSide }

// Begin starts drawing, with page as the one that takes input.
func (u *UI) Begin(page *Page) {
	u.C.Begin(int(canvas.Round(u.Area.W*u.Scale)), int(canvas.Round(u.Area.H*u.Scale)))
	u.C.Zoom(u.Scale)
	if page != u.page {
		u.pointer.on = ID{}
		u.In.StopRepeating()
	}
	u.page, u.clip, u.targets, u.Stale = page, u.Area, u.targets[:0], false
	u.cutShort = u.cutShort[:0]
}

// End moves the focus, and uses up the tick's input.
func (u *UI) End() {
	u.navigate()
	u.In.Consume()
	u.pointer.consume()
}

// T is a phrase in the player's language.
func (u *UI) T(text locale.Text) string { return text.In(u.Language) }

// Sound plays one of the shell's sounds.
func (u *UI) Sound(name string) { u.play(name) }

// Back reports whether the player asked to leave the page.
func (u *UI) Back() bool {
	if !u.In.Menu.Back {
		return false
	}
	u.In.Consume()
	u.play("back")
	return true
}
