package screens

import (
	"gamebox/internal/api"
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/online"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

// call makes a call to the Club's server in the background, as whoever is logged in. done runs at the start of a
// later tick, whichever screen is then open. If the login has changed by then, it gets api.ErrSignedOut.
func call[Q, A any](a *App, c api.Call[Q, A], request Q, done func(A, *api.Error)) {
	answer := new(A)
	a.send(c.Route, request, answer, func(failure *api.Error) { done(*answer, failure) })
}

// await makes a call behind a dialog that says what is going on, and tells the player of any failure.
// done, which may be nil, runs only on success, with the screens as they were.
func await[Q, A any](a *App, c api.Call[Q, A], request Q, done func(A)) {
	answer := new(A)
	a.sendAndWait(c.Route, request, answer, func(failure *api.Error) {
		if failure != nil {
			a.failed(failure)
		} else if done != nil {
			done(*answer)
		}
	})
}

// failed tells the player why a call failed.
func (a *App) failed(failure *api.Error) {
	a.UI.Sound("deny")
	a.tell(a.t("That did not work", "未能完成"), failure.In(a.UI.Language))
}

// send is call without its types, each pair of which costs the browser a copy of the code.
func (a *App) send(route *api.Route, request, answer any, done func(*api.Error)) {
	c := &a.club
	server, token := c.server, c.token
	leaves := cabinet.If(route == api.DeleteAccount.Route || route == api.Logout.Route, 1)
	c.leaving += leaves
	reply := func(status int, body []byte) {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.arrived = append(c.arrived, func() {
			c.calls, c.leaving = c.calls-1, c.leaving-leaves
			failure := api.Decode(status, body, answer)
			if server == c.server {
				c.silent = failure != nil && failure.Status == 0
			}
			// Another call's refusal may overtake the answer to the player's own leaving, which has more to say.
			if server != c.server || token != "" && token != c.token {
				failure = api.ErrSignedOut
			} else if token != "" && c.leaving == 0 && (failure.Is(api.ErrSignedOut) || failure.Is(api.ErrBanned)) {
				a.loginEnded(failure)
			}
			done(failure)
		})
	}
	if c.calls++; server == "" || c.fetch == nil {
		reply(0, nil)
		return
	}
	path, body := route.Encode(request)
	c.fetch(online.Request{Method: route.Method, URL: server + path, Token: token, Body: body}, reply)
}

// Calling reports whether any call is still unanswered.
func (a *App) Calling() bool { return a.club.calls > 0 }

func (a *App) takeAnswers() {
	c := &a.club
	c.mu.Lock()
	arrived := c.arrived
	c.arrived = nil
	c.mu.Unlock()
	for _, take := range arrived {
		take()
	}
}

// waiting is the dialog in front of a call.
type waiting struct{ base }

// sendAndWait drops the answer if the dialog has closed meanwhile.
func (a *App) sendAndWait(route *api.Route, request, answer any, done func(*api.Error)) {
	w := &waiting{}
	a.push(w)
	a.send(route, request, answer, func(failure *api.Error) {
		if a.remove(w) {
			done(failure)
		}
	})
}

func (w *waiting) name(a *App) string { return a.t("One moment", "请稍候") }

func (w *waiting) show(a *App) {
	u, stop := a.UI, false
	back := u.Dialog(ui.Dialog{Title: w.name(a), Width: noticeWidth, Bare: true}, func(column *canvas.Rect) {
		u.Paragraph(column, a.t("Waiting for the server", "正在等待服务器")+a.dots(), ui.Plain)
		stop = u.Press(u.Row(column), "", locale.T("Stop waiting", "不再等待"))
	})
	if back || stop {
		a.pop()
	}
}
