package screens

import (
	"fmt"
	"strings"

	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/protocol"
)

const internetWidth = 520

var internetLabel = locale.T("Over the internet", "通过互联网联机")

var internetWays = [...]struct{ name, how locale.Text }{
	{locale.T("A tunnel: the easiest", "内网穿透：最简单"), locale.T(
		"Run a tunnel program, such as cloudflared, ngrok or frp, for port 8080 of this computer. "+
			"It gives you a public address.",
		"用 cloudflared、ngrok 或 frp 等工具转发本机的 8080 端口，它会给你一个公网地址。")},
	{locale.T("A virtual LAN: private", "虚拟局域网：更私密"), locale.T(
		"You and your friends join one network in a program such as Tailscale or ZeroTier. "+
			"Use this computer's address there, followed by :8080.",
		"你和朋友都用 Tailscale 或 ZeroTier 等工具加入同一网络，再使用本机在该网络中的地址，后面加上 :8080。")},
	{locale.T("Port forwarding: the least lag", "端口转发：延迟最低"), locale.T(
		"In your router, forward TCP port 8080 to this computer. Use the router's public address, followed by :8080.",
		"在路由器中把 TCP 8080 端口转发到本机，再使用路由器的公网地址，后面加上 :8080。")},
}

// internetHelp explains how friends elsewhere can reach this computer, and takes the address that results.
type internetHelp struct {
	base
	lobby *lobby
}

func (h *internetHelp) name(a *App) string { return a.UI.T(internetLabel) }

func (h *internetHelp) show(a *App) {
	u := a.UI
	if u.Dialog(ui.Dialog{Title: h.name(a), Width: internetWidth}, func(column *canvas.Rect) {
		label := locale.T("Host, and enter the address", "开服并填写地址")
		if u.Press(u.Row(column), "icon-online", label) && a.startHosting() {
			h.askAddress(a)
		}
		for _, way := range internetWays {
			u.Label(column.CutTop(canvas.LineHeight), u.T(way.name), ui.Bright)
			u.Paragraph(column, u.T(way.how), ui.Plain)
		}
	}) {
		a.pop()
	}
}

func (h *internetHelp) askAddress(a *App) {
	n := &a.network
	own := protocol.Link{Server: n.hosted}.Host()
	a.ask(question{
		title: a.t("Your address", "你的地址"), text: n.public,
		hint: fmt.Sprintf(a.t("Gamebox is serving on port %s. Enter the address that leads there from outside.",
			"Gamebox 已在 %s 端口开服。请填写可从外部访问它的地址。"), own[strings.LastIndexByte(own, ':')+1:]),
		answer: func(text string) string {
			link, err := protocol.ParseLink(text)
			if err != nil || link.IsLocal() || link.Server == "" {
				return a.t("Friends cannot reach that. It should be like https://name.example.org or 203.0.113.7:8080.",
					"朋友无法访问该地址。格式应类似 https://name.example.org 或 203.0.113.7:8080。")
			}
			n.public = link.Server
			a.popTo(h.lobby)
			h.lobby.create(a, n.hosted)
			return ""
		},
	})
}
