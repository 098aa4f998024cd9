package screens

import (
	"fmt"
	"slices"

	"gamebox/internal/api"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/protocol"
)

const (
	peopleWidth = 340
	avatarRoom  = 28

	// A ping up to this plays with no added delay.
	goodPingMillis = 100
)

// people lists everyone in the room. There a player changes their name, and the host removes someone.
type people struct{ base }

func (p *people) name(a *App) string { return a.t("People", "房间成员") }

func (p *people) show(a *App) {
	u, s := a.UI, a.network.session
	if u.Dialog(ui.Dialog{Title: p.name(a), Width: peopleWidth}, func(column *canvas.Rect) {
		hint := a.t("Choose yourself to change your name.", "选择自己可修改昵称。")
		if s.IsHost() {
			hint = a.t("Choose yourself to change your name, or someone else to remove them.", "选择自己可修改昵称，选择他人可将其移出。")
		}
		if registered := s.Member(s.Me).Registered; registered && s.IsHost() {
			hint = a.t("Choose someone to remove them.", "选择他人可将其移出。")
		} else if registered {
			hint = a.t("The button beside an account opens their card.", "点击账号旁的按钮可查看名片。")
		}
		u.Paragraph(column, hint, ui.Quiet)
		for _, m := range s.Room.Members {
			row := u.Row(column)
			if m.Registered && m.ID != s.Me {
				card := ui.Button{Label: locale.T("Card", "名片"), Icon: "icon-befriend", N: m.ID}
				if u.Button(row.CutRight(row.H), card) {
					a.openCard(api.Person{Name: m.Nick, Avatar: m.Avatar})
				}
				row.CutRight(ui.Gap)
			}
			if a.memberRow(row, ui.ID{Name: "Member", N: m.ID}, "", m) {
				p.choose(a, m)
			}
		}
	}) {
		a.pop()
	}
}

func (p *people) choose(a *App, m protocol.Member) {
	switch s := a.network.session; {
	case m.ID == s.Me && m.Registered:
		a.toast(a.t("You go by your account's name.", "你使用的是账号名称。"))
	case m.ID == s.Me:
		a.askNick(func() { s.Send(&protocol.Rename{Nick: a.nick()}) })
	case s.IsHost():
		text := fmt.Sprintf(a.t("%s cannot come back, and the room gets a new link.", "%s 将无法再加入，房间链接也会更换。"), m.Nick)
		a.confirm(locale.T("Remove", "移出房间"), text, func() { s.Send(&protocol.Kick{Member: m.ID}) })
	}
}

// memberRow shows someone's name, state and ping, and reports whether it was chosen.
func (a *App) memberRow(row canvas.Rect, id ui.ID, seat string, m protocol.Member) bool {
	u, s := a.UI, a.network.session
	inside, chosen := u.Entry(row, id)
	if seat != "" {
		u.Label(inside.CutLeft(u.C.Font.Width(seat)+2*ui.Gap), seat, ui.Quiet)
	}
	if m.Registered {
		a.drawAvatar(inside.CutLeft(avatarRoom), m.Avatar)
	}
	ping, style := fmt.Sprintf("%d ms", min(m.PingMillis, 999)), ui.Quiet
	if m.Away {
		ping, style = a.t("away", "暂离"), ui.Warning
	} else if m.PingMillis > goodPingMillis {
		style = ui.Warning
	}
	u.Label(inside.CutRight(44), ping, ui.RightAligned(style))
	state, style := "", ui.Quiet
	if m.Ready {
		state, style = a.t("Ready", "已准备"), ui.Good
	} else if m.ID == s.Room.Host {
		state = a.t("Host", "房主")
	}
	u.Label(inside.CutRight(u.C.Font.Width(state)+ui.Gap), state, style)
	if style = ui.Plain; m.ID == s.Me {
		style = ui.Bright
	}
	u.Label(inside, a.markGuest(m.Nick, m.Registered), style)
	return chosen
}

// markGuest keeps a guest from passing for an account, in a room where there is one.
// The mark comes first, where cutting a long name short cannot lose it.
func (a *App) markGuest(nick string, registered bool) string {
	members := a.network.session.Room.Members
	if registered || !slices.ContainsFunc(members, func(m protocol.Member) bool { return m.Registered }) {
		return nick
	}
	return a.t("(guest) ", "(游客) ") + nick
}
