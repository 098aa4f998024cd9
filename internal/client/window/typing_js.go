package window

import (
	"unicode/utf8"

	"gamebox/internal/canvas"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/ui"
)

// typist keeps a field in step with the real one that the page's field.js lays over it.
//
// Ebitengine's textinput does not serve here: it calls eval, which the page's policy forbids,
// and its field is hidden, so a finger could not paste into it.
type typist struct {
	field  *ui.Field
	box    canvas.Rect
	masked bool
	known  fieldParts // the field as the last tick left it
}

// typeInto runs once a tick, with a nil field when none is open.
func (t *typist) typeInto(field *ui.Field, _ *controls.Devices) {
	if field == nil {
		if t.field != nil {
			page.Get("gameboxField").Call("close")
		}
		*t = typist{}
		return
	}
	input, opening := page.Get("gameboxField"), field != t.field
	if opening || field.Masked != t.masked {
		t.masked = field.Masked
		input.Call("mask", t.masked)
	}
	if opening || field.Box != t.box {
		input.Call("place", field.Box.X, field.Box.Y, field.Box.W, field.Box.H)
	}
	stale := opening || partsOf(field) != t.known
	if !stale {
		state := input.Call("read")
		typed := fieldParts{state.Index(0).String(), state.Index(1).String(), state.Index(2).String()}
		// Whatever goes beyond the limit was just typed, and so lies before the caret.
		field.Set("", typed.before+typed.selected, typed.after)
		field.SelectBack(utf8.RuneCountInString(typed.selected))
		composing := state.Index(3).Bool()
		stale = partsOf(field) != typed && !composing
	}
	t.field, t.box, t.known, field.Covered = field, field.Box, partsOf(field), true
	if stale {
		input.Call("write", t.known.before, t.known.selected, t.known.after)
	}
}
