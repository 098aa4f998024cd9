package screens

import (
	"fmt"
	"slices"

	"gamebox/internal/api"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

const playerCardWidth = 340

// playerCard offers all that the player can do about another.
type playerCard struct {
	base
	api.Person
}

func (a *App) openCard(p api.Person) {
	if p.Guest {
		a.toast(a.t("A guest has no account to befriend or block.", "游客没有账号，无法加为好友或屏蔽。"))
		return
	}
	a.withAccount(func() {
		if p.Name == a.club.me.Name {
			a.toast(a.t("That is you.", "这是你自己。"))
		} else {
			a.push(&playerCard{Person: p})
		}
	})
}

func (c *playerCard) name(a *App) string { return a.t("Player", "玩家") }

func (c *playerCard) show(a *App) {
	u := a.UI
	if u.Dialog(ui.Dialog{Title: c.name(a), Width: playerCardWidth}, func(column *canvas.Rect) {
		head := column.CutTop(avatarCell + 2)
		u.Well(head)
		a.drawPerson(head.Inset(ui.Gap, 0), c.Person)
		column.CutTop(ui.Gap)
		entries := c.entries(a)
		for len(entries) > 0 {
			row, across := u.Row(column), min(len(entries), 2)
			if u.Tall() {
				across = 1
			}
			for i, e := range entries[:across] {
				if u.Press(ui.Share(&row, across-i), e.icon, e.label) {
					e.do()
				}
			}
			entries = entries[across:]
		}
	}) || !a.signedIn() {
		a.remove(c)
	}
}

func (c *playerCard) entries(a *App) []entry {
	circle, name, leave := &a.circle, c.Name, func() { a.remove(c) }
	among := func(people []api.Person) bool {
		return slices.ContainsFunc(people, func(p api.Person) bool { return p.Name == name })
	}
	act := func(icon string, label locale.Text, action api.Call[api.Named, api.None], warning string) entry {
		return entry{icon, label, func() {
			if warning == "" {
				a.deal(action, name, leave)
			} else {
				a.confirm(label, fmt.Sprintf(warning, name), func() { a.deal(action, name, leave) })
			}
		}}
	}
	var first, last []entry
	switch {
	case among(circle.Blocked):
		return []entry{act("icon-block", unblockLabel, api.Unblock, "")}
	case a.friend(name) != nil:
		first = []entry{
			{"icon-bubble", chatLabel, func() { a.openConversation(name) }},
			{"icon-ghost", friendGhostsLabel, func() { a.openFriendGhosts(name) }},
		}
		last = []entry{act("icon-exit", locale.T("Remove", "删除好友"), api.Unfriend,
			a.t("You and %s stop being friends, and your messages are deleted.", "你和 %s 将不再是好友，聊天记录也会删除。"))}
	case among(circle.Incoming):
		first = []entry{
			act("icon-befriend", acceptLabel, api.Accept, ""),
			act("icon-exit", locale.T("Decline", "拒绝"), api.Decline, ""),
		}
	case among(circle.Outgoing):
		last = []entry{act("icon-exit", locale.T("Cancel request", "撤回请求"), api.Withdraw, "")}
	default:
		first = []entry{{"icon-befriend", locale.T("Add as a friend", "加为好友"), func() { a.befriend(name, a.failed) }}}
	}
	block := act("icon-block", locale.T("Block", "屏蔽"), api.Block, a.t(
		"You and %s no longer see each other's chat, requests or challenges. Any friendship ends. They are not told.",
		"你和 %s 将互相看不到对方的发言、请求和挑战，好友关系也会解除。对方不会收到通知。"))
	return slices.Concat(first, a.playEntries(name), last, []entry{block})
}

// playEntries are the ways to play with somebody, for their card.
func (a *App) playEntries(name string) (entries []entry) {
	f := a.friend(name)
	elsewhere := f != nil && !a.sharesRoom(name)
	if elsewhere && f.Doing.Listing != 0 {
		entries = append(entries, a.joinEntry(f.Doing))
	}
	if elsewhere && f.Online && a.network.code != "" {
		entries = append(entries, entry{"icon-online", locale.T("Invite here", "邀请进房间"), func() { a.invite(name) }})
	}
	if f == nil || f.Online {
		entries = append(entries, entry{"icon-pad", challengeLabel, func() { a.challenge(name, "") }})
	}
	return append(entries, entry{"icon-file", careerLabel, func() { a.openCareer(name) }})
}

// joinEntry leads into a friend's public room.
func (a *App) joinEntry(doing api.Doing) entry {
	label := locale.T("Watch", "观战")
	if doing.Free {
		label = locale.T("Join", "加入")
	}
	return entry{"icon-play", label, func() { a.joinFriend(doing) }}
}
