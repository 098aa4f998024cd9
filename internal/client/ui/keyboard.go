package ui

import (
	"gamebox/internal/canvas"
	"gamebox/internal/locale"
)

const (
	keyHeight = 20
	keyGap    = 2
)

// The keys in each layer that Shift steps through. A room's link needs only the first, and a password any.
var keyRows = [...][3]string{
	{"1234567890", "1234567890", "!@#$%^&*()"},
	{"qwertyuiop", "QWERTYUIOP", "`~=+[]{}\\|"},
	{"asdfghjkl-", "ASDFGHJKL_", `;'"<>`},
	{"zxcvbnm.:/", "ZXCVBNM,!?", ""},
}

// FirstKey is where the focus starts on a Keyboard.
var FirstKey = ID{Name: "q"}

// Keyboard is keys on the screen, for a player with only a pad.
type Keyboard struct{ layer int }

// Keyboard draws the keys at the top of a column, and types the chosen one into a line.
func (u *UI) Keyboard(column *canvas.Rect, k *Keyboard, line *Line) {
	var row canvas.Rect
	pitch := float32(int((column.W + keyGap) / 10))
	nextRow := func() { row = column.CutTop(keyHeight+keyGap).Center(10*pitch, keyHeight).Shift(keyGap/2, 0) }
	key := func(keys float32, label locale.Text) bool {
		r := row.CutLeft(keys * pitch)
		r.W -= keyGap
		return u.Press(r, "", label)
	}
	for _, keys := range keyRows {
		nextRow()
		for _, letter := range keys[k.layer] {
			if key(1, locale.Text{string(letter)}) {
				line.Insert(string(letter))
			}
		}
	}
	nextRow()
	if key(3, locale.T("Shift", "大小写")) {
		k.layer = Cycle(k.layer, 1, len(keyRows[0]))
	}
	if key(1, locale.Text{"#"}) {
		line.Insert("#")
	}
	if key(3, locale.T("Space", "空格")) {
		line.Insert(" ")
	}
	if key(3, locale.T("Delete", "删除")) {
		line.Erase(-1)
	}
	column.CutTop(Gap)
}
