package screens

import (
	"slices"

	"gamebox/internal/canvas"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/protocol"
)

// chatKey opens the chat, unless the player has given it another job.
const chatKey controls.Key = "T"

func (a *App) askChat() {
	a.controls.Consume()
	a.ask(question{
		title: a.UI.T(chatLabel), maxRunes: protocol.MaxChatRunes, confirm: locale.T("Send", "发送"),
		answer: func(text string) string {
			if text != "" {
				a.network.session.Send(&protocol.Say{Text: text})
			}
			return ""
		},
	})
}

// chat fills a column down to bottom, if that is further than it needs, with the latest lines and a button.
func (r *roomScreen) chat(a *App, column *canvas.Rect, bottom float32) {
	u := a.UI
	box := column.CutTop(max(bottom-column.Y-u.RowHeight()-2*ui.Gap, minChatLines*canvas.LineHeight+2*ui.Gap))
	column.CutTop(ui.Gap)
	u.Well(box)
	box = box.Inset(6, ui.Gap)
	for _, line := range slices.Backward(a.network.session.Chat) {
		style := ui.Quiet
		if line.News == protocol.Said {
			style = ui.Plain
		}
		for _, part := range slices.Backward(u.C.Font.Wrap(a.chatText(line), box.W)) {
			if box.H >= canvas.LineHeight {
				u.Label(box.CutBottom(canvas.LineHeight), part, style)
			}
		}
		if box.H < canvas.LineHeight {
			break
		}
	}
	row := u.Row(column)
	if u.Press(ui.Share(&row, 2), "icon-keyboard", chatLabel) {
		a.askChat()
	}
	if u.Press(row, "icon-bubble", phrasesLabel) {
		a.push(&phrasePicker{})
	}
}
