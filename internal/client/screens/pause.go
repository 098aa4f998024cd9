package screens

import (
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

const pauseWidth = 236

// pauseMenu covers a match.
type pauseMenu struct {
	base
	restart func(*App)
}

func (p *pauseMenu) name(a *App) string { return a.t("Paused", "已暂停") }

func (p *pauseMenu) show(a *App) {
	u, m := a.UI, a.match
	// Start also confirms, but here it always means "go on".
	resume := a.controls.Menu.Pause
	if resume {
		a.controls.Consume()
	}
	back := u.Dialog(ui.Dialog{Title: p.name(a), Width: pauseWidth, Bare: true}, func(column *canvas.Rect) {
		resume = u.Press(u.Row(column), "icon-play", locale.T("Resume", "继续")) || resume
		if u.Press(u.Row(column), "icon-restart", locale.T("Restart", "重新开始")) {
			p.restart(a)
		}
		if u.Press(u.Row(column), "icon-keyboard", locale.T("Controls", "操作说明")) {
			a.push(&card{cab: m.cab, legend: m.view.Legend(), players: max(len(m.feed.ownSeats()), 1)})
		}
		if u.Press(u.Row(column), "icon-settings", settingsLabel) {
			a.push(&settingsScreen{})
		}
		if u.Press(u.Row(column), "icon-file", saveReplayLabel) {
			a.saveReplay(m.feed.replay())
		}
		if u.Press(u.Row(column), "icon-exit", locale.T("Quit", "退出本局")) {
			a.quitMatch()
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
