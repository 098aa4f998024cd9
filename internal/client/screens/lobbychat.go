package screens

import (
	"fmt"
	"slices"
	"strings"

	"gamebox/internal/api"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

const hideGuestsKey = "hide-guests"

var lobbyChatLabel = locale.T("Lobby chat", "大厅聊天")

// lobbyChat is the server's public chat. While it is open, the live connection listens to it.
type lobbyChat struct {
	talk
	present api.Present
}

func (a *App) openLobbyChat() {
	c := &lobbyChat{talk: newTalk(a)}
	c.fetchAt = a.tick + fetchAgainTicks // the live connection, if it works, has it fetched sooner
	a.push(c)
}

func (c *lobbyChat) fetch(a *App) { c.load(a, api.Lobby.Route, api.None{}) }

func (c *lobbyChat) hear(a *App, notice api.Pushed) {
	if line, is := api.LobbyLine.In(notice); is {
		c.add(line)
	} else if present, is := api.LobbyPresent.In(notice); is {
		c.present = present
	} else if notice.Kind == string(api.LobbyChanged) {
		c.fetch(a)
	}
}

func (c *lobbyChat) name(a *App) string { return a.UI.T(lobbyChatLabel) }

func (c *lobbyChat) advance(a *App) {
	if c.edit(a) {
		c.fetch(a)
	}
}

// hidesGuests is the player's remedy for guests, who cannot be blocked.
func (a *App) hidesGuests() bool { return a.signedIn() && a.profile.Number(hideGuestsKey, 0) == 1 }

func (c *lobbyChat) heard(a *App) []api.Line {
	if !a.hidesGuests() {
		return c.lines
	}
	return slices.DeleteFunc(slices.Clone(c.lines), func(line api.Line) bool { return line.From.Guest })
}

func (c *lobbyChat) show(a *App) {
	heading := func(row canvas.Rect) { c.heading(a, row) }
	if c.frame(a, c.name(a), c.heard(a), heading, func(text string) { c.say(a, text) }) {
		a.remove(c)
	}
}

func (c *lobbyChat) heading(a *App, row canvas.Rect) {
	u := a.UI
	inside, chosen := u.Entry(row, ui.ID{Name: "People"})
	u.Icon("icon-two", inside.CutLeft(ui.IconWidth).Shift(-2, 0))
	u.Icon("arrow-right", inside.CutRight(2*ui.Gap))
	var names []string
	for _, p := range c.present.People {
		names = append(names, a.nameOf(p))
	}
	inside = inside.Center(inside.W-ui.Gap, 2*canvas.LineHeight)
	u.Label(inside.CutTop(canvas.LineHeight), c.count(a), ui.Bright)
	if u.Label(inside, u.C.Font.Fit(strings.Join(names, ", "), inside.W), ui.Quiet); chosen {
		a.push(&lobbyPeople{chat: c})
	}
}

func (c *lobbyChat) count(a *App) string {
	if !c.loaded && c.present.Count == 0 {
		return a.t("People", "大厅成员")
	}
	return fmt.Sprintf(a.t("%d here", "%d 人在场"), max(c.present.Count, 1))
}

// say first has a guest choose a nickname, if theirs will not do.
func (c *lobbyChat) say(a *App, text string) {
	rename := func(problem string) {
		a.askNick(func() {
			c.draft.field.Set("", "", "")
			c.draft.problem = ""
			c.say(a, text)
		})
		if s, is := a.top().(*asking); is {
			s.problem = problem
		}
	}
	if !a.signedIn() && a.nick() == "" {
		c.restore(text)
		rename("")
		return
	}
	c.post(a, api.SayInLobby.Route, api.Saying{Text: text, Nick: a.nick()}, text, func(failure *api.Error) {
		if a.top() == c && (failure.Is(api.ErrNickTaken) || failure.Is(api.ErrBadNick)) {
			rename(c.draft.problem)
		}
	})
}

// lobbyPeople lists who is in the lobby chat, and who spoke there and left.
type lobbyPeople struct {
	base
	chat *lobbyChat
}

func (p *lobbyPeople) name(a *App) string { return a.t("People", "大厅成员") }

func (p *lobbyPeople) show(a *App) {
	u, present := a.UI, p.chat.present
	if u.Dialog(ui.Dialog{Title: p.name(a), Width: peopleWidth}, func(column *canvas.Rect) {
		if a.signedIn() {
			if u.Switch(u.Row(column), locale.T("Hide what guests say", "隐藏游客的发言"), a.hidesGuests()) {
				a.profile.SetNumber(hideGuestsKey, 1-a.profile.Number(hideGuestsKey, 0))
			}
		} else if u.Press(u.Row(column), "icon-one", locale.T("Change my nickname", "修改昵称")) {
			a.askNick(func() {})
		}
		listed := map[string]bool{}
		list := func(heading *string, person api.Person) {
			if name := a.nameOf(person); !listed[name] {
				if listed[name] = true; *heading != "" {
					u.Paragraph(column, *heading, ui.Bright)
					*heading = ""
				}
				if a.personEntry(personRow(column), person) {
					a.openCard(person)
				}
			}
		}
		here, earlier := p.chat.count(a), a.t("Spoke lately", "最近发过言")
		for _, person := range present.People {
			list(&here, person)
		}
		for _, line := range slices.Backward(p.chat.heard(a)) {
			list(&earlier, line.From)
		}
	}) {
		a.remove(p)
	}
}
