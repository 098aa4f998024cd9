package screens

import (
	"fmt"
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/editor"
	"gamebox/internal/client/shelf"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/replay"
	"gamebox/internal/workshop"
)

const (
	levelMenuWidth = 440
	longestHeading = 180 // units, which the narrowest window has for one
	maxNameRunes   = 40
)

var (
	watchWinLabel   = locale.T("Watch the win", "观看过关")
	renameLabel     = locale.T("Rename", "重命名")
	deleteItemLabel = locale.T("Delete", "删除")
)

// levelMenu is what can be done with an item of My Levels. Over the editor it has only the ways of sharing.
type levelMenu struct {
	base
	level    myLevel
	pictures cabinet.View
	sharing  bool
	problem  error // why it cannot be played
}

func (m *levelMenu) name(a *App) string {
	if m.sharing {
		return a.UI.T(editor.ShareLabel)
	}
	return a.itemName(m.level.cab, m.level.Item)
}

func (m *levelMenu) actions() []levelAction {
	if m.sharing {
		return sharingActions()
	}
	return slices.Concat([]levelAction{
		{label: locale.T("Edit", "编辑"), icon: "edit-paint", do: m.edit},
		{label: locale.T("Play", "开始游戏"), icon: "icon-play", needsPlay: true, do: (*App).playMyLevel},
		{label: watchWinLabel, icon: "icon-trophy", needsPlay: true, single: true, do: (*App).watchKeptWin},
		{label: renameLabel, icon: "icon-keyboard", do: (*App).askToRename},
		{label: locale.T("Duplicate", "创建副本"), icon: "edit-copy", do: (*App).duplicate},
		{label: deleteItemLabel, icon: "edit-delete", do: (*App).askToDelete},
	}, sharingActions())
}

func (m *levelMenu) show(a *App) {
	u, level := a.UI, &m.level
	if !m.sharing {
		item, found := a.shelf.Get(level.ID)
		if !found {
			a.pop()
			return
		}
		level.Item = item
		if level.levels, m.problem = a.shelf.Levels(level.cab.Game, item); m.problem != nil {
			level.levels = nil
		}
	}
	var entries []entry
	for _, action := range m.actions() {
		if !action.single || level.Kind == shelf.Level {
			entries = append(entries, entry{action.icon, action.label, func() { m.take(a, action) }})
		}
	}
	dialog := ui.Dialog{Title: u.C.Font.Fit(m.name(a), longestHeading), Width: levelMenuWidth}
	if u.Dialog(dialog, func(column *canvas.Rect) {
		if m.sharing {
			a.buttonRows(column, entries, 2)
			return
		}
		card := column.CutTop(stageCardHeight)
		column.CutTop(ui.Gap)
		u.Well(card)
		a.describeItem(card, level.cab, m.pictures, level.Item)
		a.buttonRows(column, entries, 3)
	}) {
		a.pop()
	}
}

func (m *levelMenu) take(a *App, action levelAction) {
	if !action.needsPlay || m.problem == nil {
		action.do(a, m.level)
		return
	}
	cause, cab := a.causeOf(m.problem), m.level.cab
	if d, err := a.shelf.Draft(cab.Game, cab.Editor, m.level.Item); err == nil && m.level.Kind == shelf.Level {
		if review := cab.Editor.Review(cab.Game, d); !review.Playable() {
			cause = a.UI.T(review.Problems[0].Text)
		}
	}
	a.tell(a.t("Not finished yet", "尚未完成"), cause, a.t("Choose Edit to finish it.", "请选择“编辑”来完成它。"))
}

func (m *levelMenu) edit(a *App, level myLevel) {
	switch a.pop(); level.Kind {
	case shelf.Level:
		a.editKept(level.cab, level.Item)
	case shelf.Pack:
		a.push(&packScreen{cab: level.cab, id: level.ID, pictures: m.pictures})
	case shelf.Collection:
		if level.levels != nil {
			a.toast(a.t("Choose a level, to edit a copy of it.", "请选择一关，编辑它的副本。"))
			a.editCopy(level.cab, m.pictures, level.levels)
		}
	}
}

