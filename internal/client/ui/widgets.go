package ui

import (
	"cmp"

	"gamebox/internal/canvas"
	"gamebox/internal/locale"
)

// Sizes, in units.
const (
	Gap       = 4
	IconWidth = 22

	rowHeight      = 26
	touchRowHeight = 32
	arrowWidth     = 16
)

// RowHeight is the height of a button: greater for fingers, or where there is room.
func (u *UI) RowHeight() float32 {
	if u.Area.H >= minLongSide || u.Fingers {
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

// Columns lays two parts of a column side by side, or in a tall window one under the other.
func (u *UI) Columns(column *canvas.Rect, leftWidth float32, left, right func(*canvas.Rect)) {
	if u.Tall() {
		left(column)
		right(column)
		return
	}
	second := *column
	first := second.CutLeft(leftWidth)
	second.CutLeft(2 * Gap)
	left(&first)
	right(&second)
	column.CutTop(max(first.Y, second.Y) - column.Y)
}

// Button is a button. With an icon and no room for its label, it shows the icon alone.
type Button struct {
	Label locale.Text
	Icon  string
	ID    string // if the label changes
	N     int    // tells buttons with one label apart
	Off   bool   // it can be focused, but refuses
}

// Press draws a plain button, and reports whether it was chosen.
func (u *UI) Press(r canvas.Rect, icon string, label locale.Text) bool {
	return u.Button(r, Button{Label: label, Icon: icon})
}

// Button draws a button, and reports whether it was chosen.
func (u *UI) Button(r canvas.Rect, b Button) bool {
	id := ID{cmp.Or(b.ID, b.Label[locale.English]), b.N}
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
	case r.W < 2*r.H || r.W < 3*r.H && width > inside.W:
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
