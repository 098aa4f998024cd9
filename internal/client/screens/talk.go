package screens

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

const (
	talkWidth = 520
	keptLines = 300

	// With less height than this, as beside a phone's keyboard, the heading's row makes way.
	minTalkHeight = 150
)

var (
	sendLabel = locale.T("Send", "发送")
	writeID   = ui.ID{Name: "Write"}
)

// talk is what the lobby chat and a conversation share: the lines, and a field to add to them.
type talk struct {
	base
	lines      []api.Line
	transcript ui.Transcript
	newest     int64 // the last line in the transcript, which takes no more while it is scrolled back
	loaded     bool
	trouble    *api.Error // of the last fetch
	fetches    int
	fetchAt    int // the tick at which to try again, or 0

	draft   *asking // not a screen here: only its field, and any problem with what was sent
	writing bool    // the field has the keys
	sending int
}

// writer is a screen with a field of its own.
type writer interface{ field() *ui.Field }

func newTalk(a *App) talk {
	a.hurryLive()
	used := a.controls.LastUsed
	return talk{
		base: base{ui.Page{Focus: writeID}}, draft: newAsking(a, question{maxRunes: api.MaxMessageRunes}),
		writing: used == cabinet.Keyboard || used == cabinet.Mouse,
	}
}

func (t *talk) field() *ui.Field {
	if t.writing {
		return &t.draft.field
	}
	return nil
}

func (t *talk) add(line api.Line) {
	at := len(t.lines)
	for at > 0 && t.lines[at-1].ID > line.ID {
		at--
	}
	if at == 0 || t.lines[at-1].ID != line.ID {
		t.lines = slices.Insert(t.lines, at, line)
		t.lines = t.lines[max(len(t.lines)-keptLines, 0):]
	}
}

// load replaces the lines with the server's, and keeps any that come meanwhile.
func (t *talk) load(a *App, route *api.Route, request any) {
	t.fetches++
	fetch, before, history := t.fetches, slices.Clone(t.lines), &api.Lines{}
	t.fetchAt = 0
	a.send(route, request, history, func(failure *api.Error) {
		if fetch != t.fetches {
			return
		}
		if t.trouble = failure; failure != nil {
			t.fetchAt = a.tick + fetchAgainTicks
			return
		}
		now := t.lines
		t.lines, t.loaded = history.Lines, true
		for _, line := range now {
			if !slices.Contains(before, line) {
				t.add(line)
			}
		}
	})
}

// post sends a line. One that is refused goes back in the field.
func (t *talk) post(a *App, route *api.Route, request any, text string, refused func(*api.Error)) {
	var line api.Line
	t.sending++
	a.send(route, request, &line, func(failure *api.Error) {
		if t.sending--; failure == nil {
			t.add(line)
			return
		}
		t.restore(text)
		t.draft.problem = failure.In(a.UI.Language)
		a.UI.Sound("deny")
		refused(failure)
	})
}

func (t *talk) restore(text string) { t.draft.field.Set(text, t.draft.field.Text(), "") }

// edit reports whether it is time to fetch the lines again.
func (t *talk) edit(a *App) bool {
	t.draft.steady.Hold(a.UI)
	if t.writing = t.writing && a.controls.LastUsed != cabinet.Gamepad; t.writing {
		t.draft.field.Advance(&a.controls)
		a.clipboardKeys(t.draft)
	}
	return t.fetchAt != 0 && a.tick >= t.fetchAt
}

// frame draws the screen around its heading's row, and reports whether the player asked to go back.
func (t *talk) frame(a *App, title string, lines []api.Line, heading func(canvas.Rect), say func(string)) bool {
	u, in := a.UI, &a.controls
	send := t.writing && (in.WasPressed("Enter") || in.WasPressed("NumpadEnter"))
	if send {
		in.Consume()
	} else if t.writing && u.Back() {
		t.writing, t.Focus, u.Stale = false, writeID, true
	}
	submit := func() {
		if text := strings.TrimSpace(t.draft.field.Text()); text != "" {
			t.draft.field.Set("", "", "")
			t.draft.problem = ""
			t.transcript.Latest()
			say(text)
		}
	}
	back := u.Dialog(ui.Dialog{Title: title, Width: talkWidth}, func(column *canvas.Rect) {
		room := column.CutTop(u.DialogRoom())
		bottom := room.CutBottom(u.RowHeight() + ui.Gap)
		if room.H >= minTalkHeight {
			heading(personRow(&room))
		}
		t.said(a, room, lines)
		send = t.compose(a, bottom.CutTop(u.RowHeight()), submit) || send
	})
	if send {
		submit()
	}
	t.draft.steady.Note(u)
	in.Typing = !back && a.Field() != nil
	return back
}

func (t *talk) said(a *App, room canvas.Rect, lines []api.Line) {
	u := a.UI
	if status := cmp.Or(t.draft.problem, a.liveTrouble(t.trouble)); status != "" {
		under := room.CutBottom(float32(len(u.C.Font.Wrap(status, room.W)))*canvas.LineHeight + ui.Gap)
		u.Paragraph(&under, status, ui.Warning)
	}
	if room.CutBottom(ui.Gap); room.H < canvas.LineHeight+2*ui.Gap {
		return
	}
	if !t.transcript.ScrolledBack() && len(lines) > 0 {
		t.newest = lines[len(lines)-1].ID
	}
	for len(lines) > 1 && lines[len(lines)-1].ID > t.newest {
		lines = lines[:len(lines)-1]
	}
	now := time.Now()
	u.Transcript(room, &t.transcript, len(lines), func(i int) ui.Remark { return a.remark(lines[i], now) })
	switch middle := ui.Centered(ui.Quiet); {
	case t.sending > 0:
		u.Tag(room.Inset(2, 2), a.t("Sending", "正在发送")+a.dots(), ui.Quiet)
	case !t.loaded:
		u.Label(room, a.t("Fetching messages", "正在获取消息")+a.dots(), middle)
	case len(lines) == 0:
		u.Label(room, a.t("Nothing yet. Say hello!", "还没有消息，打个招呼吧！"), middle)
	}
}

// compose draws the field and its button. A pad writes in a dialog, which has room for its keys.
func (t *talk) compose(a *App, row canvas.Rect, submit func()) (send bool) {
	u, field, button := a.UI, &t.draft.field, cutButton(&row)
	if t.writing {
		if t.Focus == writeID {
			t.Focus = ui.FieldID
		}
		u.Field(row, field)
		return u.Press(button, "", sendLabel)
	}
	inside, chosen := u.Entry(row, writeID)
	u.Label(inside, u.C.Font.Fit(cmp.Or(field.Text(), a.t("Write a message", "输入消息")), inside.W), ui.Quiet)
	if t.writing = chosen && a.controls.LastUsed != cabinet.Gamepad; chosen && !t.writing {
		a.ask(question{
			title: u.T(chatLabel), text: field.Text(), maxRunes: field.MaxRunes, confirm: sendLabel,
			answer: func(text string) string {
				field.Set(text, "", "")
				submit()
				return ""
			},
		})
	}
	return u.Press(button, "", sendLabel)
}

func (a *App) remark(line api.Line, now time.Time) ui.Remark {
	at, layout, style := time.Unix(line.At, 0), "15:04 ", ui.Named
	if at.YearDay() != now.YearDay() {
		layout = "01-02 "
	}
	if line.From.Guest {
		style = ui.Quiet
	} else if line.From.Name == a.club.me.Name {
		style = ui.Bright
	}
	return ui.Remark{Lead: at.Format(layout) + a.nameOf(line.From) + ":", LeadStyle: style, Text: line.Text}
}
