package screens

import (
	"cmp"
	"fmt"
	"slices"

	"gamebox/internal/api"
	"gamebox/internal/client/online"
	"gamebox/internal/sim"
)

const (
	fetchAgainTicks = 5 * sim.TicksPerSecond

	maxHeldNews = 3
	newsWidth   = 280 // of a message, as a toast quotes it
)

// circle is what the box knows of the player's friends.
type circle struct {
	api.Circle
	token   string // whose
	known   bool
	trouble *api.Error // of the last fetch

	fetching bool
	fetchAt  int      // the tick, or 0 if it is up to date
	news     []string // held back while a match is on the screen
}

// hearFriends takes the notices of friends and chat.
func (a *App) hearFriends(notice api.Pushed) {
	var news string
	switch notice.Kind {
	case string(api.FriendStatus):
		status, _ := api.FriendStatus.In(notice)
		if f := a.friend(status.Name); f != nil && !a.circle.fetching {
			f.Status = status
			return
		}
	case string(api.Asked):
		who, _ := api.Asked.In(notice)
		news = fmt.Sprintf(a.t("%s asks to be your friend. Answer at the Club.", "%s 请求加你为好友，请到俱乐部回应。"), who.Name)
	case string(api.Accepted):
		who, _ := api.Accepted.In(notice)
		news = a.nowFriends(who.Name)
	case string(api.Messaged):
		line, _ := api.Messaged.In(notice)
		if a.hearMessage(line) {
			return
		}
		news = line.From.Name + a.t(": ", "：") + a.Canvas.Font.Fit(line.Text, newsWidth)
	case string(api.Outage):
		outage, _ := api.Outage.In(notice)
		news = outage.In(a.UI.Language)
	case string(api.Welcome):
		if talk, open := findScreen[*conversation](a); open {
			talk.fetch(a)
		}
	case string(api.CircleChanged):
	default:
		if chat, open := findScreen[*lobbyChat](a); open {
			chat.hear(a, notice)
		}
		return
	}
	c := &a.circle
	if c.fetchAt = a.tick; news != "" {
		c.news = append(c.news[max(len(c.news)+1-maxHeldNews, 0):], news)
	}
}

func (a *App) nowFriends(name string) string {
	return fmt.Sprintf(a.t("You and %s are now friends.", "你和 %s 成为了好友。"), name)
}

// watchCircle keeps the list up to date, and shows news when it covers no match.
func (a *App) watchCircle() {
	c := &a.circle
	if token := a.club.token; token != c.token {
		*c = circle{token: token, fetchAt: a.tick}
	}
	if _, playing := a.top().(*matchScreen); !playing && len(c.news) > 0 {
		for _, news := range c.news {
			a.toast(news)
		}
		a.UI.Sound("move")
		c.news = nil
	}
	if c.token == "" || c.fetching || c.fetchAt == 0 || a.tick < c.fetchAt {
		return
	}
	token := c.token
	c.fetching, c.fetchAt = true, 0
	call(a, api.Friends, api.None{}, func(fetched api.Circle, failure *api.Error) {
		if token != c.token {
			return
		}
		if c.fetching, c.trouble = false, failure; failure == nil {
			c.Circle, c.known = fetched, true
		} else {
			c.fetchAt = a.tick + fetchAgainTicks
		}
	})
}

// friend is nil for anyone else.
func (a *App) friend(name string) *api.Friend {
	if at := slices.IndexFunc(a.circle.Friends, func(f api.Friend) bool { return f.Name == name }); at >= 0 {
		return &a.circle.Friends[at]
	}
	return nil
}

// unread counts the requests and messages that wait for the player.
func (c *circle) unread() int {
	count := len(c.Incoming)
	for _, f := range c.Friends {
		count += f.Unread
	}
	return count
}

// deal does something to another player. done runs once it is done, and may be nil.
func (a *App) deal(action api.Call[api.Named, api.None], name string, done func()) {
	a.sendAndWait(action.Route, api.Named{Name: name}, &api.None{}, func(failure *api.Error) {
		if a.circle.fetchAt = a.tick; failure != nil {
			a.failed(failure)
		} else if done != nil {
			done()
		}
	})
}

// befriend sends a request, and hands any failure to refused.
func (a *App) befriend(name string, refused func(*api.Error)) {
	var sent api.Requested
	a.sendAndWait(api.Befriend.Route, api.Named{Name: name}, &sent, func(failure *api.Error) {
		switch a.circle.fetchAt = a.tick; {
		case failure != nil:
			refused(failure)
		case sent.Friends:
			a.toast(a.nowFriends(sent.Name))
		default:
			a.toast(fmt.Sprintf(a.t("Request sent to %s", "已向 %s 发出好友请求"), sent.Name))
		}
	})
}

// liveTrouble says why what is shown may be out of date, or is empty.
func (a *App) liveTrouble(failure *api.Error) string {
	l := a.live
	if l != nil {
		failure = cmp.Or(failure, l.Refusal)
	}
	switch {
	case failure != nil:
		return failure.In(a.UI.Language)
	case l != nil && l.Status == online.Reconnecting:
		return a.t("The connection is lost. Trying again", "连接已断开，正在重试") + a.dots()
	}
	return ""
}

// hurryLive is for a screen that the player has just opened, and wants to see alive.
func (a *App) hurryLive() {
	if a.circle.fetchAt = a.tick; a.live != nil {
		a.live.Hurry()
	}
}
