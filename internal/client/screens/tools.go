package screens

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

var (
	toolsLabel = locale.T("Tools", "工具")
	pasteLabel = locale.T("Paste", "粘贴")
)

// tools is a game's own part of the pause menu.
type tools struct{ base }

func (t *tools) name(a *App) string { return a.UI.T(toolsLabel) }

func (t *tools) show(a *App) {
	u, m := a.UI, a.match
	if u.Dialog(ui.Dialog{Title: t.name(a), Width: seatingWidth}, func(column *canvas.Rect) {
		if box, has := m.view.(cabinet.Toolbox); has {
			t.entries(a, column, box)
		}
		for i, label := range m.cab.Switches {
			if off := a.profile.Number(m.switchesKey, 0); u.Switch(u.Row(column), label, off>>i&1 == 0) {
				a.profile.SetNumber(m.switchesKey, off^1<<i)
			}
		}
	}) {
		a.pop()
	}
}

func (t *tools) entries(a *App, column *canvas.Rect, box cabinet.Toolbox) {
	u, m := a.UI, a.match
	for _, tool := range box.Tools(m.feed.state()) {
		if !u.Press(u.Row(column), "", tool.Label) {
			continue
		}
		if a.popTo(m); tool.Do != nil {
			tool.Do()
		} else {
			a.copy(tool.Copy)
		}
	}
	if u.Press(u.Row(column), "", pasteLabel) {
		a.popTo(m)
		a.pasteLevels(m.cab)
	}
}
