package screens

import (
	"github.com/skip2/go-qrcode"

	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/protocol"
)

const (
	invitationWidth = 480
	qrSide          = 168
)

var inviteLabel = locale.T("Invite", "邀请好友")

// invitation shows the room's code, link and QR code.
type invitation struct {
	base
	way     int // which of the server's addresses
	members int // as it opened

	drawn string // the link that qr is of
	qr    *canvas.Bitmap
}

// waysIn are the addresses by which a guest can reach the server. None means "this machine".
func (a *App) waysIn() (ways []protocol.Address) {
	n := &a.network
	offered := n.session.Addresses
	if n.public != "" && n.session.Server == n.hosted {
		offered = append([]protocol.Address{{URL: n.public}}, offered...)
	}
	if len(offered) == 0 {
		offered = []protocol.Address{{URL: n.session.Server}}
	}
	for _, way := range offered {
		if link, err := protocol.ParseLink(way.URL); err == nil && link.Server != "" && !link.IsLocal() {
			ways = append(ways, protocol.Address{URL: link.Server, Adapter: way.Adapter})
		}
	}
	return ways
}

func (v *invitation) name(a *App) string {
	return a.UI.T(inviteLabel) + " " + protocol.ShowCode(a.network.session.Room.Code)
}

// advance makes way for the room once a guest has come.
func (v *invitation) advance(a *App) {
	members := len(a.network.session.Room.Members)
	if v.members != 0 && members > v.members {
		a.pop()
	}
	v.members = members
}

func (v *invitation) show(a *App) {
	u, ways, done := a.UI, a.waysIn(), false
	back := u.Dialog(ui.Dialog{Title: u.T(inviteLabel), Width: invitationWidth}, func(column *canvas.Rect) {
		if len(ways) == 0 {
			v.unreachable(a, column)
			done = u.Press(u.Row(column), "", okLabel)
			v.friends(a, column)
			return
		}
		v.way %= len(ways)
		link := protocol.Link{Server: ways[v.way].URL, Code: a.network.session.Room.Code}.String()
		u.Columns(column, qrSide, func(left *canvas.Rect) {
			v.drawQR(a, left.CutTop(qrSide).Center(qrSide, qrSide), link)
			left.CutTop(ui.Gap)
		}, func(right *canvas.Rect) {
			v.details(a, right, link, ways)
			done = u.Press(u.Row(right), "icon-two", locale.T("To the room", "进入房间"))
			v.friends(a, right)
		})
	})
	if back || done {
		a.pop()
	}
}

func (v *invitation) friends(a *App, column *canvas.Rect) {
	if a.signedIn() && a.UI.Press(a.UI.Row(column), "icon-befriend", locale.T("Invite a friend", "邀请好友")) {
		a.pop()
		a.openFriends()
	}
}

func (v *invitation) code(a *App, column *canvas.Rect) {
	code := protocol.ShowCode(a.network.session.Room.Code)
	large := canvas.Style{Color: canvas.White, Align: canvas.Middle, Zoom: 2}
	a.UI.Label(column.CutTop(2*canvas.LineHeight), code, large)
}

func (v *invitation) details(a *App, column *canvas.Rect, link string, ways []protocol.Address) {
	u := a.UI
	v.code(a, column)
	a.offerLink(column, link)
	adapter := ways[v.way].Adapter
	if len(ways) > 1 {
		name := adapter
		if name == "" {
			name = a.t("Internet", "互联网")
		}
		v.way = ui.Cycle(v.way, u.Stepper(u.Row(column), locale.T("Network", "网卡"), name), len(ways))
	}
	if adapter != "" {
		u.Paragraph(column, a.t(
			"For guests on the same network. If it does not open, let Gamebox through this computer's firewall.",
			"供同一网络下的朋友使用。如果打不开，请在本机防火墙中放行 Gamebox。"), ui.Quiet)
	}
}

func (v *invitation) unreachable(a *App, column *canvas.Rect) {
	u := a.UI
	v.code(a, column)
	if a.network.session.Server == a.network.hosted {
		u.Paragraph(column, a.t("This computer is on no network, so there is no link yet. Connect it and host again.",
			"本机未连接网络，暂时没有链接。请联网后重新开服。"), ui.Plain)
		return
	}
	u.Paragraph(column, a.t(
		"This server is open only to this computer, where the code works in another window. "+
			"For a link that friends can open, start it like this:",
		"该服务器只对本机开放，可在本机的另一个窗口输入房间号。要获得朋友能打开的链接，请这样启动："), ui.Plain)
	u.Paragraph(column, "gamebox serve --listen :8080", ui.Centered(ui.Bright))
}

func (v *invitation) drawQR(a *App, r canvas.Rect, link string) {
	if link != v.drawn {
		v.drawn, v.qr = link, qrBitmap(link)
	}
	a.Canvas.Fill(r, canvas.White)
	if v.qr != nil {
		// A scanner wants every module the same size.
		sprite, scale := v.qr.Sprite(), a.UI.Scale
		side := max(float32(int(r.W*scale/sprite.W)), 1) * sprite.W / scale
		a.Canvas.Stretch(sprite, r.Center(side, side), canvas.White)
	}
}

// qrBitmap includes the quiet border. It is nil for a link too long for any QR code.
func qrBitmap(link string) *canvas.Bitmap {
	code, err := qrcode.New(link, qrcode.Medium)
	if err != nil {
		return nil
	}
	modules := code.Bitmap()
	bitmap := canvas.NewBitmap(len(modules), len(modules))
	for y, row := range modules {
		for x, dark := range row {
			if dark {
				bitmap.Set(x, y, canvas.Night[0])
			}
		}
	}
	return bitmap
}
