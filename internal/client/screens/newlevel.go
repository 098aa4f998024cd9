package screens

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// newLevel asks what to start from.
type newLevel struct {
	base
	cab      *cabinet.Cabinet
	pictures cabinet.View
}

func (n *newLevel) name(a *App) string { return a.UI.T(newLevelLabel) }

func (n *newLevel) show(a *App) {
	u := a.UI
	if u.Dialog(ui.Dialog{Title: n.name(a), Width: pauseWidth}, func(column *canvas.Rect) {
		for _, blank := range n.cab.Editor.Blanks {
			if u.Press(u.Row(column), "edit-new", blank.Name) {
				a.pop()
				a.editNew(n.cab, blank.New())
			}
		}
		if u.Press(u.Row(column), "edit-copy", locale.T("Copy one of ours", "复制内置关卡")) {
			a.pop()
			a.editCopy(n.cab, n.pictures, everyBuiltIn(n.cab.Game))
		}
		if u.Press(u.Row(column), "icon-file", openFileLabel) {
			a.pop()
			a.askForFile()
		}
	}) {
		a.pop()
	}
}

// everyBuiltIn lists the levels of all a game's modes, each once.
func everyBuiltIn(game *sim.Game) (levels []sim.Level) {
	listed := map[string]bool{}
	for _, mode := range game.Modes {
		for _, level := range game.LevelsOf(mode) {
			if !listed[level.Text] {
				levels, listed[level.Text] = append(levels, level), true
			}
		}
	}
	return levels
}

// editCopy offers some levels, and opens a copy of the one chosen.
func (a *App) editCopy(cab *cabinet.Cabinet, pictures cabinet.View, levels []sim.Level) {
	s := newStageSelect(&choices{cab: cab, mode: cab.Game.Modes[0], levels: levels, stage: 1, pictures: pictures})
	s.mode, _ = cab.Game.Mode(cab.Game.ModeFor(levels, ""))
	s.pick = func(level *sim.Level) {
		if d, err := cab.Editor.Read(level.Text); err != nil {
			a.tell(a.t("Cannot open it", "无法打开"), a.causeOf(err))
		} else {
			a.editNew(cab, d)
		}
	}
	a.push(s)
}

// makingLevels returns My Levels, if a file that arrives now is meant for it.
func (a *App) makingLevels() (l *myLevels, open bool) {
	l, open = findScreen[*myLevels](a)
	return l, open && l.stages == nil && a.match == nil
}

// receive keeps a file's levels, and opens one that is alone in the editor.
func (l *myLevels) receive(a *App, cab *cabinet.Cabinet, file File, levels []sim.Level) {
	a.popTo(l)
	l.cab, l.pictures, l.Page = cab, cab.NewView(a.Canvas, cabinet.Silence{}), ui.Page{Focus: itemID(0)}
	if item := a.collect(cab, file, levels); item.ID != "" && len(levels) == 1 {
		a.editKept(cab, item)
	}
}
