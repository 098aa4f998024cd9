package screens

import (
	"slices"

	"gamebox/internal/api"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

const clubWidth, wideClubWidth = 340, 440

var clubLabel = locale.T("Club", "俱乐部")

// clubEntry is a feature's button in the Club.
type clubEntry struct {
	entry
	unread int // shown on it, and on the Club's own button
}

// clubEntries has a line for each feature. One that is not for guests opens through withAccount.
func (a *App) clubEntries() []clubEntry {
	return []clubEntry{
		{entry{"icon-two", friendsLabel, a.openFriends}, a.circle.unread()},
		{entry{"icon-bubble", lobbyChatLabel, a.openLobbyChat}, 0},
		{entry{"icon-pad", challengeLabel, func() { a.askForRival("") }}, 0},
		{entry{"icon-file", careerLabel, func() { a.withAccount(func() { a.openCareer(a.club.me.Name) }) }}, 0},
		{entry{"icon-trophy", leaderboardsLabel, func() { a.openLeaderboards(nil) }}, 0},
		{entry{"icon-gallery", galleryLabel, func() { a.openGallery("") }}, 0},
	}
}

// clubHub leads to everything that knows the player by name.
type clubHub struct {
	base
	tried string // the server
	tryAt int    // the tick to try again, if it is silent
}

func (a *App) openClub() { a.push(&clubHub{}) }

// advance finds out whether the server is there. A page's own has only just answered a guest.
func (h *clubHub) advance(a *App) {
	c := &a.club
	if c.server == "" || c.server == h.tried && (!c.silent || a.tick < h.tryAt || a.Calling()) {
		return
	}
	h.tried, h.tryAt = c.server, a.tick+fetchAgainTicks
	if a.refreshAccount(); !a.signedIn() && (c.silent || !a.platform.Traits().Browser) {
		a.send(api.Me.Route, api.None{}, new(api.None), func(*api.Error) {})
	}
}

func (h *clubHub) name(a *App) string { return a.UI.T(clubLabel) }

func (h *clubHub) show(a *App) {
	u, across, width := a.UI, 2, float32(wideClubWidth)
	if u.Tall() {
		across, width = 1, clubWidth
	}
	if u.Dialog(ui.Dialog{Title: h.name(a), Width: width}, func(column *canvas.Rect) {
		if a.club.server == "" {
			u.Paragraph(column, a.t("Meet friends, chat and compare scores.", "结识好友、聊天、比拼成绩。"), ui.Centered(ui.Plain))
		} else {
			h.card(a, column)
		}
		for some := range slices.Chunk(a.clubEntries(), across) {
			row := u.Row(column)
			for i, e := range some {
				button := ui.Share(&row, len(some)-i)
				if u.Press(button, e.icon, e.label) {
					a.withServer(e.do)
				}
				u.Badge(button, e.unread)
			}
		}
		mayChoose := !a.platform.Traits().Browser && a.network.session == nil
		if mayChoose && u.Press(u.Row(column), "icon-online", serverLabel) {
			a.push(&serverChoice{next: func() {}})
		}
	}) {
		a.pop()
	}
}

// card shows who the player is here, and leads to their account.
func (h *clubHub) card(a *App, column *canvas.Rect) {
	u, me := a.UI, a.club.me
	inside, chosen := u.Entry(column.CutTop(avatarCell), ui.ID{Name: accountLabel[locale.English]})
	column.CutTop(ui.Gap)
	face, name, action := inside.CutLeft(avatarCell), me.Name, u.T(accountLabel)
	if a.signedIn() {
		a.drawAvatar(face, me.Avatar)
	} else {
		u.C.Stretch(u.Art.Sprite("icon-one"), face.Center(32, 32), canvas.White)
		name, action = a.t("Guest", "游客"), u.T(signInLabel)
	}
	if me.Muted {
		action += a.t(" (muted)", "（已禁言）")
	}
	u.Icon("arrow-right", inside.CutRight(2*ui.Gap))
	inside = inside.Center(inside.W-2*ui.Gap, 3*canvas.LineHeight)
	u.Label(inside.CutTop(canvas.LineHeight), name, ui.Bright)
	u.Label(inside.CutTop(canvas.LineHeight), action, ui.Plain)
	server, style := a.serverName(), ui.Quiet
	if a.club.silent {
		server, style = a.t("No answer: ", "无响应：")+server, ui.Warning
	}
	u.Label(inside, u.C.Font.Fit(server, inside.W), style)
	if chosen && a.signedIn() {
		a.openAccount()
	} else if chosen {
		a.withAccount(func() {})
	}
}

func (a *App) clubUnread() (count int) {
	for _, e := range a.clubEntries() {
		count += e.unread
	}
	return count
}
