package ui

import (
	"strings"
	"unicode/utf8"

	"gamebox/internal/canvas"
	"gamebox/internal/client/controls"
)

const (
	blinkTicks     = 32
	keyDelayTicks  = 24
	keyRepeatTicks = 2
	fieldPadding   = 6
)

// FieldID is a page's text field.
var FieldID = ID{Name: "Text"}

// Field is a box with a line of text. The window puts what is typed into it.
type Field struct {
	Line
	Preedit string // what an input method is still composing
	Masked  bool   // it holds a password
	Covered bool   // the platform shows the text itself, in a field of its own over Box

	// Where the text and the caret were last drawn, in device pixels. Box is empty while scrolled out of sight.
	Box, Caret canvas.Rect

	scroll    float32
	idleTicks int
	heldKey   controls.Key
	heldTicks int
}

var editingKeys = map[controls.Key]func(l *Line, shift bool){
	"ArrowLeft":  func(l *Line, shift bool) { l.step(-1, shift) },
	"ArrowRight": func(l *Line, shift bool) { l.step(1, shift) },
	"Home":       func(l *Line, shift bool) { l.moveTo(0, shift) },
	"End":        func(l *Line, shift bool) { l.moveTo(len(l.runes), shift) },
	"Backspace":  func(l *Line, _ bool) { l.Erase(-1) },
	"Delete":     func(l *Line, _ bool) { l.Erase(1) },
}

// Advance moves the caret and deletes as the keys ask. Call it once a tick.
func (f *Field) Advance(in *controls.Controls) {
	f.idleTicks++
	f.heldTicks++
	shift := in.IsHeld("ShiftLeft", "ShiftRight")
	for _, key := range in.Devices.Pressed {
		f.heldKey, f.heldTicks, f.idleTicks = key, 0, 0
		if edit := editingKeys[key]; edit != nil {
			edit(&f.Line, shift)
		}
	}
	if !in.IsHeld(f.heldKey) {
		f.heldKey = ""
	}
	if edit := editingKeys[f.heldKey]; edit != nil && f.heldTicks >= keyDelayTicks && f.heldTicks%keyRepeatTicks == 0 {
		edit(&f.Line, shift)
		f.idleTicks = 0
	}
}

// Field draws a field, scrolled sideways so that its caret shows.
func (u *UI) Field(r canvas.Rect, f *Field) {
	focused, _ := u.Target(FieldID, r)
	u.Well(r)
	if focused {
		u.Ring(r)
	}
	inside := r.Inset(fieldPadding, 2)
	if f.Box = u.inPixels(inside); r.MidY() < u.clip.Y || r.MidY() > u.clip.Bottom() {
		f.Box = canvas.Rect{}
	}
	if p := &u.pointer; p.on == FieldID && (p.began || p.down) && !f.Covered {
		f.moveTo(u.placeAt(f, p.x-inside.X+f.scroll), !p.began)
		f.idleTicks = 0
	}
	if !f.Covered {
		u.fieldText(inside, f)
	}
}

func (u *UI) fieldText(inside canvas.Rect, f *Field) {
	width := u.C.Font.Width
	before, middle, after := f.Parts()
	before, middle, after = f.shown(before), f.shown(middle), f.shown(after)
	caret := width(f.shown(string(f.runes[:f.caret])))
	if f.Preedit != "" {
		middle = f.shown(f.Preedit)
		caret = width(before + middle)
	}
	text := before + middle + after
	f.scroll = max(min(f.scroll, caret, width(text)+1-inside.W), caret+1-inside.W, 0)

	defer u.C.Restore(u.C.Save())
	u.C.Clip(inside.Intersect(u.clip))
	x, y := inside.X-canvas.Round(f.scroll), canvas.Round(inside.MidY()-canvas.LineHeight/2)
	marked := canvas.Rect{X: x + width(before), Y: y, W: width(middle), H: canvas.LineHeight}
	if f.Preedit != "" {
		u.C.Fill(marked.CutBottom(1), canvas.Gold[2])
	} else if middle != "" {
		u.C.Fill(marked, canvas.Gold[1].Alpha(0.45))
	}
	u.C.Text(text, x, y, Plain)
	bar := canvas.Rect{X: x + caret, Y: y, W: 1, H: canvas.LineHeight}
	if f.Caret = u.inPixels(bar); f.idleTicks/blinkTicks%2 == 0 {
		u.C.Fill(bar, canvas.Gold[2])
	}
}

func (f *Field) shown(text string) string {
	if f.Masked {
		return strings.Repeat("*", utf8.RuneCountInString(text))
	}
	return text
}

// placeAt is the gap between runes that is nearest to a distance from the start of the text.
func (u *UI) placeAt(f *Field, x float32) int {
	for i, r := range f.runes {
		width := u.C.Font.Width(f.shown(string(r)))
		if x < width/2 {
			return i
		}
		x -= width
	}
	return len(f.runes)
}

func (u *UI) inPixels(r canvas.Rect) canvas.Rect {
	return canvas.Rect{X: r.X * u.Scale, Y: r.Y * u.Scale, W: r.W * u.Scale, H: r.H * u.Scale}
}
