package screens

import (
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
)

const (
	wipeTicks  = 14
	slatHeight = 20

	toastFadeTicks    = 12
	toastBaseTicks    = 110
	toastTicksPerByte = 3
	maxToasts         = 6
)

// toast is a passing message. They show one at a time.
type toast struct {
	text  string
	ticks int // left
}

func (a *App) toast(text string) {
	if len(a.toasts) < maxToasts && !slices.ContainsFunc(a.toasts, func(t toast) bool { return t.text == text }) {
		a.toasts = append(a.toasts, toast{text, toastBaseTicks + toastTicksPerByte*len(text)})
	}
}

// hurryToast fades the toast that is showing, so that it does not cover the start of a match.
func (a *App) hurryToast() {
	if len(a.toasts) > 0 {
		a.toasts[0].ticks = min(a.toasts[0].ticks, toastBaseTicks)
	}
}

// wipe opens the next scene like a blind. It holds up nothing, and any press ends it.
func (a *App) wipe() { a.wipeTicks = wipeTicks }

func (a *App) ageOverlays() {
	a.wipeTicks = max(a.wipeTicks-1, 0)
	if len(a.toasts) > 0 {
		// The more that wait, the sooner each makes way.
		if a.toasts[0].ticks -= len(a.toasts); a.toasts[0].ticks <= 0 {
			a.toasts = a.toasts[1:]
		}
	}
}

func (a *App) drawOverlays() {
	if a.wipeTicks > 0 {
		closed := float32(a.wipeTicks) / wipeTicks
		for area := a.UI.Area; area.H > 0; {
			slat := area.CutTop(slatHeight)
			slat.H *= closed * closed
			a.Canvas.Fill(slat, canvas.Night[0])
		}
	}
	if len(a.toasts) > 0 {
		var top float32
		if m, playing := a.top().(*matchScreen); playing {
			if view, heavy := m.view.(cabinet.TopHeavy); heavy {
				top = view.HUDBottom()
			}
		}
		a.UI.Toast(a.toasts[0].text, top, min(float32(a.toasts[0].ticks)/toastFadeTicks, 1))
	}
}
