package screens

import (
	"slices"

	"gamebox/internal/api"
	"gamebox/internal/canvas"
)

// conversation is the private messages between the player and a friend.
type conversation struct {
	talk
	with string
	read int64 // the last line that the server has been told of
}

func (a *App) openConversation(name string) {
	if c, open := findScreen[*conversation](a); open {
		a.popTo(c)
		a.pop()
	}
	c := &conversation{talk: newTalk(a), with: name}
	c.fetch(a)
	a.push(c)
}

func (c *conversation) fetch(a *App) { c.load(a, api.Messages.Route, api.Named{Name: c.with}) }

// hearMessage reports whether a message needs no announcing, being the player's own or in front of them.
func (a *App) hearMessage(line api.Line) bool {
	c, open := findScreen[*conversation](a)
	if open = open && (line.From.Name == c.with || line.To == c.with); open {
		c.add(line)
	}
	return line.From.Name == a.club.me.Name || open && a.top() == c && !a.unfocused
}

func (c *conversation) name(a *App) string { return a.t("Messages", "私信") }

func (c *conversation) advance(a *App) {
	if c.edit(a) {
		c.fetch(a)
	}
	for _, line := range slices.Backward(c.lines) {
		if !c.loaded || a.unfocused || line.ID <= c.read {
			break
		}
		if line.From.Name == c.with {
			c.markRead(a, line.ID)
		}
	}
}

func (c *conversation) markRead(a *App, through int64) {
	c.read = through
	a.send(api.MarkRead.Route, api.Reading{Name: c.with, Through: through}, &api.None{}, func(failure *api.Error) {
		if a.circle.fetchAt = a.tick; failure != nil {
			c.read, c.loaded, c.fetchAt = 0, false, a.tick+fetchAgainTicks
		}
	})
}

func (c *conversation) show(a *App) {
	f := a.friend(c.with)
	if f == nil || c.frame(a, c.name(a), c.lines, func(row canvas.Rect) {
		if person := (api.Person{Name: f.Name, Avatar: f.Avatar}); a.personEntry(row, person) {
			a.openCard(person)
		}
	}, func(text string) {
		c.post(a, api.SendMessage.Route, api.Message{Name: c.with, Text: text}, text, func(*api.Error) {
			a.circle.fetchAt = a.tick
		})
	}) {
		a.remove(c)
	}
}
