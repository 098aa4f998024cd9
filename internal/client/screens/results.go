package screens

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

const (
	resultsWidth, resultsButtonWidth = 320, 180

	shortButtonShare = 0.29 // of a row, for Watch and for Share

	// Until the player has pressed no button for this long, presses are left over from the match.
	resultsGuardTicks = 20
)

var saveReplayLabel = locale.T("Save replay", "保存录像")

var outcomeTitles = map[sim.Outcome]locale.Text{
	sim.Won:        locale.T("Victory!", "胜利！"),
	sim.Lost:       locale.T("Game over", "游戏结束"),
	sim.Draw:       locale.T("A draw", "平局"),
	sim.Unfinished: locale.T("The end", "到此结束"),
}

// results ends a match.
type results struct {
	base
	mode    sim.Mode
	result  sim.Result
	seats   []cabinet.Seat
	ranks   []int      // in the high scores, by seat
	stage   string     // reached, if it matters
	run     *rankedRun // or nil
	watched bool
	warning string
	news    func() string             // a line, as of the others in a room, or nil
	ratings func(column *canvas.Rect) // draws how they moved, or is nil

	challenge func(column *canvas.Rect) // draws how a race or a daily challenge went, or is nil

	again, next       func(*App) // or nil
	watch             func(*App) // or nil
	againLabel, leave locale.Text
	more              []entry // further buttons, before the last

	ticks int
}

// name is the outcome for the players at this screen, unless someone else has won, whom it names.
func (r *results) name(a *App) string {
	own, best := a.match.feed.ownSeats(), r.byPlace()[0]
	if !r.versus() || r.result.Outcome(best) != sim.Won {
		if len(own) > 0 {
			best = own[0]
		}
		if ending := a.UI.T(a.match.cab.Guide(r.mode.ID).Ending); ending != "" && r.result.Outcome(best) == sim.Won {
			return ending
		}
		return a.UI.T(outcomeTitles[r.result.Outcome(best)])
	}
	if len(own) > 0 && !slices.ContainsFunc(own, func(seat int) bool { return r.result.Outcome(seat) != sim.Won }) {
		return a.UI.T(outcomeTitles[sim.Won])
	}
	winner := a.seatName(r.seats[best], best)
	if r.mode.Teams {
		winner = a.UI.T(teamNames[r.result[best].Team])
	}
	return fmt.Sprintf(a.t("%s wins!", "%s 获胜！"), winner)
}

func (r *results) versus() bool {
	return slices.ContainsFunc(r.result, func(s sim.Standing) bool { return s.Team != r.result[0].Team })
}

func (r *results) byPlace() []int {
	seats := make([]int, len(r.result))
	for seat := range seats {
		seats[seat] = seat
	}
	slices.SortStableFunc(seats, func(a, b int) int { return r.result[a].Place - r.result[b].Place })
	return seats
}

func (r *results) advance(a *App) {
	if r.ticks++; r.ticks < resultsGuardTicks && !a.match.cab.QuickRetry {
		if a.controls.Menu.Any && a.controls.Menu.Move == 0 {
			r.ticks = 0
		}
		a.controls.Consume()
	}
	if r.ticks == resultsGuardTicks && slices.Contains(r.ranks, 1) {
		a.UI.Sound("record")
	}
}

func (r *results) show(a *App) {
	u, leave := a.UI, false
	dialog := ui.Dialog{Title: r.name(a), Width: resultsWidth, Bare: true}
	// More than two seats leave no room for the buttons below them, so in a wide window those go beside.
	beside := len(r.result) > 2 && !u.Tall()
	if beside {
		dialog.Width += resultsButtonWidth
	}
	back := u.Dialog(dialog, func(column *canvas.Rect) {
		facts, buttons := func(c *canvas.Rect) { r.facts(a, c) }, func(c *canvas.Rect) { leave = r.buttons(a, c) }
		if r.stage != "" {
			u.Paragraph(column, r.stage, ui.Centered(ui.Quiet))
		}
		if beside {
			u.Columns(column, column.W-resultsButtonWidth, facts, buttons)
			return
		}
		facts(column)
		column.CutTop(ui.Gap)
		buttons(column)
	})
	if back || leave {
		a.quitMatch()
	}
}

