package screens

import (
	"cmp"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/editor"
	"gamebox/internal/client/shelf"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
	"gamebox/internal/workshop"
)

const detailsWidth = 440

var untitledLevel = locale.T("My level", "我的关卡")

// editing is the level editor. Each finished step is kept in My Levels at once.
type editing struct {
	base
	*editor.Editor
	cab   *cabinet.Cabinet
	item  shelf.Item // as last kept; it has no id until there is something to keep
	saved *workshop.Draft
	full  bool // the player has been told that there is no room
}

func (a *App) edit(cab *cabinet.Cabinet, item shelf.Item, d *workshop.Draft) {
	host := editor.Host{Shortcut: a.shortcut, Ask: func(title, text string, maxRunes int, answer func(string) string) {
		a.ask(question{title: title, text: text, maxRunes: maxRunes, answer: answer})
	}}
	easel := cab.NewView(a.Canvas, cabinet.Silence{}).(cabinet.Easel)
	s := &editing{Editor: editor.New(cab, easel, d, host), cab: cab, item: item, saved: d}
	s.Focus, s.Beaten = editor.FieldID, a.shelf.Win(cab.Game, item) != nil
	a.push(s)
	a.wipe()
}

// editNew opens a level that My Levels does not have yet, under a title that no other there has.
func (a *App) editNew(cab *cabinet.Cabinet, d *workshop.Draft) {
	if title := a.freeName(cab, cmp.Or(a.UI.T(d.Title), a.UI.T(untitledLevel))); title != a.UI.T(d.Title) {
		d = a.retitled(cab, d, title)
	}
	a.edit(cab, shelf.Item{Name: a.UI.T(d.Title)}, d)
}

func (a *App) editKept(cab *cabinet.Cabinet, item shelf.Item) {
	if d, err := a.shelf.Draft(cab.Game, cab.Editor, item); err != nil {
		a.tell(a.t("Cannot open it", "无法打开"), item.Name+": "+a.causeOf(err))
	} else {
		a.edit(cab, item, d)
	}
}

func (s *editing) name(a *App) string {
	return a.t("Editor: ", "编辑器：") + a.UI.T(s.Draft().Title)
}

func (s *editing) advance(a *App) {
	a.Mixer.Music(s.cab.Game.ID + "/theme")
	s.Advance(a.UI)
}

func (s *editing) show(a *App) {
	a.Canvas.Fill(a.UI.Area, canvas.Night[1])
	request := s.Show(a.UI)
	s.save(a)
	switch request {
	case editor.Leave:
		s.leave(a)
	case editor.Details:
		a.push(&levelDetails{editing: s})
	case editor.Test:
		s.test(a)
	case editor.Prove:
		a.push(newProving(s))
	case editor.Share:
		s.keep(a)
		level := myLevel{Item: s.item, cab: s.cab, levels: []sim.Level{s.Review().Level}}
		level.Text = s.Review().Text // even if there was no room for it
		a.push(&levelMenu{level: level, sharing: true})
	}
}

func (s *editing) leave(a *App) {
	if s.full {
		a.confirm(locale.T("Leave", "离开"),
			a.t("There is no room to keep your last changes. Export the level first, or lose them.",
				"空间不足，最近的修改尚未保存。请先导出，否则会丢失。"), a.pop)
		return
	}
	a.pop()
	a.wipe()
}

func (s *editing) save(a *App) {
	if s.Keepable() != s.saved {
		s.keep(a)
	}
}

// closed keeps a stroke that the closing of the window has cut short.
func (s *editing) closed(a *App) {
	s.SettleStroke()
	s.save(a)
}

