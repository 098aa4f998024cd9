package screens

import (
	"fmt"
	"slices"
	"strconv"

	"gamebox/internal/api"
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/daily"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	leaderboardsWidth = 600
	boardFiltersWidth = 214
	boardChromeHeight = 34 // the dialog's frame and margins
	boardFilterRows   = 6
	entryFaceWidth    = 30
)

var leaderboardsLabel = locale.T("Leaderboards", "排行榜")

var (
	periods     = [...]string{api.AllTime, api.ThisWeek, api.OfFriends}
	periodNames = [...]locale.Text{locale.T("All time", "总榜"), locale.T("This week", "本周"), locale.T("Friends", "好友")}

	dailyPeriodNames = [...]locale.Text{0: locale.T("Everyone", "所有人"), 2: periodNames[2]}
)

// leaderboards shows the server's boards, a page at a time. Choosing an entry plays its replay.
type leaderboards struct {
	base
	cab          *cabinet.Cabinet
	mode         sim.Mode
	difficulty   sim.Difficulty
	stage        int // from 0
	period, leaf int
	level        *api.Level // of the gallery, whose board is then the only one
	day          daily.Day  // of a daily challenge, whose boards are then the only ones

	shown   api.BoardQuery // what board or failure answers
	asking  bool
	board   api.Board
	failure *api.Error
}

// openLeaderboards opens on the board of some choices, or with none, of the game last played.
func (a *App) openLeaderboards(c *choices) {
	if c == nil {
		c = a.recallChoices(a.cabinetsByNearness()[0])
	}
	l := &leaderboards{cab: c.cab, mode: c.mode, difficulty: c.difficulty}
	if c.mode.Ranking == sim.Unranked {
		l.mode = c.cab.Game.Modes[0]
	} else if c.mode.Ranking == sim.BoardALevel && c.levels == nil {
		l.stage = c.stage - 1
	}
	a.push(l)
}

func (l *leaderboards) name(a *App) string { return a.UI.T(leaderboardsLabel) }

// query asks for as many entries as the window holds, less a row for the player's own.
func (l *leaderboards) query(u *ui.UI) api.BoardQuery {
	rows := int((u.Area.H-boardChromeHeight)/(u.RowHeight()+ui.Gap)) - 2
	if u.Tall() {
		rows -= boardFilterRows
	}
	rows = min(max(rows, 4), 10)
	course := api.Course{Game: l.cab.Game.ID, Mode: l.mode.ID, Difficulty: l.difficulty.String(), Stage: l.stage + 1}
	if l.level != nil {
		course.Level = l.level.ID
	} else if l.day != 0 {
		course = dailyCourse(l.cab, l.day)
	}
	return api.BoardQuery{Course: course, Period: periods[l.period], Offset: l.leaf * rows, Limit: rows}
}

// advance has one call under way at most, so that stepping quickly skips the boards between.
func (l *leaderboards) advance(a *App) {
	if query := l.query(a.UI); query != l.shown && !l.asking {
		l.asking = true
		call(a, api.Leaderboard, query, func(board api.Board, failure *api.Error) {
			l.shown, l.asking, l.board, l.failure = query, false, board, failure
			l.leaf = min(l.leaf, l.leaves()-1)
		})
	}
}

func (l *leaderboards) leaves() int { return max(l.board.Total-1, 0)/max(l.shown.Limit, 1) + 1 }

func (l *leaderboards) show(a *App) {
	u := a.UI
	if u.Dialog(ui.Dialog{Title: l.name(a), Width: leaderboardsWidth}, func(column *canvas.Rect) {
		u.Columns(column, boardFiltersWidth,
			func(left *canvas.Rect) { l.filters(a, left) }, func(right *canvas.Rect) { l.entries(a, right) })
	}) {
		a.pop()
	}
}

func (l *leaderboards) filters(a *App, column *canvas.Rect) {
	u, before := a.UI, l.query(a.UI)
	if l.level != nil {
		u.Paragraph(column, l.level.Title, ui.Centered(ui.Bright))
	} else if l.day != 0 {
		l.dayRows(a, column)
	} else {
		l.boardRows(a, column)
	}
	if show := locale.T("Show", "范围"); l.day == 0 {
		l.period = u.Pick(u.Row(column), show, u.T(periodNames[l.period]), l.period, len(periods))
	} else if u.Stepper(u.Row(column), show, u.T(dailyPeriodNames[l.period])) != 0 {
		l.period = len(periods) - 1 - l.period // a day has no week
	}
	if l.query(u) != before {
		l.leaf = 0
	}
	leaf := fmt.Sprintf("%d / %d", l.leaf+1, l.leaves())
	l.leaf = u.Pick(u.Row(column), locale.T("Page", "页码"), leaf, l.leaf, l.leaves())
}