// playMyLevel plays from the game's menu, where two players or a room can then take the same levels.
func (a *App) playMyLevel(level myLevel) {
	menu, open := findScreen[*gameMenu](a)
	if open && menu.cab == level.cab {
		a.popTo(menu)
	} else {
		if open {
			a.goHome()
		}
		menu = a.openGame(level.cab)
	}
	menu.useKept(a, level.Item, level.levels)
	menu.remember(a)
	menu.play(a, Player{})
}

func (a *App) watchKeptWin(level myLevel) {
	if run := a.shelf.Win(level.cab.Game, level.Item); run != nil {
		a.watchWin(run)
		return
	}
	a.tell(a.t("Not beaten yet", "尚未通关"), a.t("Beat the level in the editor's test, and the run is kept with it.",
		"在编辑器的试玩中过关后，录像会随关卡一起保存。"))
}

func (a *App) watchWin(run *replay.Replay) {
	if err := a.Watch(run); err != nil {
		a.tell(a.t("Cannot open it", "无法打开"), a.causeOf(err))
	}
}

func (a *App) askToRename(level myLevel) {
	most := maxNameRunes
	if level.Kind == shelf.Level {
		most = level.cab.Editor.MaxTitle
	}
	old := a.itemName(level.cab, level.Item)
	a.ask(question{title: a.UI.T(renameLabel), text: old, maxRunes: most, answer: func(name string) string {
		if name = workshop.OneLine(name); name == "" {
			return a.t("Type a name.", "请输入名称。")
		}
		a.rename(level.cab, level.Item, name)
		return ""
	}})
}

// rename gives a level a new title.
func (a *App) rename(cab *cabinet.Cabinet, item shelf.Item, name string) {
	var err error
	var d *workshop.Draft
	if item.Name = name; item.Kind != shelf.Level {
		_, err = a.shelf.Revise(item)
	} else if d, err = a.shelf.Draft(cab.Game, cab.Editor, item); err == nil {
		_, err = a.shelf.Save(cab.Game, cab.Editor, item, a.retitled(cab, d, name))
	}
	if err != nil {
		a.tellNoRoom()
	}
}

func (a *App) duplicate(level myLevel) {
	name := a.freeName(level.cab, a.itemName(level.cab, level.Item))
	twin, err := a.shelf.Duplicate(level.Item)
	if err != nil {
		a.tellNoRoom()
		return
	}
	a.rename(level.cab, twin, name)
	a.pop()
	a.top().page().Focus = itemID(0)
}

func (a *App) askToDelete(level myLevel) {
	text := a.t("%s is deleted for good, and leaves any pack that has it.", "%s 将被永久删除，并从所有关卡包中移除。")
	switch level.Kind {
	case shelf.Pack:
		text = a.t("The pack %s is deleted. Its levels stay.", "关卡包 %s 将被删除，其中的关卡仍会保留。")
	case shelf.Collection:
		text = a.t("%s leaves this list. Your progress stays.", "%s 将从列表中移除，进度仍会保留。")
	}
	a.confirm(deleteItemLabel, fmt.Sprintf(text, a.itemName(level.cab, level.Item)),
		func() { a.shelf.Delete(level.ID) })
}

// itemName is a level's title in the player's language, if that is what it goes by.
func (a *App) itemName(cab *cabinet.Cabinet, item shelf.Item) string {
	if item.Kind != shelf.Level {
		return item.Name
	}
	var title locale.Text
	if levels, err := a.shelf.Levels(cab.Game, item); err == nil {
		title = levels[0].Title
	} else if d, err := a.shelf.Draft(cab.Game, cab.Editor, item); err == nil {
		title = d.Title
	}
	if title[locale.English] == item.Name {
		return a.UI.T(title)
	}
	return item.Name
}

// freeName is a name, numbered if the player sees it on one of a game's items already.
func (a *App) freeName(cab *cabinet.Cabinet, name string) string {
	var taken []string
	for _, item := range a.shelf.List(cab.Game.ID) {
		taken = append(taken, a.itemName(cab, item))
	}
	return shelf.Numbered(name, taken)
}

// retitled is a draft with another title in place of the one that the player sees.
func (a *App) retitled(cab *cabinet.Cabinet, d *workshop.Draft, title string) *workshop.Draft {
	language, s := a.UI.Language, workshop.NewSession(cab.Editor, d)
	if d.Title[language] == "" {
		language = locale.English
	}
	s.Change(func(d *workshop.Draft) { d.Title[language] = title })
	return s.Draft()
}
