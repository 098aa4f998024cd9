package screens

import (
	"cmp"
	"fmt"
	"slices"

	"gamebox/internal/canvas"
	"gamebox/internal/client/online"
	"gamebox/internal/client/ui"
	"gamebox/internal/levelcode"
	"gamebox/internal/locale"
	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

const (
	lobbyWidth       = 520
	lobbyButtonWidth = 200
	listEveryTicks   = 3 * sim.TicksPerSecond
)

var onlineLabel = locale.T("Online", "联机")

// lobby is the Online menu. The session lives as long as it is open.
type lobby struct {
	base
	choices  *choices // for a new room
	server   string   // empty while none is known
	trouble  string   // why it is not connected
	founding bool     // the room being entered is a new one
	listTick int
}

func (a *App) openLobby(c *choices, server string) *lobby {
	l := &lobby{choices: c}
	if known := a.servers(); server == "" && len(known) > 0 {
		server = known[0]
	}
	a.push(l)
	l.use(a, server)
	return l
}

func (l *lobby) use(a *App, server string) *online.Session {
	if l.server, l.trouble, l.listTick = server, "", 0; server == "" {
		a.disconnect()
		return nil
	}
	return a.connect(server)
}

// Join enters the room that a link or a code names. A bare address opens that server's lobby,
// and the link of a level or a replay plays it.
func (a *App) Join(text string) {
	if a.openShared(text) {
		return
	}
	if link, err := protocol.ParseLink(text); err == nil && link.Code != "" && link.Code == a.network.code {
		return
	}
	a.interrupt(func() {
		if problem := a.joinLink(text); problem != "" {
			a.tell(a.t("Cannot join", "无法加入"), problem)
		}
	})
}

func (a *App) askForLink() {
	a.ask(question{
		title: a.t("Join by link", "用链接加入"), confirm: locale.T("Join", "加入"), answer: a.joinLink,
		hint: a.t("Paste the link or the level code that you were sent, or type the room's code.",
			"粘贴收到的链接或关卡代码，或输入房间号。"),
		maxRunes: 2 * levelcode.MaxLetters, takesCodes: true,
	})
}

func (a *App) joinLink(text string) (problem string) {
	if a.openShared(text) {
		return ""
	}
	link, err := protocol.ParseLink(text)
	l, open := findScreen[*lobby](a)
	known := a.servers()
	if open && l.server != "" {
		known = []string{l.server}
	}
	switch own := a.platform.Traits().Server; {
	case err != nil:
		return a.t("That is not a link or a code. A code has 8 letters and digits.", "这不是链接或房间号。房间号由 8 位字母和数字组成。")
	case link.Server == "" && len(known) == 0:
		return a.t("A code does not say which server. Use the whole link this once.", "仅凭房间号无法确定服务器，这次请使用完整链接。")
	case link.Server == "":
		link.Server = known[0]
	case own != "" && link.Server != own:
		a.platform.Visit(link.String())
		return ""
	}
	a.withNick(func() {
		if !open {
			l = a.openLobby(a.recallChoices(a.cabinetsByNearness()[0]), link.Server)
		}
		if s := l.use(a, link.Server); link.Code != "" {
			l.founding = false
			s.Enter(protocol.Enter{Code: link.Code, Nick: a.nick()})
		}
	})
	return ""
}

func (l *lobby) create(a *App, server string) {
	c, s := cmp.Or(l.choices.forCompany(a), l.choices), l.use(a, server)
	l.founding = true
	s.Enter(protocol.Enter{Game: c.cab.Game.ID, Nick: a.nick()})
	settings := protocol.Settings{Game: c.cab.Game.ID, Mode: c.mode.ID, Difficulty: c.difficulty, Stage: 1}
	if c.levels == nil {
		settings.Stage = c.stage
	}
	if s.Send(&protocol.Configure{Settings: settings}); c.levels != nil {
		a.shareLevels(c.file, c.levels)
	}
}

// shareLevels gives the room those of a file's levels that can be played.
func (a *App) shareLevels(file string, levels []sim.Level) {
	text := levelFile(levels)
	if len(text) > protocol.MaxLevelBytes {
		a.tell(a.t("Cannot open it", "无法打开"), file+": "+fmt.Sprintf(
			a.t("a room takes up to %d MiB of levels.", "房间最多支持 %d MiB 的关卡。"), protocol.MaxLevelBytes>>20))
		return
	}
	a.network.session.Send(&protocol.Levels{File: protocol.Clean(file, protocol.MaxChatRunes), Text: text})
}

func (l *lobby) name(a *App) string { return a.UI.T(onlineLabel) }

func (l *lobby) closed(a *App) { a.disconnect() }

func (l *lobby) advance(a *App) {
	if s := a.network.session; s != nil && s.Status == online.Connected && a.tick >= l.listTick {
		l.listTick = a.tick + listEveryTicks
		s.Send(&protocol.ListRooms{})
	}
}

func (l *lobby) show(a *App) {
	if a.UI.Dialog(ui.Dialog{Title: l.name(a), Width: lobbyWidth}, func(column *canvas.Rect) {
		a.UI.Columns(column, lobbyButtonWidth,
			func(left *canvas.Rect) { l.ways(a, left) }, func(right *canvas.Rect) { l.rooms(a, right) })
	}) {
		a.pop()
	}
}

func (l *lobby) ways(a *App, column *canvas.Rect) {
	u, n := a.UI, &a.network
	if l.server != "" && u.Press(u.Row(column), "icon-play", locale.T("Create a room", "创建房间")) {
		l.create(a, l.server)
	}
	game := l.choices.cab.Game
	_, forTwo := game.ModeForTwo()
	if l.server != "" && forTwo && u.Press(u.Row(column), "icon-two", quickMatchLabel) {
		l.founding = false
		l.use(a, l.server).Enter(protocol.Enter{Game: game.ID, Nick: a.nick(), Quick: true})
	}
	if l.server != "" && forTwo && u.Press(u.Row(column), "icon-trophy", challengeLabel) {
		a.askForRival(game.ID)
	}
	if n.host != nil && n.hosted == "" &&
		u.Press(u.Row(column), "icon-two", locale.T("Host on this network", "在局域网开服")) && a.startHosting() {
		l.create(a, n.hosted)
	}
	if u.Press(u.Row(column), "icon-file", locale.T("Join by link", "用链接加入")) {
		a.askForLink()
	}
	if n.host != nil && u.Press(u.Row(column), "icon-online", internetLabel) {
		a.push(&internetHelp{lobby: l})
	}
	if n.hosted != "" && u.Press(u.Row(column), "icon-exit", locale.T("Stop hosting", "关闭服务器")) {
		a.confirm(locale.T("Stop hosting", "关闭服务器"), a.t("Every room on it closes.", "服务器上的所有房间都会关闭。"), func() {
			l.use(a, "")
			a.endHosting()
			l.use(a, cmp.Or(append(a.servers(), "")...))
		})
	}
	nick := locale.T("Name: "+a.nick(), "昵称："+a.nick())
	if !a.signedIn() && u.Button(u.Row(column), ui.Button{ID: "Nickname", Label: nick, Icon: "icon-one"}) {
		a.askNick(func() {})
	}
}

func (l *lobby) rooms(a *App, column *canvas.Rect) {
	u, s := a.UI, a.network.session
	if l.server == "" {
		u.Paragraph(column, a.t(
			"Rooms live on a server. Host one here for friends on the same Wi-Fi, or join by a friend's link.",
			"房间需要服务器。你可以在本机开服，和同一 Wi-Fi 下的朋友一起玩；也可以用朋友发来的链接加入。"), ui.Plain)
		u.Paragraph(column, a.t("Your guests need only a browser.", "朋友只需一个浏览器即可加入。"), ui.Quiet)
		return
	}
	l.serverRow(a, u.Row(column))
	switch {
	case s == nil:
		u.Paragraph(column, l.trouble, ui.Warning)
		if u.Press(u.Row(column), "icon-restart", locale.T("Try again", "再试一次")) {
			l.use(a, l.server)
		}
	case s.Entering():
		u.Paragraph(column, a.t("Entering the room", "正在进入房间")+a.dots(), ui.Plain)
	case s.Status != online.Connected || !s.Listed:
		u.Paragraph(column, a.t("Connecting", "正在连接")+a.dots(), ui.Plain)
	case len(s.Listings) == 0:
		u.Paragraph(column, a.t("No public room is open. Create one, and send its link to a friend.",
			"现在没有公开房间。创建一个，把链接发给朋友吧。"), ui.Quiet)
	default:
		for _, listing := range s.Listings {
			l.listing(a, u.Row(column), listing)
		}
	}
}

// dots show that a wait is alive.
func (a *App) dots() string { return "..."[:a.tick/20%4] }

func (l *lobby) serverRow(a *App, r canvas.Rect) {
	name, servers := protocol.Link{Server: l.server}.Host(), a.servers()
	if l.server == a.network.hosted {
		name = a.t("This computer", "本机")
	}
	if !slices.Contains(servers, l.server) {
		servers = append(servers, l.server)
	}
	if len(servers) == 1 {
		a.UI.Fact(r, "", name)
	} else if step := a.UI.NthStepper(r, ui.ID{Name: "Server"}, "", name); step != 0 {
		// The profile's order follows use, which would move the list under the player.
		slices.Sort(servers)
		l.use(a, servers[ui.Cycle(slices.Index(servers, l.server), step, len(servers))])
	}
}

func (l *lobby) listing(a *App, r canvas.Rect, listing protocol.Listing) {
	u := a.UI
	inside, chosen := u.Entry(r, ui.ID{Name: "Room", N: listing.ID})
	state, style := fmt.Sprintf("%d/%d", listing.Players, listing.Seats), ui.Good
	if listing.Playing {
		state, style = a.t("Watch", "观战"), ui.Quiet
	}
	u.Label(inside.CutRight(50), state, ui.RightAligned(style))
	if cab, err := a.cabinetOf(listing.Game); err == nil {
		title := u.T(cab.Title)
		u.Label(inside.CutRight(u.C.Font.Width(title)+ui.Gap), title, ui.RightAligned(ui.Quiet))
	}
	u.Label(inside, listing.Name, ui.Plain)
	if chosen {
		l.founding = false
		a.network.session.Enter(protocol.Enter{Listing: listing.ID, Nick: a.nick()})
	}
}
