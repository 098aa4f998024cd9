package screens

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const deskHintTicks = 5 * sim.TicksPerSecond / 2

// deskHint is a passing line over a replay's buttons, most of which have room only for an icon.
type deskHint struct {
	text  string
	x     float32     // of its middle
	until int         // the frame
	about locale.Text // the button that it last explained
}

func (h *deskHint) say(a *App, text string, x float32) {
	h.text, h.x, h.until = text, x, a.tick+deskHintTicks
}

// explain names a button that has just got the focus, and its key.
func (h *deskHint) explain(a *App, k knob, button canvas.Rect) {
	if h.about == k.label {
		return
	}
	text, device := a.UI.T(k.label), a.controls.LastUsed
	if k.key != "" && (device == cabinet.Keyboard || device == cabinet.Mouse) {
		text += a.t(" · key ", " · 按键 ") + a.keyLabel(k.key)
	}
	// A finger has pressed it already.
	if h.about = k.label; device != cabinet.Touch {
		h.say(a, text, button.MidX())
	}
}

func (h *deskHint) showing(a *App) bool { return a.tick < h.until }

func (h *deskHint) show(a *App, field canvas.Rect) {
	if !h.showing(a) {
		return
	}
	u := a.UI
	plate := field.CutBottom(canvas.LineHeight + 2*ui.Gap)
	plate.W = u.C.Font.Width(h.text) + 4*ui.Gap
	plate.X = canvas.Round(max(min(h.x-plate.W/2, field.Right()-plate.W), 0))
	u.C.Panel(u.Art.Sprite("toast"), plate, 4, canvas.White)
	u.Label(plate, h.text, ui.Centered(ui.Plain))
}
