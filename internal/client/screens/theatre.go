package screens

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"gamebox/internal/canvas"
	"gamebox/internal/client/archive"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	theatreWidth   = 480
	matchRowHeight = 56
	matchRowName   = "Match"
)

var (
	theatreLabel    = locale.T("Theatre", "录像厅")
	moreLabel       = locale.T("More", "更多")
	openReplayLabel = locale.T("Open a file", "打开文件")
)

// theatre lists the kept matches, to watch them, or only the suspended ones, to go on with them.
type theatre struct {
	base
	suspended bool
	shown     []archive.Entry
}

func (a *App) openTheatre() {
	t := &theatre{}
	t.Focus = ui.ID{Name: matchRowName}
	a.push(t)
}

func (a *App) openContinue() { a.push(&theatre{suspended: true}) }

func isSuspended(e archive.Entry) bool { return e.Suspended != nil }

// lastSuspended names the game that was last left unfinished, or is "".
func (a *App) lastSuspended() string {
	if e, found := a.archive.Find(isSuspended); found {
		return a.gameTitle(e.Game)
	}
	return ""
}

// matchName is the player's name for a match, or else its game and mode.
func (a *App) matchName(e archive.Entry) string {
	name := a.gameTitle(e.Game)
	if cab, err := a.cabinetOf(e.Game); err == nil && len(cab.Modes) > 1 {
		name += " · " + cmp.Or(a.UI.T(cab.ModeName(e.Mode)), e.Mode)
	}
	return cmp.Or(e.Name, name)
}

func (t *theatre) name(a *App) string {
	if t.suspended {
		return a.UI.T(continueLabel)
	}
	return a.UI.T(theatreLabel)
}

func (t *theatre) advance(a *App) {
	a.Mixer.Music("shell/theme")
	a.thumbnails.advance(a)
}

func (t *theatre) show(a *App) {
	u := a.UI
	focused := t.focusedMatch()
	t.shown = append(t.shown[:0], a.archive.List()...)
	if t.suspended {
		t.shown = slices.DeleteFunc(t.shown, func(e archive.Entry) bool { return !isSuspended(e) })
	} else {
		slices.SortStableFunc(t.shown, pinnedFirst)
	}
	// A pin moves its match in the list, and the focus goes with it.
	if n := slices.IndexFunc(t.shown, func(e archive.Entry) bool { return e.ID == focused }); n >= 0 {
		t.Focus.N = n
	}
	if u.Dialog(ui.Dialog{Title: t.name(a), Width: theatreWidth}, func(column *canvas.Rect) {
		if !t.suspended && a.platform.Traits().Browser && u.Press(u.Row(column), "icon-file", openReplayLabel) {
			a.platform.PickFile()
		}
		for i, e := range t.shown {
			t.row(a, column.CutTop(matchRowHeight), i, e)
			column.CutTop(ui.Gap)
		}
		t.footer(a, column)
	}) {
		a.pop()
	}
}

// focusedMatch is the id of the match whose row had the focus when the list was last shown, if any.
func (t *theatre) focusedMatch() string {
	if f := t.Focus; (f.Name == matchRowName || f.Name == moreLabel[locale.English]) && f.N < len(t.shown) {
		return t.shown[f.N].ID
	}
	return ""
}

func pinnedFirst(a, b archive.Entry) int {
	switch {
	case a.Pinned == b.Pinned:
		return 0
	case a.Pinned:
		return -1
	}
	return 1
}

func (t *theatre) footer(a *App, column *canvas.Rect) {
	u := a.UI
	if t.suspended {
		u.Paragraph(column, a.t("A game that you leave unfinished waits here.", "未完成的对局会保存在这里。"), ui.Centered(ui.Quiet))
		return
	}
	if len(t.shown) == 0 {
		u.Paragraph(column, a.t("Nothing to watch yet. Play any game, and its replay will be here.",
			"还没有录像。任意玩一局，录像就会出现在这里。"), ui.Centered(ui.Plain))
	}
	u.Paragraph(column, fmt.Sprintf(a.t("Your last %d matches are kept here, and any that you pin.",
		"这里保存最近 %d 场对局，以及你固定的录像。"), archive.Recent), ui.Centered(ui.Quiet))
	if !a.platform.Traits().Browser {
		u.Paragraph(column, a.t("Drop a .gbr file on the window to watch it.", "把 .gbr 文件拖入窗口即可观看。"),
			ui.Centered(ui.Quiet))
	}
	if a.signedIn() && u.Press(u.Row(column), "icon-link", sharedReplaysLabel) {
		a.openSharedReplays()
	}
}

