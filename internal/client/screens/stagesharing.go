package screens

import (
	"cmp"
	"strconv"

	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// sharingRow is on the grid of stages: it shares the chosen one, and leads to other players' levels.
func (c *choices) sharingRow(a *App, row canvas.Rect) {
	u := a.UI
	if u.Press(ui.Share(&row, 2), "icon-link", shareLabel) {
		a.push(&stageSharing{choices: c, stage: c.stage})
	}
	if u.Press(row, "icon-gallery", galleryLabel) {
		a.withServer(func() { a.openGallery(c.cab.Game.ID) })
	}
}

// stageSharing copies one of a menu's levels, or all of an opened file's.
type stageSharing struct {
	base
	*choices
	stage int
	all   bool
}

func (s *stageSharing) name(a *App) string { return a.UI.T(shareLabel) }

func (s *stageSharing) show(a *App) {
	u, levels := a.UI, s.allLevels()
	if u.Dialog(ui.Dialog{Title: s.name(a), Width: clubWidth}, func(column *canvas.Rect) {
		what := shared{cab: s.cab, mode: s.mode.ID, levels: levels[s.stage-1 : s.stage]}
		if s.all {
			what.name, what.levels = s.file, levels
		}
		a.buttonRows(column, []entry{
			{"icon-file", copyCodeLabel, func() { a.copyCode(what) }},
			{"icon-link", copyLinkLabel, func() { a.copyLink(what) }},
		}, 2)
		if len(s.levels) > 1 && u.Switch(u.Row(column), locale.T("The whole file", "整个文件"), s.all) {
			s.all = !s.all
		}
		if s.all {
			u.Fact(u.Row(column), a.t("Stages", "关卡"), strconv.Itoa(len(levels)))
		} else {
			s.stageRow(a, u.Row(column), levels)
		}
		u.Paragraph(column, a.t("Both carry the level itself, so nobody needs an account.", "代码和链接都包含关卡本身，无需账号。"),
			ui.Centered(ui.Quiet))
		if u.Press(u.Row(column), "", pasteCodeLabel) {
			a.pasteShared()
		}
	}) {
		a.pop()
	}
}

// stageRow passes over the levels that cannot be played.
func (s *stageSharing) stageRow(a *App, row canvas.Rect, levels []sim.Level) {
	u := a.UI
	label := u.C.Font.Fit(cmp.Or(u.T(levels[s.stage-1].Title), s.stageName(a, s.stage)), row.W-3*row.H)
	step := u.NthStepper(row, ui.ID{Name: "Stage"}, "", label)
	for moved := step == 0; !moved; moved = levels[s.stage-1].Err == nil {
		s.stage = 1 + ui.Cycle(s.stage-1, step, s.unlocked(a))
	}
}
