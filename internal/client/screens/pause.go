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

// pressAny draws a button for each entry, and does the one that is chosen.
func (a *App) pressAny(column *canvas.Rect, entries []entry) {
	for _, e := range entries {
		if a.UI.Press(a.UI.Row(column), e.icon, e.label) {
			e.do()
		}
	}
}

// fork asks which way to go on. It closes as one is chosen.
type fork struct {
	base
	title, text string
	ways        []entry
}

func (f *fork) name(*App) string { return f.title }

func (f *fork) show(a *App) {
	u := a.UI
	var chosen func()
	back := u.Dialog(ui.Dialog{Title: f.title, Width: resultsWidth}, func(column *canvas.Rect) {
		if f.text != "" {
			u.Paragraph(column, f.text, ui.Centered(ui.Plain))
		}
		for _, way := range f.ways {
			if u.Press(u.Row(column), way.icon, way.label) {
				chosen = way.do
			}
		}
	})
	if back || chosen != nil {
		a.pop()
	}
	if chosen != nil {
		chosen()
	}
}

// pauseMenu covers a match. Its own entries stand between first and last.
type pauseMenu struct {
	base
	title       locale.Text
	first, last []entry
	own         func() []entry // if set, instead of a player's
	waits       func() bool    // if set, whether the server is holding the match
}

// localPause is the menu of a match that stands still under it.
func (a *App) localPause(restart func()) *pauseMenu {
	return &pauseMenu{
		title: locale.T("Paused", "已暂停"),
		first: []entry{{"icon-restart", locale.T("Restart", "重新开始"), restart}},
		last:  []entry{{"icon-exit", locale.T("Quit", "退出本局"), a.quitMatch}},
	}
}

func (p *pauseMenu) name(a *App) string {
	if p.waits != nil && p.waits() {
		return a.t("The match waits", "等待玩家重连")
	}
	return a.UI.T(p.title)
}

func (p *pauseMenu) entries(a *App) []entry {
	m := a.match
	own := []entry{
		{"icon-keyboard", locale.T("Controls", "操作说明"), func() {
			players := handsAtOnce(m.cab, max(len(m.feed.ownSeats()), 1))
			mode, l := cmp.Or(m.act.Mode, m.feed.replay().Setup.Mode), a.localMatch()
			a.push(a.newCard(cmp.Or(m.act.Cabinet, m.cab), mode, players, l != nil && len(l.humans) > 0 && !l.ranked()))
		}},
		a.settingsEntry(),
		{"icon-file", saveReplayLabel, func() { a.saveReplay(m.feed.replay()) }},
	}
	if _, has := m.view.(cabinet.Toolbox); has || len(m.cab.Switches) > 0 {
		own = slices.Insert(own, 0, entry{"icon-pad", toolsLabel, func() { a.push(&tools{}) }})
	}
	if p.own != nil {
		own = p.own()
	}
	return slices.Concat([]entry{{"icon-play", locale.T("Resume", "继续"), a.pop}}, m.actEntries(a), p.first, own, p.last)
}

func (a *App) settingsEntry() entry {
	return entry{"icon-settings", settingsLabel, func() { a.push(&settingsScreen{}) }}
}

func (p *pauseMenu) show(a *App) {
	u := a.UI
	// Start also confirms, but here it always means "go on".
	resume := a.controls.Menu.Pause
	if resume {
		a.controls.Consume()
	}
	back := u.Dialog(ui.Dialog{Title: p.name(a), Width: pauseWidth, Bare: true}, func(column *canvas.Rect) {
		a.pressAny(column, p.entries(a))
	})
	if resume || back {
		a.pop()
	}
}

func (a *App) quitMatch() {
	a.popTo(a.match)
	a.pop()
}
