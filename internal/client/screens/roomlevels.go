package screens

import (
	"gamebox/internal/canvas"
	"gamebox/internal/client/shelf"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/protocol"
)

var otherLevelsLabel = locale.T("Other levels", "其他关卡")

// setsUpRoom reports whether the player hosts a room that is between matches.
func (a *App) setsUpRoom() bool {
	s := a.network.session
	return s != nil && s.InRoom() && s.IsHost() && !s.Room.Playing
}

// useInRoom gives the room some levels, and if need be their game. The server passes them on to the guests.
func (a *App) useInRoom(levels shared) {
	s, game := a.network.session, levels.cab.Game
	settings, open := findScreen[*roomSettings](a)
	if room, _ := findScreen[*roomScreen](a); open {
		a.popTo(settings)
	} else {
		a.popTo(room)
		settings = &roomSettings{draft: s.Room.Settings}
	}
	if d := &settings.draft; d.Game != game.ID {
		mode, _ := game.ModeForTwo()
		d.Game, d.Mode, d.Stage = game.ID, mode.ID, 1
		s.Send(&protocol.Configure{Settings: *d})
	}
	settings.file = "" // so that the draft follows the room again, even if the name is the last one's
	a.shareLevels(levels.title(a), levels.levels)
}

// roomLevels is where a host picks a level that is not built in.
type roomLevels struct {
	base
	items []shelf.Item
}

func (a *App) openRoomLevels() { a.push(&roomLevels{items: a.shelf.List("")}) }

func (r *roomLevels) name(a *App) string { return a.UI.T(otherLevelsLabel) }

func (r *roomLevels) advance(a *App) {
	if !a.setsUpRoom() {
		a.pop()
	}
}

func (r *roomLevels) show(a *App) {
	u := a.UI
	if u.Dialog(ui.Dialog{Title: r.name(a), Width: packWidth}, func(column *canvas.Rect) {
		a.buttonRows(column, []entry{
			{"icon-gallery", galleryLabel, func() { a.openGallery("") }},
			{"icon-link", pasteCodeLabel, a.pasteShared},
		}, 2)
		for i, item := range r.items {
			r.row(a, u.Row(column), i, item)
		}
		if len(r.items) == 0 {
			u.Paragraph(column, a.t("What you keep in My Levels shows here.", "“我的关卡”中的内容会显示在这里。"),
				ui.Centered(ui.Quiet))
		}
		u.Paragraph(column, a.t("Your guests need no file.", "其他玩家无需准备文件。"), ui.Centered(ui.Quiet))
	}) {
		a.pop()
	}
}

func (r *roomLevels) row(a *App, row canvas.Rect, n int, item shelf.Item) {
	u := a.UI
	inside, chosen := u.Entry(row, ui.ID{Name: "Level", N: n})
	cab, err := a.cabinetOf(item.Game)
	if err == nil {
		game := u.T(cab.Title)
		u.Label(inside.CutRight(u.C.Font.Width(game)+ui.Gap), game, ui.RightAligned(ui.Quiet))
	}
	if u.Label(inside, u.C.Font.Fit(item.Name, inside.W), ui.Plain); !chosen {
		return
	}
	levels := shared{cab: cab, name: item.Name}
	if err == nil {
		levels.levels, err = a.shelf.Levels(cab.Game, item)
	}
	if err != nil {
		a.tell(a.t("Cannot play it", "无法游玩"), item.Name+": "+a.causeOf(err))
		return
	}
	a.useInRoom(levels)
}
