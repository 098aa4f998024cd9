package screens

import (
	"cmp"
	"fmt"
	"slices"

	"gamebox/internal/api"
	"gamebox/internal/cabinet"
	"gamebox/internal/levelcode"
	"gamebox/internal/locale"
	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

var (
	copyCodeLabel  = locale.T("Copy code", "复制代码")
	copyLinkLabel  = locale.T("Copy link", "复制链接")
	pasteCodeLabel = locale.T("Paste a code", "粘贴代码")
)

// shared is a level or a pack that is passing between players.
type shared struct {
	cab    *cabinet.Cabinet
	mode   string // preferred, or ""
	name   string // or "", for the title of the first level
	levels []sim.Level

	published *api.Level // if it is from the gallery
}

func (l myLevel) shared() shared { return shared{cab: l.cab, name: l.Name, levels: l.levels} }

func (a *App) copyMyCode(l myLevel) { a.copyCode(l.shared()) }
func (a *App) copyMyLink(l myLevel) { a.copyLink(l.shared()) }

func (s shared) title(a *App) string {
	return cmp.Or(s.name, a.UI.T(s.levels[0].Title), a.t("A shared level", "分享的关卡"))
}

// code tells the player if there can be none.
func (s shared) code(a *App) (code string, ok bool) {
	code, err := levelcode.Encode(s.pack())
	if err != nil {
		a.refuseCode(a.t("Could not copy", "无法复制"), err)
	}
	return code, err == nil
}

func (s shared) pack() levelcode.Pack {
	// A title that the level has itself would only make the code longer, and lose its translation.
	if len(s.levels) == 1 && slices.Contains(s.levels[0].Title[:], s.name) {
		s.name = ""
	}
	return levelcode.Of(s.cab.Game.ID, s.mode, s.name, s.levels...)
}

func (a *App) copyCode(s shared) {
	if code, ok := s.code(a); ok {
		a.copy(code)
	}
}

// copyLink says where a link leads, unless that is plainly the page that the player is on.
func (a *App) copyLink(s shared) {
	code, ok := s.code(a)
	if !ok {
		return
	}
	server := protocol.Link{Server: a.linkServer()}
	if server.Server == "" {
		a.confirm(copyCodeLabel, a.t(
			"A link opens the game on a server, and this program knows none that others can reach. "+
				"Choose one in the Club, or send the code, which your friend pastes under Join.",
			"链接需要通过服务器打开游戏，而本程序还没有别人能访问的服务器。可以到俱乐部选择服务器，或者发送代码，让对方在“加入”中粘贴。"),
			func() { a.copy(code) })
		return
	}
	switch a.copy(levelcode.Link(server.Server, code)); {
	case server.IsLocal():
		a.toast(a.t("This link works only on this computer. For a friend, copy the code.", "该链接只能在本机打开。发给朋友请复制代码。"))
	case !a.platform.Traits().Browser:
		a.toast(fmt.Sprintf(a.t("It opens the game on %s, while that server runs.", "链接将通过 %s 打开，该服务器需保持运行。"),
			server.Host()))
	}
}

// linkServer is where a level's link leads: somewhere that others can reach, or failing that a page's own server.
func (a *App) linkServer() string {
	own := a.platform.Traits().Server
	servers := []string{own}
	if a.network.session != nil {
		for _, way := range a.waysIn() {
			servers = append(servers, way.URL)
		}
	}
	for _, server := range append(append(servers, a.network.public, a.club.server), a.servers()...) {
		if link, err := protocol.ParseLink(server); err == nil && !link.IsLocal() {
			return link.Server
		}
	}
	return own
}
