package screens

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/ui"
	"gamebox/internal/sim"
)

// placeRewindButton finds it room outside the field, for fingers in a local match that is not ranked.
func (m *matchScreen) placeRewindButton(a *App) {
	const size = cabinet.CornerSize + 4
	m.rewindButton = canvas.Rect{}
	if l, isLocal := m.feed.(*local); !isLocal || !m.touch || len(l.humans) == 0 || l.recorder.Header().Ticket != "" {
		return
	}
	area, deck := &m.frame.Area, m.deck.Right
	if area.H < a.UI.Area.H {
		deck.X, deck.W = 0, a.UI.Area.W
	}
	switch tall := a.UI.Area.H > a.UI.Area.W; {
	case deck.W == 0 && tall:
		strip := area.CutBottom(size)
		a.UI.C.Tile(a.UI.Art.Sprite("touch-deck"), strip, canvas.White)
		m.rewindButton = strip.CutLeft(size + 12)
	case deck.W == 0:
		strip := area.CutRight(size)
		a.UI.C.Tile(a.UI.Art.Sprite("touch-deck"), strip, canvas.White)
		m.rewindButton = strip.CutBottom(size + 12)
	case tall && m.deck.Cross.W > 0:
		m.rewindButton = canvas.Rect{X: deck.MidX() - size/2, Y: deck.Y, W: size, H: size}
	case tall:
		m.rewindButton = deck.CutLeft(size+12).Center(size, size)
	default:
		m.rewindButton = canvas.Rect{X: deck.X, Y: deck.Y, W: size, H: size}
	}
}

// offRewindButton notes the finger that is on the button, and returns the others.
func (m *matchScreen) offRewindButton(pointers []controls.Pointer, scale float32) []controls.Pointer {
	before := m.rewindFinger
	m.rewindFinger, m.otherFingers = nil, m.otherFingers[:0]
	for _, p := range pointers {
		stays := !p.Began && len(before) > 0 && p.ID == before[0].ID
		if stays || p.Began && m.rewindButton.Contains(p.X/scale, p.Y/scale) {
			m.rewindFinger = append(m.rewindFinger, p)
		} else {
			m.otherFingers = append(m.otherFingers, p)
		}
	}
	return m.otherFingers
}

func (l *local) overlay(a *App, area canvas.Rect) {
	u, r := a.UI, &l.rewind
	if l.tagText != "" && !r.turning {
		u.Tag(area, l.tagText, l.tagStyle)
	}
	if button := a.match.rewindButton; button.W > 0 {
		u.C.Panel(u.Art.Sprite("button-off"), button.Inset(2, 2), 5, canvas.White)
		u.Icon("reel-rewind", button)
	}
	switch {
	case r.turning:
		u.Tape(area, sim.Clock(l.recorder.Tick()), r.ticks, a.settings.calm)
	case r.waitTicks > 0 && r.counting && a.top() == a.match:
		// Low down, since the middle is what the player must see.
		u.Banner(area.CutBottom(3*canvas.LineHeight+2*ui.Gap), a.t("Get ready", "准备"), float32(r.waitTicks)/readyTicks)
	}
}
