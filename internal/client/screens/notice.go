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
