package ui

import (
	"gamebox/internal/canvas"
	"gamebox/internal/sim"
)

// Scrub is what the player does with a scrubber in one tick.
type Scrub struct {
	Held    bool    // by a finger or the mouse
	Share   float32 // where, from 0 to 1
	Step    int     // -1 or 1, by the keys
	Chosen  bool    // by the keys
	Focused bool
}

// Scrubber declares an area whose track, which its screen draws, can be dragged along or stepped through.
func (u *UI) Scrubber(id ID, reach, track canvas.Rect) (s Scrub) {
	s.Focused, s.Chosen = u.Target(id, reach)
	if p := &u.pointer; p.on == id && (p.down || p.ended) {
		s.Held, s.Chosen, s.Share = true, false, min(max((p.x-track.X)/track.W, 0), 1)
	}
	if move := u.In.Menu.Move; s.Focused && move.Has(sim.Left|sim.Right) {
		if u.In.Menu.Move, s.Step = 0, 1; move == sim.Left {
			s.Step = -1
		}
	}
	return s
}
