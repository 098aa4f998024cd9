package screens

import (
	"fmt"
	"strconv"

	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

const (
	scoresWidth = 400
	scoreLines  = 10
)

var scoresLabel = locale.T("High scores", "最高分")

// scoresScreen shows the local high scores, a table for each mode, difficulty and number of players.
type scoresScreen struct {
	base
	*choices
	seats int
}

func (s *scoresScreen) name(a *App) string { return a.UI.T(scoresLabel) }

func (s *scoresScreen) show(a *App) {
	if a.UI.Dialog(ui.Dialog{Title: s.name(a), Width: scoresWidth}, func(column *canvas.Rect) {
		if s.filters(a, column); s.byLevel() {
			s.levelBests(a, column)
		} else {
			s.table(a, column)
		}
		if a.club.server != "" && a.UI.Press(a.UI.Row(column), "icon-online", leaderboardsLabel) {
			a.openLeaderboards(s.choices)
		}
	}) {
		a.pop()
	}
}

func (s *scoresScreen) filters(a *App, column *canvas.Rect) {
	u := a.UI
	changed := len(s.cab.Game.Modes) > 1 && s.modeRows(a, column)
	if s.difficultyRow(a, u.Row(column)) || changed {
		s.remember(a)
	}
	least, most := s.mode.MinSeats, s.mode.MaxSeats
	if s.seats = min(max(s.seats, least), most); least < most && !s.byLevel() {
		step := u.Stepper(u.Row(column), locale.T("Players", "人数"), strconv.Itoa(s.seats))
		s.seats = least + ui.Cycle(s.seats-least, step, most-least+1)
	}
}

// levelBests stands where the table would, in a mode that has none.
func (s *scoresScreen) levelBests(a *App, column *canvas.Rect) {
	box := tableRoom(column)
	note := a.t("Each stage is new, so there is no best to beat.", "每一关都是新的，没有纪录可比。")
	if s.mode.Levels.Listed() {
		if s.stageCard(a, box.CutTop(stageCardHeight)) {
			a.push(newStageSelect(s.choices))
		}
		note = a.t("Each stage keeps your own best. Choose one to see it.", "每一关分别记录你的最好成绩，选择关卡即可查看。")
	}
	box.CutTop(canvas.LineHeight)
	a.UI.Paragraph(&box, note, ui.Centered(ui.Quiet))
}

func tableRoom(column *canvas.Rect) canvas.Rect {
	defer column.CutTop(ui.Gap)
	return column.CutTop(scoreLines*canvas.LineHeight + 2*ui.Gap)
}

func (s *scoresScreen) table(a *App, column *canvas.Rect) {
	u := a.UI
	table := tableRoom(column)
	u.Well(table)
	table = table.Inset(7, ui.Gap)
	scores := a.profile.Scores(boardKey(s.cab.Game.ID, s.mode.ID, s.difficulty, s.seats))
	if len(scores) == 0 {
		u.Label(table, a.t("No scores yet. Be the first!", "还没有成绩，来争第一吧！"), ui.Centered(ui.Quiet))
	}
	for i, score := range scores {
		style, line := ui.Plain, table.CutTop(canvas.LineHeight)
		if i == 0 {
			style = ui.Bright
		}
		u.Label(line.CutLeft(20), fmt.Sprintf("%d.", i+1), ui.RightAligned(ui.Quiet))
		u.Label(line.CutRight(76), score.When.Local().Format("2006-01-02"), ui.RightAligned(ui.Quiet))
		u.Label(line.CutLeft(line.W*0.44), a.scoreText(s.cab, s.mode.ID, score.Points), ui.RightAligned(style))
		u.Label(line, s.stageName(a, score.Stage), ui.Centered(style))
	}
}
