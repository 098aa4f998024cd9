package screens

import (
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

func (a *App) openCup() { a.openGame(&a.cup) }

// playable is every cabinet that a room or a replay can be for.
func (a *App) playable() []*cabinet.Cabinet {
	var all []*cabinet.Cabinet
	for i := range a.cabinets {
		all = append(all, &a.cabinets[i])
	}
	return append(all, &a.cup)
}

// cupRows are the party cup's menu: who plays on the left, and what on the right.
func (m *gameMenu) cupRows(a *App, column *canvas.Rect) {
	if m.seating == nil {
		m.seating = newSeating(m.choices)
	}
	u, players := a.UI, slices.DeleteFunc(slices.Clone(m.seating.players), func(p Player) bool { return p.Idle })
	u.Columns(column, menuButtonWidth+24, func(left *canvas.Rect) {
		if u.Press(u.Row(left), "icon-play", locale.T("Start", "开始")) {
			m.play(a, players...)
		}
		for seat := range m.seating.players {
			m.seating.seatRow(a, u.Row(left), seat)
		}
		if u.Press(u.Row(left), "icon-online", onlineLabel) {
			a.withNick(func() { a.openLobby(m.choices, "") })
		}
	}, func(right *canvas.Rect) {
		card := right.CutTop(3*u.RowHeight() + 2*ui.Gap)
		u.Well(card)
		card = card.Inset(5, 5)
		m.demo.Draw(u.C, card.CutLeft(52).Center(52, 52))
		card.CutLeft(ui.Gap + 2)
		goal := u.T(m.cab.Goal)
		card = card.Center(card.W, float32(len(u.C.Font.Wrap(goal, card.W)))*canvas.LineHeight)
		u.Paragraph(&card, goal, ui.Plain)
		right.CutTop(ui.Gap)
		changed := pickMode(a, u.Row(right), m.cab, m.cab.Game.Modes, &m.mode)
		if m.difficultyRow(a, u.Row(right)) || changed {
			m.remember(a)
		}
		note := u.T(m.cab.Difficulties[m.difficulty])
		if len((&Plan{Players: players}).humanSeats()) > controls.KeyboardPlayers {
			note = u.T(needPadsText)
		}
		room := right.CutTop(2*canvas.LineHeight + ui.Gap)
		u.Paragraph(&room, note, ui.Centered(ui.Quiet))
	})
}

// followAct has the deck and the title follow the game that a medley has come to.
func (m *matchScreen) followAct() {
	medley, is := m.view.(cabinet.Medley)
	if !is {
		return
	}
	if act := medley.Act(m.feed.state()); act != m.act {
		m.act, m.actions, m.titleText = act, nil, ""
		if act.Playing {
			m.actions = act.Cabinet.Guide(act.Mode).Actions
		}
	}
}

// inHand is the cabinet whose controls are in use.
func (m *matchScreen) inHand() *cabinet.Cabinet {
	if m.act.Playing {
		return m.act.Cabinet
	}
	return m.cab
}

// actEntries are what a medley adds to the pause menu.
func (m *matchScreen) actEntries(a *App) []entry {
	if !m.act.Playing || len(m.feed.ownSeats()) == 0 {
		return nil
	}
	return []entry{{"icon-warning", locale.T("Give up this round", "放弃本轮"), func() {
		m.view.(cabinet.Medley).GiveUp()
		a.pop()
	}}}
}

// showControl draws what a player at this screen presses, on the device that they hold.
func (m *matchScreen) showControl(a *App, r canvas.Rect, seat int, button sim.Buttons) {
	own := m.feed.ownSeats()
	player, c := slices.Index(own, seat), card{players: len(own)}
	switch {
	case player < 0:
	case player == 0 && a.controls.LastUsed == cabinet.Touch:
		a.UI.Label(r, a.UI.T(touchHelp(button)), ui.Quiet)
	case player >= controls.KeyboardPlayers || a.controls.HasPad(player, c.players) && a.controls.LastUsed == cabinet.Gamepad:
		a.UI.Icon(padSprites[button], r.CutLeft(ui.IconWidth))
	default:
		c.keys(a, r, button, player)
	}
}
