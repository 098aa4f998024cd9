package screens

import (
	"fmt"
	"math/rand/v2"
	"time"

	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
	"gamebox/internal/workshop"
)

// proving asks whether the editor's level can be beaten.
type proving struct {
	base
	editing *editing
	trial   *workshop.Trial
}

func newProving(s *editing) *proving {
	return &proving{editing: s, trial: workshop.NewTrial(s.cab.Game, s.Kit, s.Review().Level, rand.Uint64())}
}

var verdictTitles = [...]locale.Text{
	workshop.Trying:     locale.T("Can it be beaten?", "能过关吗？"),
	workshop.Beaten:     locale.T("It can be beaten", "可以过关"),
	workshop.Impossible: locale.T("It cannot be beaten", "无法过关"),
	workshop.Unknown:    locale.T("No win found", "未找到过关方法"),
}

func (p *proving) name(a *App) string { return a.UI.T(verdictTitles[p.trial.Verdict]) }

func (p *proving) advance(a *App) {
	for began := time.Now(); p.trial.Verdict == workshop.Trying && time.Since(began) < makingBudget; {
		switch p.trial.Advance(makingSlice) {
		case workshop.Trying:
			continue
		case workshop.Beaten:
			// The author's own run is worth more than a bot's.
			if a.UI.Sound("record"); !p.editing.Beaten {
				p.editing.won(a, p.trial.Run)
			}
		default:
			a.UI.Sound("deny")
		}
		p.Page = ui.Page{}
	}
}

// finding says no more than is known.
func (p *proving) finding(a *App) (string, canvas.Style) {
	t, solves := p.trial, p.editing.Kit.Solve != nil
	switch {
	case t.Verdict == workshop.Trying && solves:
		return a.t("The solver is searching", "求解器正在搜索") + a.dots(), ui.Plain
	case t.Verdict == workshop.Trying:
		return fmt.Sprintf(a.t("The best bot is playing: try %d of %d", "最强电脑正在挑战：第 %d / %d 局"),
			max(t.Try, 1), workshop.Tries), ui.Plain
	case t.Verdict == workshop.Beaten && solves:
		return a.t("The solver found a solution. There may be a shorter one.", "求解器找到了一种解法，但未必最短。"), ui.Good
	case t.Verdict == workshop.Beaten:
		return fmt.Sprintf(a.t("The best bot won on try %d, in %s.", "最强电脑在第 %d 局获胜，用时 %s。"),
			t.Try, sim.Clock(t.Run.Log.Ticks)), ui.Good
	case t.Verdict == workshop.Impossible:
		return a.t("The solver has proved that there is no solution.", "求解器已证明此关无解。"), ui.Warning
	case solves:
		return a.t("The solver gave up. That proves nothing: you may still find a way.",
			"求解器放弃了。这并不说明无解，你仍可能找到解法。"), ui.Bright
	}
	return fmt.Sprintf(a.t("The best bot won none of %d tries. That proves nothing: you may do better.",
		"最强电脑挑战了 %d 局都没有获胜。这并不说明无法过关，你也许能做到。"), t.Try), ui.Bright
}

func (p *proving) show(a *App) {
	const barHeight = 6
	u, s, leave := a.UI, p.editing, false
	back := u.Dialog(ui.Dialog{Title: p.name(a), Width: noticeWidth, Bare: true}, func(column *canvas.Rect) {
		text, style := p.finding(a)
		u.Paragraph(column, text, style)
		u.Paragraph(column, u.T(s.Kit.Beaten(s.Draft())), ui.Quiet)
		label := backToEditLabel
		switch p.trial.Verdict {
		case workshop.Trying:
			u.Bar(column.CutTop(barHeight), p.trial.Share())
			column.CutTop(2 * ui.Gap)
			label = locale.T("Cancel", "取消")
		case workshop.Beaten:
			if u.Press(u.Row(column), "icon-play", locale.T("Watch it win", "观看过关录像")) {
				a.watchWin(p.trial.Run)
			}
		}
		leave = u.Press(u.Row(column), "icon-back", label)
	})
	if back || leave {
		a.pop()
	}
}
