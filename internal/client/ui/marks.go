package ui

import (
	"strconv"

	"gamebox/internal/canvas"
)

// Tag draws a few words on a dark plate, in the top left corner of an area.
func (u *UI) Tag(area canvas.Rect, text string, style canvas.Style) {
	plate := canvas.Rect{X: area.X, Y: area.Y, W: u.C.Font.Width(text) + 2*Gap, H: canvas.LineHeight + 1}
	u.C.Fill(plate, canvas.Night[0].Alpha(0.7))
	u.Label(plate, text, Centered(style))
}

// Badge counts what is unread, if anything is, at the top right of a widget.
func (u *UI) Badge(on canvas.Rect, count int) {
	if count <= 0 {
		return
	}
	text := strconv.Itoa(min(count, 99))
	width := u.C.Font.Width(text) + 7
	plate := canvas.Rect{X: on.Right() - width - 1, Y: on.Y + 1, W: width, H: canvas.LineHeight - 1}
	u.C.Fill(plate.Inset(1, 0), canvas.Red[2])
	u.C.Fill(plate.Inset(0, 1), canvas.Red[2])
	u.Label(plate, text, Centered(Plain))
}

// Banner says what the player is waiting for, in the middle of an area. A share from 0 to 1 adds a bar.
func (u *UI) Banner(area canvas.Rect, text string, share float32) {
	const width, barHeight = 250, 6
	plate := area.Center(width, 3*canvas.LineHeight)
	u.C.Panel(u.Art.Sprite("toast"), plate, 4, canvas.White)
	plate = plate.Inset(12, 8)
	if share >= 0 {
		u.Bar(plate.CutBottom(barHeight), share)
	}
	u.Label(plate, text, Plain)
}

// Bar shows how far something has come, from 0 to 1.
func (u *UI) Bar(r canvas.Rect, share float32) {
	u.C.Fill(r, canvas.Night[0])
	u.C.Fill(r.CutLeft(r.W*share), canvas.Gold[2])
}
