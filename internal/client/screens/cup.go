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
		changed := m.modeRows(a, right)
		if m.difficultyRow(a, u.Row(right)) || changed {
			m.remember(a)
		}
		text := m.cab.Goal
		if len((&Plan{Players: players}).humanSeats()) > controls.KeyboardPlayers {
			text = needPadsText
		}
		m.cupCard(u, right.CutTop(4*u.RowHeight()+3*ui.Gap), u.T(text))
		right.CutTop(ui.Gap)
	})
}

func (m *gameMenu) cupCard(u *ui.UI, r canvas.Rect, text string) {
	const pictureSide = 96
	u.Well(r)
	r = r.Inset(2*ui.Gap, ui.Gap)
	m.demo.Draw(u.C, r.CutLeft(pictureSide).Center(pictureSide, pictureSide))
	r.CutLeft(2 * ui.Gap)
	r = r.Center(r.W, float32(len(u.C.Font.Wrap(text, r.W)))*canvas.LineHeight)
	u.Paragraph(&r, text, ui.Plain)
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
	player, c, device := slices.Index(own, seat), card{players: len(own)}, a.controls.LastUsed
	switch {
	case player < 0:
	case player == 0 && device == cabinet.Touch:
		help := a.UI.T(touchHelp(button))
		if a.UI.C.Font.Width(help) > r.W {
			help = a.t("Touch", "触屏")
		}
		a.UI.Label(r, help, ui.Quiet)
	case player >= controls.KeyboardPlayers || a.controls.HasPad(player, c.players) && device == cabinet.Gamepad:
		a.UI.Icon(padSprites[button], r.CutLeft(ui.IconWidth))
	default:
		c.keys(a, r, button, player)
	}
}
