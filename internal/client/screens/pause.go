package screens

import (
	"cmp"
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

const pauseWidth = 264

// entry is a button of a menu.
type entry struct {
	icon  string
	label locale.Text
	do    func()
}

// pauseMenu covers a match. Its own entries stand between first and last.
type pauseMenu struct {
	base
	title       locale.Text
	first, last []entry
	watching    bool // a replay
}

// localPause is the menu of a match that stands still under it.
func (a *App) localPause(restart func()) *pauseMenu {
	return &pauseMenu{
		title: locale.T("Paused", "已暂停"),
		first: []entry{{"icon-restart", locale.T("Restart", "重新开始"), restart}},
		last:  []entry{{"icon-exit", locale.T("Quit", "退出本局"), a.quitMatch}},
	}
}

func (p *pauseMenu) name(a *App) string { return a.UI.T(p.title) }

func (p *pauseMenu) entries(a *App) []entry {
	m := a.match
	own := []entry{{"icon-settings", settingsLabel, func() { a.push(&settingsScreen{}) }}}
	if !p.watching {
		controls := entry{"icon-keyboard", locale.T("Controls", "操作说明"), func() {
			players := handsAtOnce(m.cab, max(len(m.feed.ownSeats()), 1))
			a.push(a.newCard(cmp.Or(m.act.Cabinet, m.cab), cmp.Or(m.act.Mode, m.feed.replay().Setup.Mode), players))
		}}
		own = []entry{controls, own[0], {"icon-file", saveReplayLabel, func() { a.saveReplay(m.feed.replay()) }}}
	}
	if _, has := m.view.(cabinet.Toolbox); !p.watching && (has || len(m.cab.Switches) > 0) {
		own = slices.Insert(own, 0, entry{"icon-pad", toolsLabel, func() { a.push(&tools{}) }})
	}
	return slices.Concat([]entry{{"icon-play", locale.T("Resume", "继续"), a.pop}}, m.actEntries(a), p.first, own, p.last)
}

func (p *pauseMenu) show(a *App) {
	u := a.UI
	// Start also confirms, but here it always means "go on".
	resume := a.controls.Menu.Pause
	if resume {
		a.controls.Consume()
	}
	back := u.Dialog(ui.Dialog{Title: p.name(a), Width: pauseWidth, Bare: true}, func(column *canvas.Rect) {
		for _, e := range p.entries(a) {
			if u.Press(u.Row(column), e.icon, e.label) {
				e.do()
			}
		}
	})
	if resume || back {
		a.pop()
	}
}

func (a *App) quitMatch() {
	a.popTo(a.match)
	a.pop()
}
