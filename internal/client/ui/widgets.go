package ui

import (
	"gamebox/internal/canvas"
	"gamebox/internal/client/controls"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// Sizes, in units.
const (
	Gap       = 4
	IconWidth = 22

	rowHeight      = 26
	touchRowHeight = 32
	arrowWidth     = 16
)

// RowHeight is the height of a button: greater where there is room for fingers.
func (u *UI) RowHeight() float32 {
	if u.Area.H >= minLongSide {
		return touchRowHeight
	}
	return rowHeight
}

// Row takes the room for one widget from the top of a column.
func (u *UI) Row(column *canvas.Rect) canvas.Rect {
	r := column.CutTop(u.RowHeight())
	column.CutTop(Gap)
	return r
}

// Share takes the first of some equal parts from the left of a row.
func Share(row *canvas.Rect, parts int) canvas.Rect {
	r := row.CutLeft(canvas.Round((row.W - Gap*float32(parts-1)) / float32(parts)))
	row.CutLeft(Gap)
	return r
}

// Button is a button. With an icon and no room for its label, it shows the icon alone.
type Button struct {
	Label locale.Text
	Icon  string
	N     int  // tells buttons with one label apart
	Off   bool // it can be focused, but refuses
}

// Press draws a plain button, and reports whether it was chosen.
func (u *UI) Press(r canvas.Rect, icon string, label locale.Text) bool {
	return u.Button(r, Button{Label: label, Icon: icon})
}

// Button draws a button, and reports whether it was chosen.
func (u *UI) Button(r canvas.Rect, b Button) bool {
	id := ID{b.Label[locale.English], b.N}
	focused, chosen := u.Target(id, r)
	if u.pointer.down && u.pointer.on == id && !u.pointer.dragged {
		r = r.Shift(0, 1)
	}
	style := u.face(r, focused, b.Off)
	label, inside := u.T(b.Label), r.Inset(5, 0)
	width := u.C.Font.Width(label)
	switch {
	case b.Icon == "":
		u.Label(inside, label, Centered(style))
	case r.W < 2*r.H:
		u.Icon(b.Icon, r)
	case width+IconWidth > inside.W:
		u.Label(inside, label, Centered(style))
	default:
		u.Icon(b.Icon, inside.CutLeft(IconWidth))
		inside.CutRight(min(IconWidth, inside.W-width))
		u.Label(inside, label, Centered(style))
	}
	if chosen && b.Off {
		u.play("deny")
		return false
	}
	if chosen {
		u.play("select")
	}
	return chosen
}

// face draws the body of a button, and returns the style for text on it.
func (u *UI) face(r canvas.Rect, focused, off bool) canvas.Style {
	sprite, style := "button", Plain
	if off {
		sprite, style = "button-off", greyed
	} else if focused {
		sprite, style = "button-focus", onGold
	}
	u.C.Panel(u.Art.Sprite(sprite), r, 5, canvas.White)
	if off && focused {
		u.Ring(r)
	}
	return style
}

// Ring marks r as having the focus.
func (u *UI) Ring(r canvas.Rect) {
	color := canvas.Gold[2]
	u.C.Fill(canvas.Rect{X: r.X + 1, Y: r.Y, W: r.W - 2, H: 1}, color)
	u.C.Fill(canvas.Rect{X: r.X + 1, Y: r.Bottom() - 1, W: r.W - 2, H: 1}, color)
	u.C.Fill(canvas.Rect{X: r.X, Y: r.Y + 1, W: 1, H: r.H - 2}, color)
	u.C.Fill(canvas.Rect{X: r.Right() - 1, Y: r.Y + 1, W: 1, H: r.H - 2}, color)
}

// Well draws a sunken box.
func (u *UI) Well(r canvas.Rect) { u.C.Panel(u.Art.Sprite("well"), r, 4, canvas.White) }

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
	value = r.Inset(7, 0)
	if name != "" {
		width := max(u.C.Font.Width(name)+Gap, canvas.Round(value.W*0.36))
		u.Label(value.CutLeft(width), name, style)
	}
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

// Deck draws the touch controls, with a label for each button.
func (u *UI) Deck(deck *controls.Deck, labels []locale.Text) {
	for _, r := range [...]canvas.Rect{deck.Left, deck.Right} {
		u.C.Tile(u.Art.Sprite("touch-deck"), r, canvas.White)
	}
	frame := 0
	for i, direction := range [...]sim.Buttons{sim.Up, sim.Right, sim.Down, sim.Left} {
		if deck.Hands.Newest == direction {
			frame = i + 1
		}
	}
	u.Picture(u.Art.Frames("touch-cross")[frame], deck.Cross, canvas.White)
	for i, r := range deck.Buttons {
		pressed := 0
		if deck.Hands.Held.Has(sim.A << i) {
			pressed = 1
		}
		u.Picture(u.Art.Frames("touch-button")[pressed], r, canvas.White)
		u.Label(r.Shift(0, float32(2*pressed-2)), u.T(labels[i]), Centered(Plain))
	}
}
