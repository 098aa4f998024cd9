package screens

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/cabinet/reel"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	menuWidth       = 500
	menuButtonWidth = 176
	stageCardHeight = 62

	// In a window lower than this, the card gives up room to the variant's rows.
	lowWindowHeight, lowCardHeight = 310, 48
)

// gameMenu is the one menu that each game opens on.
type gameMenu struct {
	base
	*choices
	demo    reel.Reel
	seating *seating // of a party cup
}

func (a *App) openGame(cab *cabinet.Cabinet) *gameMenu {
	menu := &gameMenu{choices: a.recallChoices(cab)}
	if !cab.Game.Composed() {
		a.profile.SetText(lastGameKey, cab.Game.ID)
	}
	a.push(menu)
	a.wipe()
	return menu
}

func (m *gameMenu) name(a *App) string { return a.UI.T(m.cab.Title) }

func (m *gameMenu) advance(a *App) {
	if m.cab.Collects && a.shortcut("V") {
		a.pasteLevels(m.cab)
	}
	if a.Mixer.Music(m.cab.Game.ID + "/theme"); !m.mode.Levels.Listed() {
		m.demo.Advance(a.Canvas, m.cab)
	}
}

func (m *gameMenu) show(a *App) {
	back := a.UI.Dialog(ui.Dialog{Title: m.name(a), Width: menuWidth}, func(column *canvas.Rect) {
		if m.cab.Game.Composed() {
			m.cupRows(a, column)
			return
		}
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

// ways are the ways to play. Those for more than one move to a mode that allows it.
func (m *gameMenu) ways(a *App, column *canvas.Rect) {
	u, company := a.UI, m.forCompany(a)
	if u.Button(u.Row(column), ui.Button{Label: locale.T("1 player", "单人游戏"), Icon: "icon-one"}) {
		m.play(a, Player{})
	}
	two := ui.Button{Label: locale.T("2 players", "双人游戏"), Icon: "icon-two", Off: company == nil}
	if u.Button(u.Row(column), two) {
		company.play(a, Player{}, Player{})
	}
	withBots := ui.Button{Label: locale.T("With a bot", "电脑搭档"), Icon: "icon-bot", Off: company == nil}
	manyWays := company != nil && (company.mode.MinSeats > 1 || company.mode.MaxSeats > 2)
	if manyWays {
		withBots.Label = locale.T("With bots...", "加入电脑...")
		if company.mode.MaxSeats > 2 {
			withBots.Label = locale.T("Up to 4, or bots...", "多人或电脑...")
		}
	}
	switch {
	case !u.Button(u.Row(column), withBots):
	case manyWays:
		a.push(newSeating(company))
	default:
		company.play(a, Player{}, company.bot())
	}
	if u.Press(u.Row(column), "icon-online", onlineLabel) {
		a.withNick(func() { a.openLobby(m.choices, "") })
	}
}

func (c *choices) bot() Player { return Player{Bot: true, Skill: c.botSkill} }

// play begins a match, with bots in any further seats that the mode needs.
func (c *choices) play(a *App, players ...Player) {
	for len(players) < c.mode.MinSeats {
		players = append(players, c.bot())
	}
	a.begin(c, Plan{Options: c.options(len(players)), Players: players})
}

// recordCard stands where a mode with levels shows the chosen one.
func (m *gameMenu) recordCard(a *App, r canvas.Rect) {
	u := a.UI
	u.Well(r)
	text := r.Inset(5, 5)
	m.demo.Draw(u.C, text.CutLeft(text.H))
	text.CutLeft(8)
	text = text.Center(text.W, 2*canvas.LineHeight)
	best := a.t("None yet", "暂无")
	if scores := a.profile.Scores(boardKey(m.cab.Game.ID, m.mode.ID, m.difficulty, m.mode.MinSeats)); len(scores) > 0 {
		best = a.scoreText(m.cab, m.mode.ID, scores[0].Points)
	}
	heading := a.t("Your best", "最好成绩")
	if m.mode.Levels == sim.Made {
		heading, best = m.stageName(a, m.stage), a.t("A new one each time", "每次都是新关卡")
	}
	u.Label(text.CutTop(canvas.LineHeight), heading, ui.Bright)
	u.Label(text, best, ui.Plain)
}

func (m *gameMenu) options(a *App, column *canvas.Rect) {
	u := a.UI
	cardHeight := float32(stageCardHeight)
	if m.cab.Game.Variants != nil && u.Area.H < lowWindowHeight {
		cardHeight = lowCardHeight
	}
	if card := column.CutTop(cardHeight); !m.mode.Levels.Listed() {
		m.recordCard(a, card)
	} else if m.stageCard(a, card) {
		a.push(newStageSelect(m.choices))
	}
	column.CutTop(ui.Gap)
	changed := m.modeRows(a, column)
	variant, varies := m.cab.Game.VariantOf(m.mode.ID)
	if varies {
		u.Label(column.CutTop(canvas.LineHeight), u.T(variant.Line), ui.Centered(ui.Plain))
		column.CutTop(ui.Gap / 2)
	}
	// A switch takes the bot's row, since a skill can also be chosen seat by seat.
	guide := m.cab.Guide(m.mode.ID)
	if row := u.Row(column); guide.Switch != nil {
		m.switchRow(a, row, guide.Switch.Label)
	} else {
		changed = stepDifficulty(a, row, locale.T("Bot", "电脑水平"), &m.botSkill, &skillNames) || changed
	}
	changed = m.difficultyRow(a, u.Row(column)) || changed
	if changed {
		m.remember(a)
	}
	// The room is kept whatever the line's length, so that stepping does not move the buttons.
	note := column.CutTop(2*canvas.LineHeight + ui.Gap)
	if _, off := m.switchLine(); off {
		u.Paragraph(&note, u.T(switchedOffText), ui.Centered(ui.Warning))
	} else {
		u.Paragraph(&note, u.T(guide.Difficulties[m.difficulty]), ui.Centered(ui.Quiet))
	}
	m.rankedRow(a, column)
	if !varies && m.cab.Game.Variants != nil {
		u.Row(column)
		column.CutTop(canvas.LineHeight + ui.Gap/2)
	}
}

func (m *gameMenu) extras(a *App, column *canvas.Rect) {
	u := a.UI
	if m.cab.Editor != nil && u.Press(u.Row(column), "edit-paint", myLevelsLabel) {
		a.push(a.newMyLevels(m.cab))
	}
	if best, kept := m.bestRun(a); kept && u.Press(u.Row(column), "icon-ghost", raceBestLabel) {
		a.raceBest(best)
	}
	if u.Press(u.Row(column), "icon-trophy", scoresLabel) {
		a.push(&scoresScreen{choices: m.choices, seats: m.mode.MinSeats})
	}
	if u.Press(u.Row(column), "icon-keyboard", howToPlayLabel) {
		a.push(a.newCard(m.cab, m.mode.ID, 1, a.playsUnranked() || !ranksAlone(m.mode)))
	}
}
