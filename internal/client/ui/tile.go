package ui

import (
	"strconv"

	"gamebox/internal/canvas"
	"gamebox/internal/locale"
)

// Tile is a button with its icon over its label. A large icon stands out of the top.
type Tile struct {
	Icon  string
	Label locale.Text
	Grand bool // painted to stand out from plain buttons
}

// Tile draws a tile, and reports whether it was chosen.
func (u *UI) Tile(r canvas.Rect, t Tile) bool {
	const labelLift, hop = 3, 2
	style, focused, chosen := u.tileFace(r, t)
	r.CutBottom(labelLift)
	u.Label(r.CutBottom(canvas.LineHeight), u.T(t.Label), Centered(style))
	icon := u.Art.Sprite(t.Icon)
	if focused {
		r = r.Shift(0, -hop)
	}
	u.C.Sprite(icon, canvas.Round(r.MidX()-icon.W/2), r.Bottom()+1-icon.H)
	return chosen
}

// Sign draws a wide tile, with its icon at the left and a second line, and reports whether it was chosen.
func (u *UI) Sign(r canvas.Rect, t Tile, detail string) bool {
	style, _, chosen := u.tileFace(r, t)
	inside := r.Center(r.W-2*Gap, 2*canvas.LineHeight-2).Shift(0, -1)
	u.Icon(t.Icon, inside.CutLeft(IconWidth+Gap))
	u.Label(inside.CutTop(inside.H/2), u.T(t.Label), Centered(style))
	style.Color = style.Color.Alpha(0.8)
	u.Label(inside, u.C.Font.Fit(detail, inside.W), Centered(style))
	return chosen
}

func (u *UI) tileFace(r canvas.Rect, t Tile) (style canvas.Style, focused, chosen bool) {
	if focused, chosen = u.Target(ID{Name: t.Label[locale.English]}, r); chosen {
		u.play("select")
	}
	if t.Grand && !focused {
		u.C.Panel(u.Art.Sprite("button-grand"), r, 5, canvas.White)
		return Plain, focused, chosen
	}
	return u.face(r, focused, false), focused, chosen
}

// Streak marks a run of days, if there is one, with a flame at the top right of a tile.
func (u *UI) Streak(on canvas.Rect, days int) {
	if days <= 0 {
		return
	}
	text, flame := strconv.Itoa(min(days, 999)), u.Art.Sprite("streak")
	width := flame.W + u.C.Font.Width(text) + 4
	plate := canvas.Rect{X: canvas.Round(on.MidX()) + 7, Y: on.Y, W: width, H: canvas.LineHeight}
	plate.Y -= plate.H - 1
	u.C.Fill(plate.Inset(1, 0), canvas.Red[0])
	u.C.Fill(plate.Inset(0, 1), canvas.Red[0])
	u.Icon("streak", plate.CutLeft(flame.W+1))
	u.Label(plate, text, Bright)
}

// Tally marks how many of a few things are done, if any is, at the top left of a tile.
func (u *UI) Tally(on canvas.Rect, done, of int) {
	if done <= 0 {
		return
	}
	text := strconv.Itoa(done) + "/" + strconv.Itoa(of)
	width := u.C.Font.Width(text) + 5
	plate := canvas.Rect{
		X: canvas.Round(on.MidX()) - 7 - width, Y: on.Y + 1 - canvas.LineHeight, W: width, H: canvas.LineHeight,
	}
	u.C.Fill(plate.Inset(1, 0), canvas.Green[0])
	u.C.Fill(plate.Inset(0, 1), canvas.Green[0])
	u.Label(plate, text, Centered(Good))
}
