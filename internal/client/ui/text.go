package ui

import "gamebox/internal/canvas"

// The styles of text.
var (
	Plain   = canvas.Style{Color: canvas.White, Shadow: canvas.Night[0]}
	Quiet   = canvas.Style{Color: canvas.Steel[2], Shadow: canvas.Night[0]}
	Bright  = canvas.Style{Color: canvas.Gold[2], Shadow: canvas.Night[0]}
	Good    = canvas.Style{Color: canvas.Green[3], Shadow: canvas.Night[0]}
	Named   = canvas.Style{Color: canvas.Blue[3], Shadow: canvas.Night[0]}
	Warning = canvas.Style{Color: canvas.Red[4], Shadow: canvas.Night[0]}
	Heading = canvas.Style{Color: canvas.Gold[2], Shadow: canvas.Clay[0], Align: canvas.Middle, Zoom: 2}

	onGold = canvas.Style{Color: canvas.Clay[0]}
	greyed = canvas.Style{Color: canvas.Steel[1]}
)

// Centered is a style with its text in the middle.
func Centered(style canvas.Style) canvas.Style {
	style.Align = canvas.Middle
	return style
}

// RightAligned is a style with its text at the right.
func RightAligned(style canvas.Style) canvas.Style {
	style.Align = canvas.Right
	return style
}

// Label draws one line in r, halfway down, cut short if it is too wide.
func (u *UI) Label(r canvas.Rect, text string, style canvas.Style) {
	if style.Zoom > 1 && u.C.Font.Width(text)*style.Zoom > r.W {
		style.Zoom = 1
	}
	zoom := max(style.Zoom, 1)
	x := r.X + r.W*float32(style.Align)/2
	fitted := u.C.Font.Fit(text, r.W/zoom)
	if fitted != text {
		u.cutShort = append(u.cutShort, text)
	}
	u.C.Text(fitted, canvas.Round(x), canvas.Round(r.MidY()-canvas.LineHeight*zoom/2), style)
}

// CutShort lists the labels of the last frame that did not fit.
func (u *UI) CutShort() []string { return u.cutShort }

// Paragraph draws wrapped text at the top of a column, and takes its room from the column.
func (u *UI) Paragraph(column *canvas.Rect, text string, style canvas.Style) {
	for _, line := range u.C.Font.Wrap(text, column.W) {
		u.Label(column.CutTop(canvas.LineHeight), line, style)
	}
	column.CutTop(Gap)
}

// Icon draws a sprite of the UI's own in the middle of r.
func (u *UI) Icon(name string, r canvas.Rect) {
	u.Picture(u.Art.Sprite(name), r, canvas.White)
}

// Picture draws any sprite in the middle of r.
func (u *UI) Picture(s canvas.Sprite, r canvas.Rect, tint canvas.Color) {
	at := r.Center(s.W, s.H)
	u.C.Tinted(s, at.X, at.Y, tint)
}

// KeycapWidth is how wide Keycap draws a label.
func (u *UI) KeycapWidth(label string) float32 { return max(u.C.Font.Width(label)+10, 18) }

// Keycap draws a key at the left of a row, and takes its room from the row.
func (u *UI) Keycap(row *canvas.Rect, label string) {
	width := u.KeycapWidth(label)
	r := row.CutLeft(width).Center(width, 20)
	row.CutLeft(1)
	u.C.Panel(u.Art.Sprite("keycap"), r, 4, canvas.White)
	u.Label(r.Shift(0, -1), label, canvas.Style{Color: canvas.Night[2], Align: canvas.Middle})
}
