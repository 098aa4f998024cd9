//go:build !js

package window

import (
	"image"
	"log"

	"github.com/hajimehoshi/ebiten/v2/exp/textinput"

	"gamebox/internal/client/controls"
	"gamebox/internal/client/ui"
)

// typist fills a field from the keyboard and the system's input method.
type typist struct {
	composer textinput.Composer
	field    *ui.Field
	told     fieldParts // what the input method knows of the field
}

// typeInto runs once a tick, with a nil field when none is open. It removes the keys that the input method took.
func (t *typist) typeInto(field *ui.Field, d *controls.Devices) {
	if field != t.field {
		t.composer.Cancel()
		t.field = field
		t.composer = textinput.Composer{
			OnNewSession: t.describe, OnCommit: t.commit,
			OnComposition: func(c *textinput.Composition) { field.Preedit = c.Text() },
		}
	}
	if field == nil {
		return
	}
	// A click, as on the confirming button, keeps what was being composed.
	if field.Preedit != "" && len(d.Pointers) > 0 {
		t.composer.Confirm()
	}
	wasComposing := field.Preedit != ""
	// The composer calls a plain letter handled too, which would swallow an Enter in the same tick.
	if t.update(); wasComposing || field.Preedit != "" {
		d.Keys, d.Pressed = nil, nil
	}
	if field.Preedit == "" && partsOf(field) != t.told {
		t.composer.Cancel()
		t.update()
	}
}

func (t *typist) update() {
	if _, err := t.composer.Update(); err != nil {
		// The next tick starts afresh, which is better than ending a match.
		log.Printf("typing: %v", err)
	}
}

func (t *typist) describe() *textinput.SessionOptions {
	t.told = partsOf(t.field)
	caret, around := t.field.Caret, t.told
	if t.field.Masked {
		around = fieldParts{} // an input method may learn what it is told
	}
	return &textinput.SessionOptions{
		CaretBounds:     image.Rect(int(caret.X), int(caret.Y), int(caret.Right()), int(caret.Bottom())),
		TextBeforeCaret: around.before, TextAfterCaret: around.after,
	}
}

func (t *typist) commit(c *textinput.Commit) {
	// The accent menu of macOS replaces the letter before the caret.
	if left, right := c.IsSurroundingTextReplaced(); (left || right) && partsOf(t.field) == t.told && !t.field.Masked {
		before, after := c.SurroundingText()
		t.field.Set(before, c.Text(), after)
	} else {
		t.field.Insert(c.Text())
	}
}
