package screens

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"gamebox/internal/client/online"
	"gamebox/internal/locale"
	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

// What the profile keeps of online play.
const (
	nickKey      = "nick"
	serversKey   = "servers"
	secretPrefix = "secret/" // then the server

	keptServers = 8
)

// network is the box's dealings with servers: the one that it is connected to, and the one that it may be running.
type network struct {
	dial    online.Dialer
	session *online.Session // while an online screen is open
	status  online.Status   // as last seen
	heard   int             // lines of chat already announced
	code    string          // in the address bar

	offers []*offered
	rival  string // the name last challenged

	host        func() (address string, stop func(), err error)
	hosted      string // the address of our own server, while it runs
	stopHosting func()
	public      string // where the player says that guests reach it
}

// connect makes sure of a session with a server.
func (a *App) connect(server string) *online.Session {
	n := &a.network
	if n.session != nil && n.session.Server == server && n.session.Status != online.Ended {
		return n.session
	}
	a.disconnect()
	a.followServer(server)
	var games []*sim.Game
	for _, cab := range a.playable() {
		games = append(games, cab.Game)
	}
	n.session = online.Connect(online.Config{
		Server: server, Games: games, Dial: n.dial,
		Key: a.profile.Text(secretPrefix+server, ""), Tab: a.platform.Traits().Tab, Token: a.club.token,
	})
	n.status, n.heard = online.Connecting, 0
	return n.session
}

// signInToRoom follows a change of login. The server itself puts out of a room someone who has logged out.
func (a *App) signInToRoom() {
	switch s := a.network.session; {
	case s == nil || s.Server != a.club.server || s.Token == a.club.token:
	case s.InRoom() || s.Entering():
		s.SignIn(a.club.token)
	default:
		a.disconnect()
		a.connect(s.Server)
	}
}

func (a *App) disconnect() {
	if n := &a.network; n.session != nil {
		n.session.Close()
		n.session = nil
	}
}

// servers are those to offer, the likeliest first.
func (a *App) servers() []string {
	if own := a.platform.Traits().Server; own != "" {
		return []string{own}
	}
	servers := strings.Fields(a.profile.Text(serversKey, ""))
	if a.network.hosted != "" {
		servers = slices.Insert(servers, 0, a.network.hosted)
	}
	return servers
}

func (a *App) rememberServer(server string) {
	if server == a.network.hosted || a.platform.Traits().Browser {
		return
	}
	others := strings.Fields(a.profile.Text(serversKey, ""))
	others = slices.DeleteFunc(others, func(s string) bool { return s == server })
	a.profile.SetText(serversKey, strings.Join(slices.Insert(others[:min(len(others), keptServers-1)], 0, server), " "))
}

// startHosting runs our own server, and reports whether it is running.
func (a *App) startHosting() bool {
	n := &a.network
	if n.hosted != "" {
		return true
	}
	var err error
	if n.hosted, n.stopHosting, err = n.host(); err != nil {
		a.tell(a.t("Cannot host", "无法创建服务器"), err.Error(),
			a.t("Allow Gamebox to use the network, and try again.", "请允许 Gamebox 使用网络，然后重试。"))
	}
	return err == nil
}

func (a *App) endHosting() {
	if n := &a.network; n.hosted != "" {
		n.stopHosting()
		n.hosted, n.public = "", ""
	}
}

// withNick goes on once the player has a nickname.
func (a *App) withNick(next func()) {
	a.followServer(a.clubServer()) // a page's link is followed before its first tick
	if a.nick() != "" {
		next()
		return
	}
	a.askNick(next)
}

func (a *App) nick() string {
	if a.club.me.Name != "" {
		return a.club.me.Name
	}
	return a.profile.Text(nickKey, "")
}

var nickWords = [...]locale.Text{
	locale.T("Otter", "水獭"), locale.T("Comet", "彗星"), locale.T("Panda", "熊猫"), locale.T("Rocket", "火箭"),
	locale.T("Falcon", "猎鹰"), locale.T("Mango", "芒果"), locale.T("Pixel", "像素"), locale.T("Tiger", "老虎"),
}

