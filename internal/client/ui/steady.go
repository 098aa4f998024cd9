package ui

import "gamebox/internal/canvas"

// A dialog's title and first row need this many units of height.
const minTypingHeight = 96

// Steady keeps a page its size when a phone's keyboard takes part of the window's height.
type Steady struct {
	scale, width float32 // the greatest scale that the window has had at this width
	pointer      pointer
}

// Note remembers the scale and the pointer. Call it after drawing the page.
func (s *Steady) Note(u *UI) {
	if width := canvas.Round(u.Area.W * u.Scale); width != s.width {
		s.scale, s.width = 0, width
	}
	s.scale, s.pointer = max(s.scale, u.Scale), u.pointer
	s.pointer.consume()
}

// Hold undoes the shrinking, and reads the pointer again at the scale it keeps. Call it once a tick, before drawing.
func (s *Steady) Hold(u *UI) {
	window := u.inPixels(u.Area)
	scale := min(s.scale, window.H/minTypingHeight)
	if canvas.Round(window.W) == s.width && scale > u.Scale {
		u.Scale, u.Area, u.pointer = scale, canvas.Rect{W: window.W / scale, H: window.H / scale}, s.pointer
		u.ReadPointer()
	}
}
