package screens

import (
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

const noticeWidth = 380

// notice is a message that waits to be read.
type notice struct {
	base
	title      string
	paragraphs []string
}

func (a *App) tell(title string, paragraphs ...string) {
	a.push(&notice{title: title, paragraphs: paragraphs})
}

func (n *notice) name(*App) string { return n.title }

func (n *notice) show(a *App) {
	u, read := a.UI, false
	back := u.Dialog(ui.Dialog{Title: n.title, Width: noticeWidth, Bare: true}, func(column *canvas.Rect) {
		for _, paragraph := range n.paragraphs {
			u.Paragraph(column, paragraph, ui.Plain)
		}
		column.CutTop(ui.Gap)
		read = u.Press(u.Row(column), "", locale.T("OK", "好的"))
	})
	if back || read {
		a.pop()
	}
}

// confirmation asks before something that cannot be undone.
type confirmation struct {
	base
	action locale.Text
	text   string
	do     func()
}

func (a *App) confirm(action locale.Text, text string, do func()) {
	a.push(&confirmation{action: action, text: text, do: do})
}

func (c *confirmation) name(a *App) string { return a.UI.T(c.action) + a.t("?", "？") }

func (c *confirmation) show(a *App) {
	u, yes, no := a.UI, false, false
	back := u.Dialog(ui.Dialog{Title: c.name(a), Width: noticeWidth, Bare: true}, func(column *canvas.Rect) {
		u.Paragraph(column, c.text, ui.Centered(ui.Plain))
		column.CutTop(ui.Gap)
		row := u.Row(column)
		yes = u.Press(ui.Share(&row, 2), "", c.action)
		no = u.Press(row, "", locale.T("Cancel", "取消"))
	})
	if back || yes || no {
		a.pop()
	}
	if yes {
		c.do()
	}
}

// interrupt goes home and does something there, having asked first if that would end a match or leave a room.
func (a *App) interrupt(do func()) {
	proceed := func() {
		a.goHome()
		do()
	}
	if action, warning := a.costOfLeaving(); warning != "" {
		a.confirm(action, warning, proceed)
	} else {
		proceed()
	}
}

func (a *App) goHome() {
	if s := a.network.session; s != nil && s.InRoom() {
		a.leaveRoom()
	}
	a.popTo(a.stack[0])
}

// costOfLeaving says what going home would end, if anything.
func (a *App) costOfLeaving() (action locale.Text, warning string) {
	if _, inRoom := findScreen[*roomScreen](a); inRoom {
		warning = a.t("That takes you out of this room.", "继续操作将离开当前房间。")
		if s := a.network.session; s.Room.Playing && s.Room.Rated && len(s.AppendOwnSeats(nil)) > 0 {
			warning += " " + a.UI.T(ratedLossText)
		}
		return leaveLabel, warning
	}
	if m := a.match; m != nil && !m.ended && len(m.feed.ownSeats()) > 0 && !m.isKept() {
		warning = a.t("That ends the match under way.", "继续操作将结束当前对局。")
	}
	return locale.T("Quit", "退出本局"), warning
}
