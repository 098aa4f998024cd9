package screens

import (
	"strconv"

	"gamebox/internal/canvas"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/protocol"
)

const phrasesKey controls.Key = "Q"

const phrasesWidth = 300

var phrasesLabel = locale.T("Quick phrases", "快捷短语")

// phrases travel by number, so each reader sees their own language.
var phrases = [protocol.Phrases]locale.Text{
	locale.T("Good luck!", "祝你好运！"), locale.T("Nice one!", "漂亮！"),
	locale.T("Thanks!", "谢谢！"), locale.T("Oops!", "哎呀！"),
	locale.T("Help me!", "快来帮我！"), locale.T("One moment", "稍等一下"),
	locale.T("Good game!", "打得不错！"), locale.T("One more?", "再来一局？"),
}

// watchChatKeys opens the chat or the phrases, unless the player has given the key another job.
func (a *App) watchChatKeys() {
	switch c := &a.controls; {
	case c.WasPressed(chatKey) && !c.IsBound(chatKey):
		a.askChat()
	case c.WasPressed(phrasesKey) && !c.IsBound(phrasesKey):
		c.Consume()
		a.push(&phrasePicker{})
	}
}

// phrasePicker says a phrase and closes. The number keys choose too.
type phrasePicker struct{ base }

func (p *phrasePicker) name(a *App) string { return a.UI.T(phrasesLabel) }

func (p *phrasePicker) show(a *App) {
	u, said := a.UI, 0
	back := u.Dialog(ui.Dialog{Title: p.name(a), Width: phrasesWidth}, func(column *canvas.Rect) {
		var row canvas.Rect
		for i, phrase := range phrases {
			if i%2 == 0 {
				row = u.Row(column)
			}
			number, button := strconv.Itoa(i+1), ui.Share(&row, 2-i%2)
			if !u.Fingers {
				u.Keycap(&button, number)
			}
			if u.Press(button, "", phrase) || a.controls.WasPressed(controls.Key("Digit"+number)) {
				said = i + 1
			}
		}
	})
	if said != 0 {
		a.controls.Consume()
		a.network.session.Send(&protocol.Say{Phrase: protocol.Phrase(said)})
	}
	if back || said != 0 {
		a.pop()
	}
}