func (s *editing) keep(a *App) {
	before, told := s.item.ID, s.full
	if before != "" && s.Keepable() == s.saved && !s.full {
		return
	}
	var err error
	s.item, err = a.shelf.Save(s.cab.Game, s.Kit, s.item, s.Keepable())
	s.saved, s.full = s.Keepable(), err != nil
	s.Beaten = !s.full && a.shelf.Win(s.cab.Game, s.item) != nil
	if s.full && !told {
		a.tellNoRoom()
	} else if before != "" && before != s.item.ID {
		a.toast(a.t("Another window changed this level. Both versions are in My Levels.",
			"另一个窗口修改了此关卡，两个版本都已保存在“我的关卡”中。"))
	}
}

func (a *App) tellNoRoom() {
	a.toast(a.t("There is no room to keep this. Export or delete something in My Levels.",
		"空间不足，无法保存。请在“我的关卡”中导出或删除一些内容。"))
}

// won keeps a run that has beaten the level as it stands.
func (s *editing) won(a *App, run *replay.Replay) {
	if s.keep(a); !s.full && a.shelf.KeepWin(s.item.ID, run) != nil {
		a.tellNoRoom()
	}
	s.Beaten = a.shelf.Win(s.cab.Game, s.item) != nil
}

// test plays the level at once. The editor waits under the match, as it was.
func (s *editing) test(a *App) {
	options := s.cab.Game.AloneOptions(s.Review().Level, "")
	c := &choices{cab: s.cab, levels: options.Levels, stage: 1, pictures: s.cab.NewView(a.Canvas, cabinet.Silence{})}
	c.mode, _ = s.cab.Game.Mode(options.Mode)
	players := []Player{{}}
	for len(players) < options.Seats {
		players = append(players, c.bot())
	}
	a.controls.Reseat()
	a.startLocal(c, Plan{Options: options, Players: players, testing: s})
}

// endTest makes the way back the first choice on a test's result, and keeps a win that was not rewound.
func (s *editing) endTest(a *App, r *results, run *replay.Replay, rewound bool) {
	r.stage, r.leave = a.UI.T(s.Draft().Title), backToEditLabel
	r.Focus, r.news = ui.ID{Name: backToEditLabel[locale.English]}, nil
	switch {
	case run.Result.Outcome(0) != sim.Won:
	case rewound:
		r.warning = a.t("A rewound test does not count as beating the level.", "回退过的试玩不算过关。")
	default:
		s.won(a, run)
	}
}

var backToEditLabel = locale.T("Back to the edit", "返回编辑")

// testKey starts a test, and ends one.
const testKey = "T"

func (a *App) testPause(restart func()) *pauseMenu {
	menu := a.localPause(restart)
	menu.first, menu.last = append([]entry{{"edit-paint", backToEditLabel, a.quitMatch}}, menu.first...), nil
	return menu
}

// testing reports whether the match is the editor's test.
func (m *matchScreen) testing() bool {
	l, isLocal := m.feed.(*local)
	return isLocal && l.plan.testing != nil
}

// showTest has the way back to the editor in place of the pause button. Escape still pauses.
func (m *matchScreen) showTest(a *App) {
	in, button := &a.controls, m.pauseButton(a)
	a.Canvas.Panel(a.UI.Art.Sprite("button"), button.Inset(2, 2), 5, canvas.White)
	a.UI.Icon("edit-paint", button)
	switch {
	case a.UI.Tapped(m.pauseReach(a)), in.WasPressed(testKey) && !in.IsBound(testKey),
		in.Menu.Pause && in.LastUsed == cabinet.Gamepad:
		a.quitMatch()
	case in.Menu.Pause:
		a.pause()
	}
}

// levelDetails is the editor's page of titles and properties.
type levelDetails struct {
	base
	editing *editing
}

func (d *levelDetails) name(a *App) string { return a.UI.T(editor.DetailsLabel) }

func (d *levelDetails) show(a *App) {
	back := a.UI.Dialog(ui.Dialog{Title: d.name(a), Width: detailsWidth}, func(column *canvas.Rect) {
		d.editing.ShowDetails(a.UI, column)
	})
	if d.editing.save(a); back {
		a.pop()
	}
}
