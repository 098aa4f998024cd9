package screens

import (
	"fmt"
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

var roomSettingsLabel = locale.T("Set up", "房间设置")

// roomSettings is where the host picks what is played, and who can come.
type roomSettings struct {
	base
	room *roomScreen

	// The rows show the draft, so that they answer before the server does.
	draft protocol.Settings
	file  string // that the draft's stage is of
}

func (h *roomSettings) name(a *App) string { return a.UI.T(roomSettingsLabel) }

func (h *roomSettings) advance(a *App) {
	s := a.network.session
	if s.Preview.File != h.file {
		h.file, h.draft.Mode, h.draft.Stage = s.Preview.File, s.Room.Mode, s.Room.Stage
	}
	if h.room.advanceDemo(a); !s.IsHost() {
		a.pop()
	}
}

func (h *roomSettings) show(a *App) {
	u, s, before := a.UI, a.network.session, h.draft
	back := u.Dialog(ui.Dialog{Title: h.name(a), Width: roomWidth}, func(column *canvas.Rect) {
		if s.Room.Playing {
			h.doorRows(a, column)
			return
		}
		u.Columns(column, roomLeftWidth, func(left *canvas.Rect) { h.gameRows(a, left) }, func(right *canvas.Rect) {
			h.room.stageCard(a, right.CutTop(2*u.RowHeight()+ui.Gap))
			right.CutTop(ui.Gap)
			if u.Press(u.Row(right), "icon-gallery", otherLevelsLabel) {
				a.openRoomLevels()
			}
			h.doorRows(a, right)
		})
	})
	if h.draft != before {
		h.send(a)
	}
	if back {
		a.pop()
	}
}

func (h *roomSettings) send(a *App) {
	s := a.network.session
	if s.Room.Playing {
		name, public := h.draft.Name, h.draft.Public
		h.draft = s.Room.Settings
		h.draft.Name, h.draft.Public = name, public
	}
	s.Send(&protocol.Configure{Settings: h.draft})
}

func (h *roomSettings) gameRows(a *App, column *canvas.Rect) {
	u, s, d := a.UI, a.network.session, &h.draft
	cabinets := a.playable()
	at := slices.IndexFunc(cabinets, func(cab *cabinet.Cabinet) bool { return cab.Game.ID == d.Game })
	next := u.Pick(u.Row(column), locale.T("Game", "游戏"), u.T(cabinets[at].Title), at, len(cabinets))
	if next != at {
		at = next
		mode, _ := cabinets[at].Game.ModeForTwo()
		d.Game, d.Mode, d.Stage = cabinets[at].Game.ID, mode.ID, 1
	}
	cab := cabinets[at]
	mode, _ := cab.Game.Mode(d.Mode)
	modes := slices.DeleteFunc(slices.Clone(cab.Game.Modes), func(m sim.Mode) bool { return m.Levels == sim.Made })
	changed := pickMode(a, u.Row(column), cab, modes, &mode)
	if pickVariant(a, column, cab.Game, &mode) || changed {
		d.Mode, d.Stage = mode.ID, 1
	}
	if variant, found := cab.Game.VariantOf(mode.ID); found {
		line := column.CutTop(2*canvas.LineHeight + ui.Gap)
		u.Paragraph(&line, u.T(variant.Line), ui.Centered(ui.Quiet))
	}
	stepDifficulty(a, u.Row(column), difficultyLabel, &d.Difficulty, &difficultyNames)
	registered := s.Member(s.Me).Registered
	if registered && cab.Game.Rates(mode) && u.Switch(u.Row(column), ratedLabel, !d.Casual) {
		d.Casual = !d.Casual
	}
	if mode.Levels == sim.NoLevels {
		return
	}
	stages := len(cab.Game.LevelsOf(mode))
	if s.Preview.File != "" && d.Game == s.Room.Game {
		stages = s.Preview.Stages
	}
	value := fmt.Sprintf("%d / %d", d.Stage, stages)
	d.Stage = 1 + u.Pick(u.Row(column), locale.T("Stage", "关卡"), value, d.Stage-1, stages)
	if a.fileRow(u.Row(column), s.Preview.File != "") {
		s.Send(&protocol.Levels{})
	}
}

func (h *roomSettings) doorRows(a *App, column *canvas.Rect) {
	u := a.UI
	if u.Press(u.Row(column), "icon-keyboard", locale.T("Name the room", "修改房间名")) {
		a.ask(question{
			title: a.t("The room's name", "房间名"), text: h.room.name(a), maxRunes: protocol.MaxRoomNameRunes,
			answer: func(text string) string {
				h.draft.Name = text
				h.send(a)
				return ""
			},
		})
	}
	if u.Switch(u.Row(column), locale.T("Public", "公开房间"), h.draft.Public) {
		h.draft.Public = !h.draft.Public
	}
	note := a.t("Only those with the link can enter.", "只有拿到链接的人才能加入。")
	if h.draft.Public {
		note = a.t("Anyone on this server can enter.", "此服务器上的任何人都能加入。")
	}
	u.Paragraph(column, note, ui.Centered(ui.Quiet))
}
