package screens

import (
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

var recoveryLabel = locale.T("Recovery code", "恢复码")

// recovery shows a new recovery code, the one time that it can be seen.
type recovery struct {
	base
	code string
	next func()
	seen bool // the player has dismissed it
}

// showRecovery goes on once the player has seen a code, if there is one.
func (a *App) showRecovery(code string, next func()) {
	switch {
	case code == "":
		next()
	case a.top() == a.match:
		a.club.unseenCode = code
	default:
		a.push(&recovery{code: code, next: next})
	}
}

func (r *recovery) name(a *App) string { return a.UI.T(recoveryLabel) }

// closed keeps a code that a starting match has swept away, to show it again.
func (r *recovery) closed(a *App) {
	if !r.seen {
		a.club.unseenCode = r.code
	}
}

// showUnseenCode takes the first chance that covers no play: a pause, or the result.
func (a *App) showUnseenCode() {
	if code := a.club.unseenCode; code != "" && a.top() != a.match {
		a.club.unseenCode = ""
		a.showRecovery(code, func() {})
	}
}

func (r *recovery) show(a *App) {
	u := a.UI
	u.Dialog(ui.Dialog{Title: r.name(a), Width: accountWidth, Bare: true}, func(column *canvas.Rect) {
		well := u.Row(column)
		u.Well(well)
		u.Label(well.Inset(2, 0), r.code, ui.Heading)
		u.Paragraph(column, a.t(
			"Keep this somewhere safe: it is shown only now. "+
				"If you forget your password, it lets you set a new one, once.",
			"请妥善保存，它只显示这一次。忘记密码时可用它重置，仅能使用一次。"), ui.Plain)
		row := u.Row(column)
		if u.Press(ui.Share(&row, 2), "", locale.T("Copy", "复制")) {
			a.copy(r.code)
		}
		if u.Press(row, "", locale.T("Save as a file", "保存为文件")) {
			text := a.club.server + "\n" + a.club.me.Name + "\n" + r.code + "\n"
			a.saveFile("gamebox-recovery-code.txt", []byte(text))
		}
		r.seen = u.Press(u.Row(column), "", locale.T("I have kept it", "我已保存"))
	})
	if r.seen {
		a.pop()
		r.next()
	}
}
