package screens

import (
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

const clubWidth = 340

var clubLabel = locale.T("Club", "俱乐部")

// clubEntry is a feature's button in the Club.
type clubEntry struct {
	entry
	unread int // shown on it, and on the Club's own button
}

// clubEntries has a line for each feature. One that is not for guests opens through withAccount.
func (a *App) clubEntries() []clubEntry {
	return []clubEntry{
		{entry{"icon-one", locale.T("Account", "账号"), func() { a.withAccount(a.openAccount) }}, 0},
	}
}

// withAccount goes on once the player is logged in.
func (a *App) withAccount(next func()) {
	if a.signedIn() {
		next()
	}
}

func (a *App) openAccount() {}

// clubHub leads to everything that knows the player by name.
type clubHub struct{ base }

func (a *App) openClub() { a.push(&clubHub{}) }

func (h *clubHub) name(a *App) string { return a.UI.T(clubLabel) }

func (h *clubHub) show(a *App) {
	u := a.UI
	if u.Dialog(ui.Dialog{Title: h.name(a), Width: clubWidth}, func(column *canvas.Rect) {
		for _, e := range a.clubEntries() {
			row := u.Row(column)
			if u.Press(row, e.icon, e.label) {
				e.do()
			}
			u.Badge(row, e.unread)
		}
	}) {
		a.pop()
	}
}

func (a *App) clubUnread() (count int) {
	for _, e := range a.clubEntries() {
		count += e.unread
	}
	return count
}