func (t *theatre) row(a *App, row canvas.Rect, n int, e archive.Entry) {
	u := a.UI
	side := row.CutRight(30)
	row.CutRight(2)
	inside, chosen := u.Entry(row, ui.ID{Name: matchRowName, N: n})
	if u.InSight(row) {
		t.describe(a, inside.Inset(-3, 4), e)
	}
	button := ui.Button{Label: moreLabel, Icon: "reel-more", N: n}
	if t.suspended {
		button.Label, button.Icon = locale.T("Give up", "放弃"), "reel-delete"
	}
	switch aside := u.Button(side, button); {
	case chosen && t.suspended:
		a.resume(&resuming{entry: e})
	case chosen:
		a.watchKept(e)
	case aside && t.suspended:
		a.askToGiveUp(button.Label, e)
	case aside:
		if cab, line := a.loadKept(e); line != nil {
			r := &screening{cab: cab, recorded: line.Header(), id: e.ID}
			a.push(&fork{title: a.matchName(e), ways: r.entries(a)})
		}
	}
}

func (a *App) askToGiveUp(action locale.Text, e archive.Entry) {
	text := a.t("It can no longer be continued. Its replay stays in the theatre.", "放弃后无法再继续，录像仍保留在录像厅。")
	if e.Exact {
		text += a.t(" Its score is not sent: for that, continue it and end it.", "成绩不会提交；如需提交，请继续后再结束。")
	}
	a.confirm(action, text, func() {
		e.Suspended = nil
		a.archive.Change(e)
	})
}

func (t *theatre) describe(a *App, r canvas.Rect, e archive.Entry) {
	u := a.UI
	a.thumbnails.draw(a, r.CutLeft(r.H), e)
	r.CutLeft(6)
	r = r.Center(r.W, 3*canvas.LineHeight)
	heading := r.CutTop(canvas.LineHeight)
	if e.Pinned {
		u.Icon("reel-pin", heading.CutRight(14))
	}
	name, facts, wide := a.matchName(e), a.matchFacts(e), r.W > 200
	if !wide && e.Name == "" && u.C.Font.Width(name) > heading.W {
		name = a.gameTitle(e.Game)
	}
	u.Label(heading, name, ui.Bright)
	u.Label(r.CutTop(canvas.LineHeight), a.asManyAsFit(r.W, facts...), ui.Plain)
	standing, style := a.matchStanding(e, t.suspended)
	u.Label(r, a.asManyAsFit(r.W, standing, a.whenText(e.When, time.Now())), style)
}

// whenText gives a time as exactly as its age calls for.
func (a *App) whenText(when, now time.Time) string {
	switch when = when.In(now.Location()); when.Format(time.DateOnly) {
	case now.Format(time.DateOnly):
		return when.Format(a.t("Today 15:04", "今天 15:04"))
	case now.AddDate(0, 0, -1).Format(time.DateOnly):
		return when.Format(a.t("Yesterday 15:04", "昨天 15:04"))
	}
	return when.Format(time.DateOnly)
}

func (a *App) asManyAsFit(width float32, phrases ...string) string {
	phrases = slices.DeleteFunc(phrases, func(phrase string) bool { return phrase == "" })
	for len(phrases) > 1 && a.UI.C.Font.Width(strings.Join(phrases, " · ")) > width {
		phrases = phrases[:len(phrases)-1]
	}
	return strings.Join(phrases, " · ")
}

func (a *App) matchFacts(e archive.Entry) []string {
	cab, err := a.cabinetOf(e.Game)
	if err != nil {
		return []string{sim.Clock(e.Ticks)}
	}
	score := ""
	if points := e.Result[e.Seat].Score; points > 0 {
		if score = a.scoreText(cab, e.Mode, points); score == fmt.Sprint(points) {
			score = fmt.Sprintf(a.t("%d points", "%d 分"), points)
		}
	}
	return []string{sim.Clock(e.Ticks), a.stageName(cab, e.Mode, e.Stage, false), score}
}

// matchStanding is how a match ended, or for one that is to be continued, whether it will rank.
func (a *App) matchStanding(e archive.Entry, continuing bool) (string, canvas.Style) {
	outcome := a.UI.T(sim.OutcomeLabels[e.Outcome()])
	switch {
	case continuing && e.Exact:
		return a.t("Ranked", "排名对局"), ui.Good
	case continuing && e.Ticketed:
		return a.t("Goes on unranked", "继续后不计排名"), ui.Warning
	case !continuing && isSuspended(e):
		return a.t("To be continued", "可继续"), ui.Good
	case e.Assisted && !continuing:
		return a.t("Assisted · ", "有辅助 · ") + outcome, ui.Quiet
	case e.Assisted:
		return a.t("Assisted", "有辅助"), ui.Quiet
	case continuing:
		return "", ui.Quiet
	case e.Online:
		return a.t("Online · ", "联机 · ") + outcome, ui.Quiet
	}
	return outcome, ui.Quiet
}
