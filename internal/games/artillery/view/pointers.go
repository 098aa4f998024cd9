package view

import (
	"math"
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/effects"
	"gamebox/internal/games/artillery"
	"gamebox/internal/sim"
)

const (
	// Where a pointer may land, besides on a button.
	onField   = buttonCount
	onChart   = buttonCount + 1
	onScenery = buttonCount + 2 // the field, out of turn: it drags the view, and never fires

	mostPointers = 10

	// A pointer nearer the muzzle than this, in units, gives no angle. One this little behind it aims straight up.
	deadZone, turnMargin = 6, 14
)

// grip is a pointer that is down, and what it landed on.
type grip struct {
	id int
	on button
	at point
}

// pointers follows the mouse and each finger, and returns the buttons that they hold.
func (v *view) pointers(s *artillery.State, now *cabinet.Hands, playing bool) (held sim.Buttons) {
	h := &v.hands
	if now.MouseMoved {
		mouse := effects.Pt(now.MouseX, now.MouseY)
		if h.hover = v.layout.under(mouse); h.hover == onField && playing && len(h.grips) == 0 {
			v.aimAt(s, mouse)
		}
	}
	h.grips = slices.DeleteFunc(h.grips, func(g grip) bool {
		return !slices.ContainsFunc(now.Pointers, func(p cabinet.Pointer) bool { return p.ID == g.id && !p.Began })
	})
	clear(h.pressed[:leftButton])
	for _, p := range now.Pointers {
		at := effects.Pt(p.X, p.Y)
		if p.Began && len(h.grips) < mostPointers {
			on := v.layout.under(at)
			if on == onField && (!h.own[s.Turn] || s.Phase > artillery.Aiming) {
				on = onScenery
			}
			h.grips = append(h.grips, grip{p.ID, on, at})
		}
		i := slices.IndexFunc(h.grips, func(g grip) bool { return g.id == p.ID })
		if i < 0 {
			continue
		}
		switch g := h.grips[i]; {
		case g.on == noButton:
		case g.on == onChart:
			v.camera.look(s, chartLens(s.Map, v.layout.chart).toMap(at))
		case g.on == onField && playing:
			if p.Began || at != g.at {
				v.aimAt(s, at)
			}
			if !p.Touch {
				held |= sim.A
			}
		case g.on == onScenery && at != g.at:
			from := v.camera.at
			if v.camera.looking {
				from = v.camera.lookAt
			}
			v.camera.look(s, from.Plus(g.at.Minus(at).Times(1/v.lens.zoom)))
		case g.on <= lookButton:
			if h.pressed[g.on] = true; p.Began {
				v.use(g.on)
			}
		case g.on < buttonCount:
			held |= buttonHolds[g.on]
		}
		h.grips[i].at = at
	}
	return held
}

// under is what lies at a place on the screen. The gaps between buttons count, since fingers are wide.
func (l *layout) under(at point) button {
	for b, r := range l.buttons {
		if r.Inset(-gap/2.0, -gap/2.0).Contains(at.X, at.Y) && r.W > 0 {
			return button(b)
		}
	}
	switch {
	case l.chart.Contains(at.X, at.Y):
		return onChart
	case l.field.Contains(at.X, at.Y):
		return onField
	}
	return noButton
}

// aimAt points the cannon at a place on the screen, and turns the fighter if that is well behind it.
func (v *view) aimAt(s *artillery.State, at point) {
	h, f := &v.hands, s.Active()
	way, facing := at.Minus(v.lens.toScreen(pointAt(f.Muzzle()))), int16(f.Facing)
	if way.Length() < deadZone {
		return
	}
	if h.turnAxis != 0 {
		facing = h.turnAxis
	}
	if way.X*float32(facing) < -turnMargin && !s.Charging() {
		facing = -facing
	}
	angle := math.Atan2(float64(-way.Y), float64(max(way.X*float32(facing), 0))) * 180 / math.Pi
	h.aimAxis, h.turnAxis = artillery.AimAxis(int(math.Round(angle))), facing
}
