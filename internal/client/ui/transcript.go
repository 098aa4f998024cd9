package ui

import (
	"slices"
	"strings"

	"gamebox/internal/canvas"
	"gamebox/internal/sim"
)

// TranscriptID is a page's transcript.
var TranscriptID = ID{Name: "Transcript"}

// Remark is one thing said. Lead, which says when and by whom, has a style of its own that no text can take.
type Remark struct {
	Lead, Text string
	LeadStyle  canvas.Style
}

// Transcript is a box of remarks with the latest at the bottom. It remembers how far back it is scrolled.
type Transcript struct {
	back  float32 // units
	atTop bool
}

// ScrolledBack reports whether the player is reading earlier remarks.
func (t *Transcript) ScrolledBack() bool { return t.back > 0 }

// Latest scrolls to the end.
func (t *Transcript) Latest() { t.back = 0 }

// Transcript draws count remarks, asking only for those that it must measure.
func (u *UI) Transcript(r canvas.Rect, t *Transcript, count int, remark func(i int) Remark) {
	const indent = 12 // so that a long line cannot wrap into what looks like somebody else's
	focused, _ := u.Target(TranscriptID, r)
	if u.Well(r); focused && !u.In.Typing && u.pointer.on != TranscriptID {
		u.Ring(r)
	}
	u.scrollBack(t, focused)
	inside := r.Inset(6, Gap)
	defer u.C.Restore(u.C.Save())
	u.C.Clip(r.Inset(2, 2))
	y, next := inside.Bottom()+canvas.Round(t.back), count-1
	for ; next >= 0 && y >= inside.Y; next-- {
		said := remark(next)
		lead := u.C.Font.Width(said.Lead) + Gap
		first := ""
		if lines := u.C.Font.Wrap(said.Text, inside.W-lead); len(lines) > 0 && lead < inside.W*0.7 {
			first = lines[0]
		}
		if rest := strings.TrimSpace(strings.TrimPrefix(said.Text, first)); rest != "" {
			for _, line := range slices.Backward(u.C.Font.Wrap(rest, inside.W-indent)) {
				y -= canvas.LineHeight
				u.C.Text(line, inside.X+indent, y, Plain)
			}
		}
		y -= canvas.LineHeight
		u.C.Text(said.Lead, inside.X, y, said.LeadStyle)
		u.C.Text(first, inside.X+lead, y, Plain)
		y--
	}
	if t.atTop = next < 0 && y >= inside.Y-1; t.atTop && t.back > 0 && y > inside.Y {
		t.back, u.Stale = max(t.back-(y-inside.Y), 0), true
	}
	if t.back > 0 {
		u.C.Fill(canvas.Rect{X: inside.X, Y: r.Bottom() - 3, W: inside.W, H: 1}, canvas.Gold[1])
	}
}

// scrollBack follows the wheel, a drag and the keys. At either end the keys move the focus as usual.
func (u *UI) scrollBack(t *Transcript, focused bool) {
	t.back += u.In.Devices.Wheel * wheelUnits
	if u.pointer.on == TranscriptID {
		t.back += u.pointer.drag()
	}
	switch move := &u.In.Menu.Move; {
	case focused && *move == sim.Up && !t.atTop:
		t.back, *move = t.back+wheelUnits, 0
	case focused && *move == sim.Down && t.back > 0:
		t.back, *move = t.back-wheelUnits, 0
	}
	t.back = max(t.back, 0)
}
