package screens

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

const (
	askWidth     = 400
	maxTextRunes = 300

	// In a window lower than this, as beside a phone's keyboard, the field and the buttons share a row.
	lowWindow      = 170
	lowAskWidth    = 560
	lowButtonWidth = 76
)

var okLabel = locale.T("OK", "好的")

// question is a request for one line of text.
type question struct {
	title, hint string
	text        string      // selected at first, so that typing replaces it
	maxRunes    int         // maxTextRunes if zero
	confirm     locale.Text // "OK" if zero
	secret      bool        // it is masked, and not trimmed
	takesCodes  bool        // a paste too long to show is answered at once

	// answer gets the trimmed text once the dialog has closed. A problem opens it again.
	answer func(text string) (problem string)
}

// asking is the dialog that puts a question.
type asking struct {
	base
	question
	field    ui.Field
	keyboard ui.Keyboard
	steady   ui.Steady
	problem  string
	byPad    bool
}

func (a *App) ask(q question) { a.push(newAsking(a, q)) }

func newAsking(a *App, q question) *asking {
	s := &asking{question: q}
	s.field.MaxRunes = cmp.Or(q.maxRunes, maxTextRunes)
	s.field.Insert(q.text)
	s.field.SelectAll()
	s.field.Masked = q.secret
	s.steady.Note(a.UI)
	return s
}

// Field is the field that the player is typing in, or nil.
func (a *App) Field() *ui.Field {
	switch s := a.top().(type) {
	case *asking:
		return &s.field
	case writer:
		return s.field()
	}
	return nil
}

func (s *asking) name(*App) string { return s.title }

func (s *asking) advance(a *App) {
	s.steady.Hold(a.UI)
	s.field.Advance(&a.controls)
	a.clipboardKeys(s)
	if s.takesCodes && len(s.field.Text()) > utf8.UTFMax*maxTextRunes {
		s.submit(a)
		s.field.Set("", "", "")
	}
}

func (s *asking) show(a *App) {
	u, in := a.UI, &a.controls
	if byPad := in.LastUsed == cabinet.Gamepad; byPad != s.byPad {
		if s.byPad, s.Focus = byPad, ui.FieldID; byPad {
			// The press that brings the keys up must not type one.
			s.Focus, in.Menu.Confirm, in.Menu.Move = ui.FirstKey, false, 0
		}
	}
	confirmed := in.WasPressed("Enter") || in.WasPressed("NumpadEnter") || s.byPad && in.Menu.Pause
	if confirmed {
		in.Consume()
		u.Sound("select")
	}
	dialog := ui.Dialog{Title: s.title, Width: askWidth}
	if u.Area.H < lowWindow {
		dialog.Width, dialog.Title = lowAskWidth, cmp.Or(s.problem, s.title)
	}
	back := u.Dialog(dialog, func(column *canvas.Rect) { confirmed = s.rows(a, column) || confirmed })
	s.steady.Note(u)
	if back {
		a.pop()
	} else if confirmed {
		s.submit(a)
	}
	in.Typing = a.Field() != nil
}

// rows begins with the field, which must show however low the window is.
func (s *asking) rows(a *App, column *canvas.Rect) (confirmed bool) {
	u := a.UI
	var buttons canvas.Rect
	row := u.Row(column)
	if u.Area.H < lowWindow && !u.Tall() {
		buttons = row.CutRight(2 * lowButtonWidth)
		row.CutRight(ui.Gap)
	}
	if s.secret {
		s.revealer(u, &row)
	}
	u.Field(row, &s.field)
	if s.problem != "" {
		u.Paragraph(column, s.problem, ui.Warning)
	} else if s.hint != "" {
		u.Paragraph(column, s.hint, ui.Quiet)
	}
	if s.byPad {
		u.Keyboard(column, &s.keyboard, &s.field.Line)
	}
	if buttons.W == 0 {
		buttons = u.Row(column)
	}
	if u.Press(ui.Share(&buttons, 2), "", locale.T("Paste", "粘贴")) {
		a.paste(s)
	}
	return u.Press(buttons, "", cmp.Or(s.confirm, okLabel))
}

// revealer takes the right of the field's row for the button that shows a password.
func (s *asking) revealer(u *ui.UI, row *canvas.Rect) {
	const width = 46
	s.Focus = cmp.Or(s.Focus, ui.FieldID)
	button := ui.Button{ID: "Show", Label: locale.T("Hide", "隐藏")}
	if s.field.Masked {
		button.Label = locale.T("Show", "显示")
	}
	if u.Button(row.CutRight(width), button) {
		s.field.Masked, s.Focus = !s.field.Masked, ui.FieldID
	}
	row.CutRight(ui.Gap)
}

func (s *asking) typed() string {
	if s.secret {
		return s.field.Text()
	}
	return strings.TrimSpace(s.field.Text())
}

func (s *asking) submit(a *App) {
	a.pop()
	if s.problem = s.answer(s.typed()); s.problem != "" {
		a.UI.Sound("deny")
		a.push(s)
		a.UI.Stale = true
	}
}
