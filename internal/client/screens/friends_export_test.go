package screens

import (
	"strings"

	"gamebox/internal/api"
)

// Social is what the box has to show of friends and chat, for the tests outside the package.
type Social struct {
	Toasts, Said, Problem, Statuses string
	Unread                          int
	Listening, Silent               bool
}

func (a *App) Social() Social {
	s := Social{Unread: a.clubUnread(), Listening: a.live != nil, Silent: a.club.silent}
	for _, t := range a.toasts {
		s.Toasts += t.text + "|"
	}
	for _, f := range a.circle.Friends {
		s.Statuses += a.statusText(f.Status) + "|"
	}
	var lines []api.Line
	switch top := a.top().(type) {
	case *lobbyChat:
		lines, s.Problem = top.heard(a), top.draft.problem+a.liveTrouble(top.trouble)
	case *conversation:
		lines, s.Problem = top.lines, top.draft.problem+a.liveTrouble(top.trouble)
	case *asking:
		s.Problem = top.problem
	}
	var said []string
	for _, line := range lines {
		said = append(said, a.nameOf(line.From)+":"+line.Text)
	}
	s.Said = strings.Join(said, "|")
	return s
}
