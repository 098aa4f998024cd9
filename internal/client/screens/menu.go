package screens

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

const (
	menuWidth       = 500
	menuButtonWidth = 176
	stageCardHeight = 62
)

// gameMenu is the one menu that each game opens on.
type gameMenu struct {
	base
	*choices
}

func (a *App) openGame(cab *cabinet.Cabinet) *gameMenu {
	menu := &gameMenu{choices: a.recallChoices(cab)}
	a.profile.SetText(lastGameKey, cab.Game.ID)
	a.push(menu)
	a.wipe()
	return menu
}

func (m *gameMenu) name(a *App) string { return a.UI.T(m.cab.Title) }

func (m *gameMenu) advance(a *App) { a.Mixer.Music(m.cab.Game.ID + "/theme") }

func (m *gameMenu) show(a *App) {
	back := a.UI.Dialog(ui.Dialog{Title: m.name(a), Width: menuWidth}, func(column *canvas.Rect) {
		a.UI.Columns(column, menuButtonWidth, func(left *canvas.Rect) {
			if m.ways(a, left); !a.UI.Tall() {
				m.extras(a, left)
			}
		}, func(right *canvas.Rect) {
			if m.options(a, right); a.UI.Tall() {
				m.extras(a, right)
			}
		})
	})
	if back {
		a.pop()
		a.wipe()
	}
}

// ways are the ways to play.
func (m *gameMenu) ways(a *App, column *canvas.Rect) {
	u, alone := a.UI, m.mode.MaxSeats < 2
	bot := Player{Bot: true, Skill: m.botSkill}
	if u.Button(u.Row(column), ui.Button{Label: locale.T("1 player", "单人游戏"), Icon: "icon-one"}) {
		players := []Player{{}}
		for len(players) < m.mode.MinSeats {
			players = append(players, bot)
		}
		m.play(a, players)
	}
	if u.Button(u.Row(column), ui.Button{Label: locale.T("2 players", "双人游戏"), Icon: "icon-two", Off: alone}) {
		m.play(a, []Player{{}, {}})
	}
	if u.Button(u.Row(column), ui.Button{Label: locale.T("With a bot", "电脑搭档"), Icon: "icon-bot", Off: alone}) {
		m.play(a, []Player{{}, bot})
	}
	if u.Press(u.Row(column), "icon-online", onlineLabel) {
		a.withNick(func() { a.openLobby(m.choices, "") })
	}
}

func (m *gameMenu) play(a *App, players []Player) {
	a.begin(m.choices, Plan{Options: m.choices.options(len(players)), Players: players})
}

func (m *gameMenu) options(a *App, column *canvas.Rect) {
	u := a.UI
	if m.stageCard(a, column.CutTop(stageCardHeight)) {
		a.push(newStageSelect(m.choices))
	}
	column.CutTop(ui.Gap)
	changed := m.modeRow(a, u.Row(column))
	changed = stepDifficulty(a, u.Row(column), locale.T("Bot", "电脑水平"), &m.botSkill, &skillNames) || changed
	changed = m.difficultyRow(a, u.Row(column)) || changed
	if changed {
		m.remember(a)
	}
	// The room is kept whatever the line's length, so that stepping does not move the buttons.
	note := column.CutTop(2*canvas.LineHeight + ui.Gap)
	u.Paragraph(&note, u.T(m.cab.Difficulties[m.difficulty]), ui.Centered(ui.Quiet))
}

func (m *gameMenu) extras(a *App, column *canvas.Rect) {
	u := a.UI
	if u.Press(u.Row(column), "icon-trophy", scoresLabel) {
		a.push(&scoresScreen{choices: m.choices, seats: m.mode.MinSeats})
	}
	if u.Press(u.Row(column), "icon-keyboard", howToPlayLabel) {
		a.push(&card{cab: m.cab, legend: m.pictures.Legend(), players: 1})
	}
}