func (a *App) askNick(next func()) {
	nick := a.nick()
	if nick == "" {
		nick = fmt.Sprint(a.UI.T(nickWords[rand.IntN(len(nickWords))]), 10+rand.IntN(90))
	}
	a.ask(question{
		title: a.t("Your nickname", "你的昵称"), text: nick, maxRunes: protocol.MaxNickRunes,
		hint: a.t("The other players see it. No account is needed.", "其他玩家会看到这个名字，无需注册。"),
		answer: func(text string) string {
			if text = protocol.Clean(text, protocol.MaxNickRunes); text == "" {
				return a.t("Type a name.", "请输入昵称。")
			}
			a.profile.SetText(nickKey, text)
			next()
			return ""
		},
	})
}

// watchNetwork reads the session at the start of a tick, and takes the screens where it leads.
func (a *App) watchNetwork() {
	n := &a.network
	s := n.session
	if s == nil {
		return
	}
	s.Update()
	if s.Key != "" {
		a.profile.SetText(secretPrefix+s.Server, s.Key)
	}
	if was := n.status; s.Status != was {
		n.status = s.Status
		if was == online.Connecting && s.Status == online.Connected {
			a.rememberServer(s.Server)
		}
		if s.Status == online.Ended {
			a.sessionEnded(s)
			return
		}
	}
	if refusal, refused := s.TakeRefusal(); refused {
		a.refused(refusal)
	}
	a.followRoom(s)
}

// followRoom opens the room's screen on entering it, and each of its matches as it begins.
func (a *App) followRoom(s *online.Session) {
	n := &a.network
	room, open := findScreen[*roomScreen](a)
	switch {
	case !s.InRoom():
		if lobby, _ := findScreen[*lobby](a); open {
			a.popTo(lobby) // a quick match is moving the player to another room
		}
		return
	case !open:
		lobby, _ := findScreen[*lobby](a)
		a.popTo(lobby)
		room, n.heard = &roomScreen{}, s.Heard
		a.push(room)
		a.wipe()
		if lobby.founding {
			a.push(&invitation{})
		}
	}
	room.noticeOpponent(a)
	if s.Match != room.shown {
		if room.shown = s.Match; s.Match == nil {
			// The player came back too late to keep their place, so that match is not theirs to follow.
			a.popTo(room)
		} else if cab, err := a.cabinetOf(s.Match.Setup().Game); err == nil {
			a.popTo(room)
			a.controls.Reseat()
			a.showMatch(cab, &remote{session: s, match: s.Match})
		}
	}
	for _, line := range s.Chat[max(len(s.Chat)-(s.Heard-n.heard), 0):] {
		switch a.top().(type) {
		case *roomScreen, *invitation:
			a.UI.Sound("move")
		default:
			a.toast(a.chatText(line))
		}
	}
	n.heard = s.Heard
}

// flushNetwork sends what the tick has queued, and keeps the address bar on the room.
func (a *App) flushNetwork() {
	n, code := &a.network, ""
	if s := n.session; s != nil {
		if s.Flush(); s.Entering() {
			return
		}
		code = s.Room.Code
	}
	if code != n.code {
		n.code = code
		a.platform.ShowRoom(code)
	}
}

func (a *App) sessionEnded(s *online.Session) {
	lobby, _ := findScreen[*lobby](a)
	wanted := s.InRoom() || s.Entering()
	refused, byServer := errors.AsType[*online.Refused](s.Failure)
	if byServer && refused.Reason == protocol.Mismatch && a.platform.ReloadOnce() {
		return
	}
	a.popTo(lobby)
	a.network.session, lobby.trouble = nil, a.failureText(s)
	if wanted || byServer {
		a.tell(a.t("Not connected", "连接已断开"), lobby.trouble)
	}
}

// findScreen finds the lowest open screen of a type.
func findScreen[S screen](a *App) (found S, open bool) {
	for _, s := range a.stack {
		if found, open = s.(S); open {
			break
		}
	}
	return found, open
}