func (r *results) facts(a *App, column *canvas.Rect) {
	u := a.UI
	for _, seat := range r.byPlace() {
		r.scoreRow(a, u.Row(column), seat)
		if m := a.match; m.cab.Verdict != nil && slices.Contains(m.feed.ownSeats(), seat) {
			if verdict := u.T(m.cab.Verdict(m.feed.state(), seat)); verdict != "" {
				u.Paragraph(column, verdict, ui.Centered(ui.Plain))
			}
		}
	}
	if r.challenge != nil {
		r.challenge(column)
	}
	if r.ratings != nil {
		r.ratings(column)
	}
	if r.run != nil {
		r.run.show(u, column)
	}
	if r.news != nil {
		if text := r.news(); text != "" {
			u.Paragraph(column, text, ui.Centered(ui.Good))
		}
	}
	if r.warning != "" {
		u.Paragraph(column, r.warning, ui.Warning)
	}
}

func (r *results) buttons(a *App, column *canvas.Rect) (leave bool) {
	u := a.UI
	if r.next != nil && u.Press(u.Row(column), "icon-play", locale.T("Next stage", "下一关")) {
		r.next(a)
	}
	if r.again != nil && u.Press(u.Row(column), "icon-restart", r.againLabel) {
		r.again(a)
	}
	if !r.watched {
		r.replayRows(a, column)
	}
	a.pressAny(column, r.more)
	return u.Press(u.Row(column), "icon-back", cmp.Or(r.leave, locale.T("Menu", "返回菜单")))
}

// replayRows share one row where the column is wide enough for all their labels.
func (r *results) replayRows(a *App, column *canvas.Rect) {
	u := a.UI
	var watch, save canvas.Rect
	share := u.Row(column)
	switch {
	case share.W <= resultsButtonWidth:
		if save, share = share, u.Row(column); r.watch != nil {
			watch = ui.Share(&share, 2)
		}
	case r.watch == nil:
		save = ui.Share(&share, 2)
	default:
		watch = share.CutLeft(canvas.Round(share.W * shortButtonShare))
		save = share.CutLeft(share.W-watch.W).Inset(ui.Gap, 0)
	}
	watched := r.watch != nil && u.Press(watch, "icon-play", watchLabel)
	if u.Press(save, "icon-file", saveReplayLabel) {
		a.saveReplay(a.match.feed.replay())
	}
	if u.Press(share, "icon-link", shareLabel) {
		a.shareReplay(a.match.feed.replay())
	}
	if watched {
		r.watch(a)
	}
}

func (r *results) scoreRow(a *App, row canvas.Rect, seat int) {
	u := a.UI
	u.Well(row)
	row = row.Inset(7, 0)
	score := a.scoreText(a.match.cab, r.mode.ID, r.result[seat].Score)
	u.Label(row.CutRight(max(u.C.Font.Width(score)+2*ui.Gap, 56)), score, ui.RightAligned(ui.Bright))
	if seat < len(r.ranks) && r.ranks[seat] > 0 {
		text := fmt.Sprintf(a.t("No. %d", "第 %d 名"), r.ranks[seat])
		if r.ranks[seat] == 1 {
			text = a.t("Best yet!", "新纪录！")
		}
		u.Label(row.CutRight(u.C.Font.Width(text)+1), text, ui.Good)
		u.Icon("icon-trophy", row.CutRight(ui.IconWidth))
	}
	style := ui.Plain
	if place := r.result[seat].Place; r.versus() && place > 0 {
		label := fmt.Sprintf("%d.", place)
		if r.mode.Teams {
			label = a.UI.T(teamNames[r.result[seat].Team])
		}
		if u.Label(row.CutLeft(u.C.Font.Width(label)+2*ui.Gap), label, ui.Quiet); place == 1 {
			style = ui.Bright
		}
	}
	u.Label(row, a.seatName(r.seats[seat], seat), style)
}

func (a *App) seatName(seat cabinet.Seat, index int) string {
	switch {
	case seat.Name != "":
		return seat.Name
	case seat.Bot:
		return fmt.Sprintf(a.t("Bot %d", "电脑 %d"), index+1)
	}
	return fmt.Sprintf(a.t("Player %d", "玩家 %d"), index+1)
}

func (a *App) saveReplay(r *replay.Replay) {
	a.saveFile(datedName(r, time.Now())+replay.Extension, r.Encode())
}

func datedName(r *replay.Replay, played time.Time) string {
	return r.Setup.Game + cmp.Or(played, time.Now()).Local().Format("-2006-01-02-150405")
}

func (a *App) saveFile(name string, data []byte) {
	place, err := a.platform.SaveFile(name, data)
	if err != nil {
		a.tell(a.t("Not saved", "保存失败"), err.Error(),
			a.t("Make room there, or allow writing, and try again.", "请清理空间或允许写入，然后重试。"))
		return
	}
	a.toast(fmt.Sprintf(a.t("Saved as %s", "已保存为 %s"), place))
}
