package ui

import (
	"gamebox/internal/canvas"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// setting draws a row with a name at its left. It returns the room for the value, and the step
// that the player asked for: -1 or 1 by the keys, or 1 by choosing the row.
func (u *UI) setting(r canvas.Rect, id ID, name string) (value canvas.Rect, step int, pointed bool) {
	focused, chosen := u.Target(id, r)
	u.C.Panel(u.Art.Sprite("button-off"), r, 5, canvas.White)
	style := Quiet
	if focused {
		u.Ring(r)
		style = Bright
	}
	value = u.rowName(r, name, style)
	if move := u.In.Menu.Move; focused && move.Has(sim.Left|sim.Right) {
		u.In.Menu.Move, u.Stale = 0, true
		if move == sim.Left {
			return value, -1, false
		}
		return value, 1, false
	}
	if chosen {
		step = 1
	}
	return value, step, chosen && u.pointer.ended
}

// Stepper draws a row whose value is one of a series. It returns -1 or 1 when the player steps through them.
func (u *UI) Stepper(r canvas.Rect, name locale.Text, value string) int {
	return u.NthStepper(r, ID{Name: name[locale.English]}, u.T(name), value)
}

// NthStepper is Stepper for one of several rows, or for a row with no name.
func (u *UI) NthStepper(r canvas.Rect, id ID, name, value string) int {
	room, step, pointed := u.setting(r, id, name)
	if pointed && u.pointer.x < room.X+2*arrowWidth && u.pointer.x > room.X-arrowWidth {
		step = -1
	}
	u.Icon("arrow-left", room.CutLeft(arrowWidth/2))
	u.Icon("arrow-right", room.CutRight(arrowWidth/2))
	u.Label(room.Inset(1, 0), value, Centered(Plain))
	if step != 0 {
		u.play("move")
	}
	return step
}

// Pick is a Stepper through count values, which returns the new index. With only one it is a Fact.
func (u *UI) Pick(r canvas.Rect, name locale.Text, value string, index, count int) int {
	if count <= 1 {
		u.Fact(r, u.T(name), value)
		return index
	}
	return Cycle(index, u.Stepper(r, name, value), count)
}

// Fact draws a row whose value the player cannot change.
func (u *UI) Fact(r canvas.Rect, name, value string) {
	u.C.Panel(u.Art.Sprite("button-off"), r, 5, canvas.White)
	u.Label(u.rowName(r, name, Quiet), value, Centered(Plain))
}

// Entry draws an empty row that can be chosen, and returns the room inside it.
func (u *UI) Entry(r canvas.Rect, id ID) (inside canvas.Rect, chosen bool) {
	focused, chosen := u.Target(id, r)
	if u.Well(r); focused {
		u.Ring(r)
	}
	if chosen {
		u.play("select")
	}
	return r.Inset(7, 0), chosen
}

// rowName draws a row's name, and returns the room for its value.
func (u *UI) rowName(r canvas.Rect, name string, style canvas.Style) canvas.Rect {
	value := r.Inset(7, 0)
	if name != "" {
		u.Label(value.CutLeft(max(u.C.Font.Width(name)+Gap, canvas.Round(value.W*0.36))), name, style)
	}
	return value
}

// Cycle steps an index round a series of count values.
func Cycle(index, step, count int) int { return (index + step + count) % count }

// Switch draws a row that is on or off, and reports whether the player flipped it.
func (u *UI) Switch(r canvas.Rect, name locale.Text, on bool) bool {
	room, step, _ := u.setting(r, ID{Name: name[locale.English]}, u.T(name))
	sprite := "switch-off"
	if on {
		sprite = "switch-on"
	}
	u.Icon(sprite, room.CutRight(24))
	if step != 0 {
		u.play("select")
	}
	return step != 0
}

// Slider draws a row of notches, and returns its value from 0 to top.
func (u *UI) Slider(r canvas.Rect, name locale.Text, value, top int) int {
	room, step, pointed := u.setting(r, ID{Name: name[locale.English]}, u.T(name))
	pitch := float32(int(room.W / float32(top+1)))
	room = room.CutRight(pitch * float32(top))
	next := value + step
	if pointed {
		next = int((u.pointer.x - room.X + pitch) / pitch)
	}
	next = min(max(next, 0), top)
	for i := range top {
		sprite := "notch-off"
		if i < next {
			sprite = "notch-on"
		}
		u.C.Panel(u.Art.Sprite(sprite), room.CutLeft(pitch).Center(pitch-2, 12), 2, canvas.White)
	}
	if step != 0 {
		u.play("move")
	}
	return next
}
