package screens

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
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

	// Until the player has pressed nothing for this long, presses are left over from the match.
	resultsGuardTicks = 30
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
	result  sim.Result
	seats   []cabinet.Seat
	seat    int   // whose outcome is the title
	ranks   []int // in the high scores, by seat
	stage   int   // reached; 0 if it does not matter
	watched bool
	warning string

	again             func(*App) // or nil
	againLabel, leave locale.Text

	ticks int
}

func (r *results) name(a *App) string { return a.UI.T(outcomeTitles[r.result.Outcome(r.seat)]) }

func (r *results) advance(a *App) {
	if r.ticks++; r.ticks < resultsGuardTicks {
		if a.controls.Menu.Any {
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
		if r.stage > 0 {
			u.Paragraph(column, a.stageName(r.stage), ui.Centered(ui.Quiet))
		}
		for seat := range r.result {
			r.scoreRow(a, u.Row(column), seat)
		}
		if r.warning != "" {
			u.Paragraph(column, r.warning, ui.Warning)
		}
		column.CutTop(ui.Gap)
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
	u.Label(row.CutRight(56), strconv.Itoa(r.result[seat].Score), ui.RightAligned(ui.Bright))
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
		return a.t("Bot", "电脑")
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
