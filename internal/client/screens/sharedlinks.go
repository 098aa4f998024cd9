package screens

import (
	"fmt"
	"strings"

	"gamebox/internal/api"
	"gamebox/internal/levelcode"
	"gamebox/internal/locale"
	"gamebox/internal/protocol"
	"gamebox/internal/userfile"
)

// causeOf is an error in the player's language, as far as it has one.
func (a *App) causeOf(err error) string { return a.UI.T(locale.Cause(err)) }

func (a *App) refuseCode(title string, err error) {
	cause := a.causeOf(err)
	a.UI.Sound("deny")
	a.tell(title, sentence(cause)+a.t(".", "。"))
}

func sentence(text string) string {
	for i := range text {
		if i > 0 {
			return strings.ToUpper(text[:i]) + text[i:]
		}
	}
	return text
}

// unpack reads a code.
func (a *App) unpack(code string) (shared, error) {
	pack, err := levelcode.Decode(code)
	if err != nil {
		return shared{}, err
	}
	cab, err := a.cabinetOf(pack.Game)
	if err != nil {
		return shared{}, levelcode.ErrNewer
	}
	levels, err := userfile.Unpack(cab.Game, pack)
	if err != nil {
		return shared{}, locale.Errorf("the level in this code cannot be played: %w", "代码中的关卡无法游玩：%w", err)
	}
	s := shared{cab: cab, mode: pack.Mode, name: protocol.Clean(pack.Title, api.MaxTitleRunes)}
	for _, level := range levels {
		if level.Err == nil {
			s.levels = append(s.levels, level)
		}
	}
	return s, nil
}

func (a *App) unpackPublished(level api.Level) (shared, error) {
	s, err := a.unpack(level.Code)
	s.name, s.published = level.Title, &level
	return s, err
}

// openShared plays the level or the replay of a code or a link, and reports whether the text was meant for one.
// A room's host gives it to the room instead.
func (a *App) openShared(text string) bool {
	a.followServer(a.clubServer()) // a page's link is followed before its first tick
	if levelcode.In(text) {
		a.takeShared(a.unpack(text))
		return true
	}
	server, id, found := protocol.ParseGalleryLink(text)
	if !found {
		return a.openReplayLink(text)
	}
	a.followLink(server, fmt.Sprint(api.GalleryFragment, id), func() {
		await(a, api.GetLevel, api.LevelID{ID: id}, func(level api.Level) { a.takeShared(a.unpackPublished(level)) })
	})
	return true
}

// followLink fetches something from the server that a link names, if any. A page leaves for another server's own.
func (a *App) followLink(server, fragment string, fetch func()) {
	switch {
	case server == "" || server == a.club.server:
		a.withServer(fetch)
	case a.platform.Traits().Browser:
		a.platform.Visit(server + fragment)
	default:
		a.interrupt(func() {
			a.rememberServer(server)
			a.useServer(server)
			fetch()
		})
	}
}

func (a *App) takeShared(s shared, err error) {
	switch _, inWorkshop := a.makingLevels(); {
	case err != nil:
		a.refuseCode(a.t("Cannot open it", "无法打开"), err)
	case a.setsUpRoom():
		a.useInRoom(s)
	case inWorkshop:
		a.openLevelPage(s) // it was more likely pasted to be kept or edited
	default:
		a.interrupt(func() {
			a.openLevelPage(s).play(a)
			a.toast(a.t("After the match you can keep this level, or edit it.", "退出本局后可以保存或编辑这个关卡。"))
		})
	}
}

func (a *App) pasteShared() {
	a.readClipboard(func(text, problem string) {
		if problem != "" {
			a.toast(problem)
		} else if !a.openShared(text) {
			a.refuseCode(a.t("Cannot paste it", "无法粘贴"), levelcode.ErrNone)
		}
	})
}

// watchSharing runs at the start of every tick.
func (a *App) watchSharing() {
	pastes := false
	switch top := a.top().(type) {
	case *home, *theatre, *galleryScreen, *roomLevels:
		pastes = true
	case *gameMenu:
		pastes = !top.cab.Collects // which takes a level's own text too
	}
	if pastes && a.shortcut("V") {
		a.pasteShared()
	}
	for _, s := range a.stack {
		if w, watches := s.(interface{ watch(*App) }); watches {
			w.watch(a)
		}
	}
}
