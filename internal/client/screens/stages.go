package screens

import (
	"strconv"

	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

const (
	stageSelectWidth = 500
	stageCellWidth   = 60
)

// stageSelect is the grid of levels, open as far as the player has come.
type stageSelect struct {
	base
	*choices
}

func newStageSelect(c *choices) *stageSelect {
	s := &stageSelect{choices: c}
	s.Focus = stageID(c.stage)
	return s
}

func stageID(stage int) ui.ID { return ui.ID{Name: "Stage", N: stage} }

func (s *stageSelect) name(a *App) string { return a.t("Stages", "选择关卡") }

func (s *stageSelect) show(a *App) {
	u, title := a.UI, s.name(a)
	if levels, n := s.allLevels(), s.Focus.N; n >= 1 && n <= min(s.unlocked(a), len(levels)) {
		if title = s.stageName(a, n); u.T(levels[n-1].Title) != "" {
			title += a.t(": ", "：") + u.T(levels[n-1].Title)
		}
	}
	if u.Dialog(ui.Dialog{Title: title, Width: stageSelectWidth}, func(column *canvas.Rect) {
		if a.fileRow(u.Row(column), s.levels != nil) {
			s.closeFile(a)
		}
		s.grid(a, column)
	}) {
		a.pop()
	}
}

// fileRow offers to open a level file, and reports whether the player chose to close the one that is open.
func (a *App) fileRow(row canvas.Rect, open bool) (closed bool) {
	u := a.UI
	closed = open && u.Press(ui.Share(&row, 2), "icon-back", locale.T("Our stages", "内置关卡"))
	if u.Press(row, "icon-file", locale.T("Open a file", "打开文件")) {
		if a.platform.Traits().Browser {
			a.platform.PickFile()
		} else {
			a.tell(a.t("Open a file", "打开文件"), a.t(
				"Drag a stage file or a replay from your file manager, and drop it anywhere on this window.",
				"从文件管理器中拖动关卡文件或录像，放到本窗口的任意位置即可。"))
		}
	}
	return closed
}

func (s *stageSelect) grid(a *App, column *canvas.Rect) {
	levels, unlocked := s.allLevels(), s.unlocked(a)
	across := int(column.W / (stageCellWidth + ui.Gap))
	var row canvas.Rect
	for i := range levels {
		if i%across == 0 {
			side := canvas.Round((column.W - ui.Gap*float32(across-1)) / float32(across))
			row = column.CutTop(side + canvas.LineHeight)
			column.CutTop(ui.Gap)
		}
		if s.cell(a, ui.Share(&row, across-i%across), i+1, i < unlocked) {
			return
		}
	}
}

// cell draws one level, and reports whether choosing it closed the screen.
func (s *stageSelect) cell(a *App, r canvas.Rect, stage int, open bool) bool {
	u, level := a.UI, &s.allLevels()[stage-1]
	focused, chosen := u.Target(stageID(stage), r)
	if r.Intersect(u.Area).H > 0 {
		u.Well(r)
		style := ui.Quiet
		if focused {
			u.Ring(r)
			style = ui.Bright
		}
		inside := r.Inset(3, 3)
		u.Label(inside.CutBottom(canvas.LineHeight).Shift(0, 2), strconv.Itoa(stage), ui.Centered(style))
		if open {
			a.drawLevel(s.pictures, level, inside.Center(inside.H, inside.H))
		} else {
			u.Label(inside, "?", canvas.Style{Color: canvas.Night[3], Align: canvas.Middle, Zoom: 2})
		}
	}
	switch {
	case !chosen:
		return false
	case !open:
		u.Sound("deny")
		a.toast(a.t("Reach this stage in play to open it.", "在游戏中到达这一关后即可选择。"))
	case level.Err != nil:
		a.tell(a.t("Cannot play it", "无法游玩"), s.file+": "+level.Err.Error())
	default:
		u.Sound("select")
		s.stage = stage
		s.remember(a)
		a.pop()
		return true
	}
	return false
}
