package screens

import (
	"fmt"
	"slices"

	"gamebox/internal/api"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

const (
	friendsWidth = 420

	personHeight      = 34
	personButtonWidth = 62
)

var (
	friendsLabel   = locale.T("Friends", "好友")
	addFriendLabel = locale.T("Add a friend", "添加好友")
	acceptLabel    = locale.T("Accept", "接受")
	unblockLabel   = locale.T("Unblock", "解除屏蔽")
)

// friendList shows requests, then friends, then whom the player has asked or blocked.
type friendList struct{ base }

func (a *App) openFriends() {
	a.withAccount(func() {
		a.hurryLive()
		a.push(&friendList{})
	})
}

func (l *friendList) name(a *App) string { return a.UI.T(friendsLabel) }

func (l *friendList) show(a *App) {
	u, c := a.UI, &a.circle
	if u.Dialog(ui.Dialog{Title: l.name(a), Width: friendsWidth}, func(column *canvas.Rect) {
		if trouble := a.liveTrouble(c.trouble); trouble != "" {
			u.Paragraph(column, trouble, ui.Warning)
		}
		if u.Press(u.Row(column), "icon-befriend", addFriendLabel) {
			a.askForFriend("", "")
		}
		if !c.known {
			u.Paragraph(column, a.t("Fetching your friends", "正在获取好友列表")+a.dots(), ui.Quiet)
			return
		}
		l.section(a, column, a.t("Want to be your friend", "好友请求"), c.Incoming, acceptLabel, api.Accept)
		l.friends(a, column)
		l.section(a, column, a.t("Yet to answer", "等待对方回应"), c.Outgoing, locale.T("Cancel", "撤回"), api.Withdraw)
		l.section(a, column, a.t("Blocked", "已屏蔽"), c.Blocked, unblockLabel, api.Unblock)
	}) || !a.signedIn() {
		a.remove(l)
	}
}

func (l *friendList) section(
	a *App, column *canvas.Rect, heading string, people []api.Person,
	label locale.Text, do api.Call[api.Named, api.None],
) {
	if len(people) > 0 {
		a.UI.Paragraph(column, heading, ui.Bright)
	}
	for _, p := range people {
		row := personRow(column)
		button := cutButton(&row)
		if a.personEntry(row, p) {
			a.openCard(p)
		}
		if a.UI.Button(button, ui.Button{Label: label, ID: label[locale.English] + " " + p.Name}) {
			a.deal(do, p.Name, nil)
		}
	}
}

func (l *friendList) friends(a *App, column *canvas.Rect) {
	u, friends, online := a.UI, slices.Clone(a.circle.Friends), 0
	if len(friends) == 0 {
		u.Paragraph(column, fmt.Sprintf(a.t("No friends yet. Add one by name, or tell them yours: %s",
			"还没有好友。输入名字即可添加，也可以把你的名字告诉对方：%s"), a.club.me.Name), ui.Quiet)
		return
	}
	for _, f := range friends {
		if f.Online {
			online++
		}
	}
	u.Paragraph(column, fmt.Sprintf(a.t("%d of %d online", "%d / %d 人在线"), online, len(friends)), ui.Bright)
	slices.SortStableFunc(friends, func(a, b api.Friend) int { return urgency(b) - urgency(a) })
	for _, f := range friends {
		row, person := personRow(column), api.Person{Name: f.Name, Avatar: f.Avatar}
		shortcut, button := a.friendShortcut(f), cutButton(&row)
		if a.personEntry(row, person) {
			a.openCard(person)
		}
		if u.Button(button, ui.Button{Label: shortcut.label, ID: shortcut.label[locale.English] + " " + f.Name}) {
			shortcut.do()
		}
		u.Badge(button, f.Unread)
	}
}

// urgency puts those who have written first, and then those who are online.
func urgency(f api.Friend) int {
	rank := 2 * min(f.Unread, 1)
	if f.Online {
		rank++
	}
	return rank
}

// friendShortcut is the one button beside a friend.
func (a *App) friendShortcut(f api.Friend) entry {
	switch {
	case f.Unread > 0 || a.sharesRoom(f.Name):
	case f.Doing.Listing != 0:
		return a.joinEntry(f.Doing)
	case f.Online && a.network.code != "":
		return entry{"icon-online", inviteLabel, func() { a.invite(f.Name) }}
	}
	return entry{"icon-bubble", chatLabel, func() { a.openConversation(f.Name) }}
}

func (a *App) askForFriend(name, problem string) {
	s := newAsking(a, question{
		title: a.UI.T(addFriendLabel), text: name, maxRunes: api.MaxNameRunes, confirm: sendLabel,
		hint: a.t("Type their name. The request waits if they are offline.", "输入对方的名字。对方不在线时，请求会一直保留。"),
		answer: func(name string) string {
			if name == "" {
				return a.t("Type a name.", "请输入名字。")
			}
			a.befriend(name, func(failure *api.Error) { a.askForFriend(name, failure.In(a.UI.Language)) })
			return ""
		},
	})
	s.problem = problem
	a.push(s)
}

func personRow(column *canvas.Rect) canvas.Rect {
	row := column.CutTop(personHeight)
	column.CutTop(ui.Gap)
	return row
}

func cutButton(row *canvas.Rect) canvas.Rect {
	button := row.CutRight(personButtonWidth)
	row.CutRight(ui.Gap)
	return button
}

// personEntry shows somebody, and reports whether they were chosen.
func (a *App) personEntry(row canvas.Rect, p api.Person) bool {
	inside, chosen := a.UI.Entry(row, ui.ID{Name: "Player " + a.nameOf(p)})
	if a.UI.InSight(row) {
		a.drawPerson(inside.Shift(-2, 0), p)
	}
	return chosen
}

// drawPerson draws a face and a name, and under a friend's name what they are doing.
func (a *App) drawPerson(r canvas.Rect, p api.Person) {
	u, face := a.UI, r.CutLeft(r.H-6)
	if r.CutLeft(ui.Gap); p.Guest {
		u.Picture(u.Art.Sprite("icon-one"), face, canvas.Steel[1])
		u.Label(r, u.C.Font.Fit(a.nameOf(p), r.W), ui.Quiet)
		return
	}
	a.drawAvatar(face, p.Avatar)
	if f := a.friend(p.Name); f != nil {
		r = r.Center(r.W, 2*canvas.LineHeight)
		under, lamp, style := r.CutBottom(canvas.LineHeight), "lamp-off", ui.Quiet
		if f.Online {
			lamp, style = "lamp-on", ui.Good
		}
		u.Icon(lamp, under.CutLeft(7))
		under.CutLeft(3)
		status := a.statusText(f.Status)
		if u.C.Font.Width(status) > under.W {
			status = a.gameTitle(f.Doing.Game)
		}
		u.Label(under, status, style)
	}
	u.Label(r, u.C.Font.Fit(p.Name, r.W), ui.Plain)
}

// nameOf marks a guest with brackets, which no account's name can hold.
func (a *App) nameOf(p api.Person) string {
	if p.Guest {
		return a.t("[guest] ", "[游客] ") + p.Name
	}
	return p.Name
}

func (a *App) statusText(s api.Status) string {
	text := a.t("Playing %s", "正在玩%s")
	switch {
	case !s.Online:
		return a.t("Offline", "离线")
	case s.Doing.Game == "":
		return a.t("Online", "在线")
	case s.Doing.InRoom && s.Doing.Playing:
		text = a.t("In a match: %s", "对局中：%s")
	case s.Doing.InRoom:
		text = a.t("In a room: %s", "房间中：%s")
	}
	return fmt.Sprintf(text, a.gameTitle(s.Doing.Game))
}
