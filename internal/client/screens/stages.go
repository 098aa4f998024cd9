package screens

import (
	"cmp"
	"fmt"
	"strconv"

	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	stageSelectWidth = 500
	stageCellWidth   = 60
	stagesToAPage    = 100
)

// stageSelect is the grid of levels, open as far as the player has come.
type stageSelect struct {
	base
	*choices
	first int // the index of the level that the page begins with

	pick func(*sim.Level) // if set, it takes the chosen level, which is not for playing

	counted *sim.Level // the first of those that solved is about
	solved  int
}

func newStageSelect(c *choices) *stageSelect {
	s := &stageSelect{choices: c}
	s.turnTo(c.stage)
	return s
}

func (s *stageSelect) turnTo(stage int) {
	s.first, s.Page = (stage-1)/stagesToAPage*stagesToAPage, ui.Page{Focus: stageID(stage)}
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
		switch {
		case s.pick != nil:
		case s.cab.Collects:
			s.collectionRow(a, u.Row(column))
		case s.fileOrShelfRow(a, u.Row(column)):
			s.closeFile(a)
			s.first = 0
		}
		if s.pick == nil {
			s.sharingRow(a, u.Row(column))
		}
		if len(s.allLevels()) > stagesToAPage {
			s.pageRow(a, u.Row(column))
		}
		s.grid(a, column)
	}) {
		a.pop()
	}
}

func (s *stageSelect) fileOrShelfRow(a *App, row canvas.Rect) (closed bool) {
	if s.cab.Editor == nil {
		return a.fileRow(row, s.levels != nil)
	}
	if a.UI.Press(ui.Share(&row, 2), "edit-paint", myLevelsLabel) {
		a.chooseFromMyLevels(s)
	}
	if s.levels != nil {
		return a.UI.Press(row, "icon-back", ourStagesLabel)
	}
	return a.fileRow(row, false)
}

func (s *stageSelect) collectionRow(a *App, row canvas.Rect) {
	u := a.UI
	if u.Press(row.CutLeft(128), "edit-paint", myLevelsLabel) {
		a.chooseFromMyLevels(s)
	}
	// Counting is too slow for each frame of a large file.
	if levels := s.allLevels(); s.counted != &levels[0] {
		s.counted, s.solved = &levels[0], 0
		for i := range levels {
			if s.bests(a, &levels[i]) != nil {
				s.solved++
			}
		}
	}
	row.CutLeft(ui.Gap)
	solved := fmt.Sprintf("%d / %d", s.solved, len(s.allLevels()))
	u.Label(row.CutRight(u.C.Font.Width(solved)+ui.Gap), solved, ui.Good)
	u.Label(row, cmp.Or(s.file, u.T(ourStagesLabel)), ui.Plain)
}

func (s *stageSelect) pageRow(a *App, row canvas.Rect) {
	u, count := a.UI, len(s.allLevels())
	if u.Press(row.CutRight(72), "", locale.T("Go to", "跳转")) {
		a.ask(question{title: a.t("Go to a stage", "跳转到关卡"), maxRunes: 7, answer: func(text string) string {
			stage, err := strconv.Atoi(text)
			if err != nil || stage < 1 || stage > count {
				return fmt.Sprintf(a.t("Type a number from 1 to %d.", "请输入 1 到 %d 之间的数字。"), count)
			}
			s.turnTo(stage)
			return ""
		}})
	}
	row.CutRight(ui.Gap)
	value := fmt.Sprintf("%d - %d", s.first+1, min(s.first+stagesToAPage, count))
	step := u.NthStepper(row, ui.ID{Name: "Page"}, "", value)
	s.first = stagesToAPage * ui.Cycle(s.first/stagesToAPage, step, (count+stagesToAPage-1)/stagesToAPage)
}

// fileRow offers to open a level file, and reports whether the player chose to close the one that is open.
func (a *App) fileRow(row canvas.Rect, open bool) (closed bool) {
	u := a.UI
	closed = open && u.Press(ui.Share(&row, 2), "icon-back", ourStagesLabel)
	if u.Press(row, "icon-file", openFileLabel) {
		a.askForFile()
	}
	return closed
}

var openFileLabel = locale.T("Open a file", "打开文件")

func (a *App) askForFile() {
	if a.platform.Traits().Browser {
		a.platform.PickFile()
		return
	}
	a.tell(a.UI.T(openFileLabel), a.t(
		"Drag a stage file or a replay from your file manager, and drop it anywhere on this window.",
		"从文件管理器中拖动关卡文件或录像，放到本窗口的任意位置即可。"))
}

func (s *stageSelect) grid(a *App, column *canvas.Rect) {
	levels, unlocked := s.allLevels(), s.unlocked(a)
	across := int(column.W / (stageCellWidth + ui.Gap))
	var row canvas.Rect
	for i := range min(len(levels)-s.first, stagesToAPage) {
		if i%across == 0 {
			side := canvas.Round((column.W - ui.Gap*float32(across-1)) / float32(across))
			row = column.CutTop(side + canvas.LineHeight)
			column.CutTop(ui.Gap)
		}
		if s.cell(a, ui.Share(&row, across-i%across), s.first+i+1, s.first+i < unlocked) {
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
		caption := inside.CutBottom(canvas.LineHeight).Shift(0, 2)
		if open {
			a.drawLevel(s.pictures, level, inside.Center(inside.H, inside.H))
		} else {
			u.Label(inside, "?", canvas.Style{Color: canvas.Night[3], Align: canvas.Middle, Zoom: 2})
		}
		if badge, earned := s.badge(a, level); earned {
			u.Picture(badge.Sprite, caption.CutRight(badge.Sprite.W), canvas.White)
		}
		u.Label(caption, strconv.Itoa(stage), ui.Centered(style))
	}
	switch {
	case !chosen:
		return false
	case !open:
		u.Sound("deny")
		a.toast(a.t("Reach this stage in play to open it.", "在游戏中到达这一关后即可选择。"))
	case level.Err != nil:
		a.tell(a.t("Cannot play it", "无法游玩"), s.file+": "+a.causeOf(level.Err))
	case s.pick != nil:
		u.Sound("select")
		a.pop()
		s.pick(level)
		return true
	default:
		u.Sound("select")
		s.stage = stage
		s.remember(a)
		a.pop()
		return true
	}
	return false
}