func (l *leaderboards) boardRows(a *App, column *canvas.Rect) {
	u := a.UI
	var cabinets []*cabinet.Cabinet
	for i := range a.cabinets {
		if a.cabinets[i].Game != nil {
			cabinets = append(cabinets, &a.cabinets[i])
		}
	}
	at := slices.Index(cabinets, l.cab)
	if next := u.Pick(u.Row(column), locale.T("Game", "游戏"), u.T(l.cab.Title), at, len(cabinets)); next != at {
		l.cab, l.mode, l.stage = cabinets[next], cabinets[next].Game.Modes[0], 0
	}
	if pickMode(a, u.Row(column), l.cab, l.cab.Game.RankedModes(), &l.mode) {
		l.stage = 0
	}
	pickVariant(a, column, l.cab.Game, &l.mode)
	stepDifficulty(a, u.Row(column), difficultyLabel, &l.difficulty, &difficultyNames)
	stage, stages := a.t("All", "全部"), 1
	if l.mode.Ranking == sim.BoardALevel {
		stage, stages = a.stageName(l.cab, l.mode.ID, l.stage+1, false), len(l.cab.Game.LevelsOf(l.mode))
	}
	l.stage = u.Pick(u.Row(column), locale.T("Stage", "关卡"), stage, l.stage, stages)
}

func (l *leaderboards) entries(a *App, column *canvas.Rect) {
	u, query := a.UI, l.query(a.UI)
	// The room is kept whatever the answer, so that nothing moves under the player's finger.
	room := column.CutTop(float32(query.Limit+1) * (u.RowHeight() + ui.Gap))
	say := func(text string) {
		room.CutTop(u.RowHeight())
		u.Paragraph(&room, text, ui.Centered(ui.Quiet))
	}
	switch own := l.board.Own; {
	case query != l.shown:
		say(a.t("Waiting for the server", "正在等待服务器") + a.dots())
	case l.failure.Is(api.ErrSignedOut):
		if say(l.failure.In(u.Language)); u.Press(u.Row(&room), "icon-one", signInLabel) {
			a.withAccount(func() { l.shown = api.BoardQuery{} })
		}
	case l.failure != nil:
		if say(l.failure.In(u.Language)); u.Press(u.Row(&room), "icon-restart", locale.T("Try again", "再试一次")) {
			l.shown = api.BoardQuery{}
		}
	case l.board.Total == 0 && l.mode.MinSeats > 1:
		say(a.t("No scores yet. This mode ranks online matches between people.", "还没有成绩。该模式只记录玩家之间的联机对局。"))
	case l.board.Total == 0:
		say(a.t("No scores yet. Be the first!", "还没有成绩，来争第一吧！"))
	default:
		for _, e := range l.board.Entries[:min(len(l.board.Entries), query.Limit)] {
			l.entry(a, u.Row(&room), e)
		}
		if last := room.CutBottom(u.RowHeight() + ui.Gap); own != nil && !slices.Contains(l.board.Entries, *own) {
			l.entry(a, u.Row(&last), *own)
		} else {
			u.Label(u.Row(&last), a.t("Watch one, or race its ghost.", "可观看录像，或挑战其幽灵。"), ui.Centered(ui.Quiet))
		}
	}
}

func (l *leaderboards) entry(a *App, r canvas.Rect, e api.Entry) {
	u, style := a.UI, ui.Plain
	side := r.CutRight(dailySideWidth)
	r.CutRight(2)
	row, chosen := u.Entry(r, ui.ID{Name: "Entry", N: e.Rank})
	if own := l.board.Own; own != nil && own.Name == e.Name {
		style = ui.Good
	}
	rank, score := strconv.Itoa(e.Rank), u.T(l.cab.Game.ScoreText(e.Score, e.TieBreak))
	if l.day != 0 {
		score = u.T(l.cab.Game.DailyScoreText(e.Score, e.TieBreak))
	}
	u.Label(row.CutLeft(max(u.C.Font.Width(rank), 16)+1), rank, ui.RightAligned(ui.Quiet))
	a.drawAvatar(row.CutLeft(entryFaceWidth), e.Avatar)
	if width := u.C.Font.Width(score) + ui.Gap; width > row.W/2 && row.H > 2*canvas.LineHeight {
		row = row.Center(row.W, 2*canvas.LineHeight)
		u.Label(row.CutBottom(canvas.LineHeight), score, ui.Bright)
	} else {
		u.Label(row.CutRight(width), score, ui.RightAligned(ui.Bright))
	}
	u.Label(row, u.C.Font.Fit(e.Name, row.W), style)
	if chosen {
		a.watchStored(e.ReplayID)
	}
	if u.Button(side, ui.Button{Label: raceLabel, Icon: "icon-ghost", N: e.Rank}) {
		a.raceEntry(e, l.day)
	}
}
