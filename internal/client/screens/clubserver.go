package screens

import (
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/protocol"
)

// serverName names the Club's server.
func (a *App) serverName() string {
	if a.club.server == a.network.hosted {
		return a.t("this computer", "本机")
	}
	return protocol.Link{Server: a.club.server}.Host()
}

// serverChoice is how the desktop program finds a server for the Club.
type serverChoice struct {
	base
	next func()
}

var serverLabel = locale.T("Choose a server", "选择服务器")

func (s *serverChoice) name(a *App) string { return a.UI.T(serverLabel) }

func (s *serverChoice) show(a *App) {
	u := a.UI
	if u.Dialog(ui.Dialog{Title: s.name(a), Width: clubWidth}, func(column *canvas.Rect) {
		u.Paragraph(column, a.t("Accounts, friends and leaderboards live on a server. Use a friend's, or run your own.",
			"账号、好友和排行榜都保存在服务器上。可以使用朋友的服务器，也可以自己开服。"), ui.Plain)
		if u.Press(u.Row(column), "icon-online", locale.T("Enter an address", "输入地址")) {
			a.ask(question{
				title: a.t("The server's address", "服务器地址"), hint: a.t("A room's link will do.", "也可以使用房间链接。"),
				answer: func(text string) string { return s.use(a, text) },
			})
		}
		if a.network.host != nil &&
			u.Press(u.Row(column), "icon-two", locale.T("Host on this network", "在局域网开服")) && a.startHosting() {
			s.use(a, a.network.hosted)
		}
		for _, server := range a.servers() {
			host := protocol.Link{Server: server}.Host()
			if server == a.network.hosted {
				continue
			}
			inside, chosen := u.Entry(u.Row(column), ui.ID{Name: host})
			if u.Label(inside, u.C.Font.Fit(host, inside.W), ui.Plain); chosen {
				s.use(a, server)
			}
		}
	}) {
		a.pop()
	}
}

func (s *serverChoice) use(a *App, address string) (problem string) {
	link, err := protocol.ParseLink(address)
	if err != nil || link.Server == "" {
		return a.t("That is not an address, such as 192.168.1.20:8080.", "这不是有效的地址，例如 192.168.1.20:8080。")
	}
	a.rememberServer(link.Server)
	a.useServer(link.Server)
	a.remove(s)
	s.next()
	return ""
}
