package screens

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

const (
	resultsWidth = 280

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
	mode    string
	result  sim.Result
	seats   []cabinet.Seat
	ranks   []int  // in the high scores, by seat
	stage   string // reached, if it matters
	watched bool
	warning string

	again, next       func(*App) // or nil
	againLabel, leave locale.Text

	ticks int
}

// name is the outcome for the players at this screen. If they are rivals, or only watched some, it names the winner.
func (r *results) name(a *App) string {
	own := a.match.feed.ownSeats()
	seat := 0
	if len(own) > 0 {
		seat = own[0]
	}
	var winners []string
	rivals := false
	for other, standing := range r.result {
		if r.result.Outcome(other) == sim.Won {
			winners = append(winners, a.seatName(r.seats[other], other))
		}
		rivals = rivals || standing.Team != r.result[seat].Team && (len(own) == 0 || slices.Contains(own, other))
	}
	switch {
	case rivals && len(winners) == 1:
		return fmt.Sprintf(a.t("%s wins!", "%s 获胜！"), winners[0])
	case rivals && len(winners) > 1:
		return fmt.Sprintf(a.t("%s win!", "%s 获胜！"), strings.Join(winners, a.t(" and ", " 和 ")))
	}
	return a.UI.T(outcomeTitles[r.result.Outcome(seat)])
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
	back := u.Dialog(ui.Dialog{Title: r.name(a), Width: resultsWidth, Bare: true}, func(column *canvas.Rect) {
		if r.stage != "" {
			u.Paragraph(column, r.stage, ui.Centered(ui.Quiet))
		}
		for seat := range r.result {
			r.scoreRow(a, u.Row(column), seat)
		}
		if m, own := a.match, a.match.feed.ownSeats(); m.cab.Verdict != nil && len(own) == 1 {
			u.Paragraph(column, u.T(m.cab.Verdict(m.feed.state(), own[0])), ui.Centered(ui.Plain))
		}
		if r.warning != "" {
			u.Paragraph(column, r.warning, ui.Warning)
		}
		column.CutTop(ui.Gap)
		if r.next != nil && u.Press(u.Row(column), "icon-play", locale.T("Next stage", "下一关")) {
			r.next(a)
		}
		if r.again != nil && u.Press(u.Row(column), "icon-restart", r.againLabel) {
			r.again(a)
		}
		if !r.watched && u.Press(u.Row(column), "icon-file", saveReplayLabel) {
			a.saveReplay(a.match.feed.replay())
		}
		leave = u.Press(u.Row(column), "icon-back", cmp.Or(r.leave, locale.T("Menu", "返回菜单")))
	})
	if back || leave {
		a.quitMatch()
	}
}

func (r *results) scoreRow(a *App, row canvas.Rect, seat int) {
	u := a.UI
	u.Well(row)
	row = row.Inset(7, 0)
	score := a.scoreText(a.match.cab, r.mode, r.result[seat].Score)
	u.Label(row.CutRight(max(u.C.Font.Width(score)+2*ui.Gap, 56)), score, ui.RightAligned(ui.Bright))
	if seat < len(r.ranks) && r.ranks[seat] > 0 {
		text := fmt.Sprintf(a.t("No. %d", "第 %d 名"), r.ranks[seat])
		if r.ranks[seat] == 1 {
			text = a.t("Best yet!", "新纪录！")
		}
		u.Label(row.CutRight(u.C.Font.Width(text)+1), text, ui.Good)
		u.Icon("icon-trophy", row.CutRight(ui.IconWidth))
	}
	u.Label(row, a.seatName(r.seats[seat], seat), ui.Plain)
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
	name := r.Setup.Game + time.Now().Format("-2006-01-02-150405") + replay.Extension
	place, err := a.platform.SaveFile(name, r.Encode())
	if err != nil {
		a.tell(a.t("Not saved", "保存失败"), err.Error(),
			a.t("Make room there, or allow writing, and try again.", "请清理空间或允许写入，然后重试。"))
		return
	}
	a.toast(fmt.Sprintf(a.t("Saved as %s", "已保存为 %s"), place))
}
