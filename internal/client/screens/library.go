package screens

import (
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"gamebox/internal/cabinet"
	"gamebox/internal/client/shelf"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
	"gamebox/internal/userfile"
)

var ourStagesLabel = locale.T("Our stages", "内置关卡")

// collect keeps a level file in My Levels. It replaces nothing there. With no room, the item has no id.
func (a *App) collect(cab *cabinet.Cabinet, file File, levels []sim.Level) shelf.Item {
	text, _ := userfile.Text(file.Data, unicode.UTF8) // it has been read
	item, err := a.shelf.Keep(cab.Game.ID, file.Name, text, len(levels))
	return a.keptOrNot(item, err)
}

func (a *App) keptOrNot(item shelf.Item, err error) shelf.Item {
	if err != nil {
		item.ID = ""
		a.toast(a.t("There is no room to keep this file. You can play it now, and your progress is kept.",
			"空间不足，无法保存此文件。现在仍可游玩，进度也会保留。"))
	}
	return item
}

// recollect keeps a file that has been saved again, in place of what was kept of it.
func (a *App) recollect(item shelf.Item, file File, levels []sim.Level) shelf.Item {
	item.Text, _ = userfile.Text(file.Data, unicode.UTF8) // it has been read
	if item.Kind, item.Draft = shelf.Level, ""; len(levels) > 1 {
		item.Kind = shelf.Collection
	}
	return a.keptOrNot(a.shelf.Revise(item))
}

// recallFile opens the file that was last open, if it is kept, and otherwise the mode's own levels.
func (c *choices) recallFile(a *App) {
	if id := a.profile.Text(c.gameKey("file"), ""); id == "" || c.openKept(a, id) != nil {
		c.recallStage(a)
	}
}

func (c *choices) openKept(a *App, id string) error {
	item, _ := a.shelf.Get(id) // one that is gone holds no level
	levels, err := a.shelf.Levels(c.cab.Game, item)
	if err == nil {
		c.useKept(a, item, levels)
	}
	return err
}

// useKept offers the levels of an item of My Levels.
func (c *choices) useKept(a *App, item shelf.Item, levels []sim.Level) {
	c.useFile(a, item.Name, levels)
	c.kept, c.pack = item.ID, item.Kind == shelf.Pack
	c.recallStage(a)
}

// pasteLevels offers the clipboard to the match's view, and failing that adds it to the pasted levels.
func (a *App) pasteLevels(cab *cabinet.Cabinet) {
	a.readClipboard(func(text, problem string) {
		if problem != "" {
			a.toast(problem)
			return
		}
		if a.openShared(text) {
			return
		}
		if m := a.match; m != nil {
			if box, has := m.view.(cabinet.Toolbox); has && box.Paste(m.feed.state(), text) {
				return
			}
		}
		levels, err := userfile.Levels(cab.Game, []byte(text), unicode.UTF8)
		if err != nil {
			a.tell(a.t("Cannot paste it", "无法粘贴"), a.causeOf(err))
			return
		}
		if l, open := a.makingLevels(); open {
			l.receive(a, cab, File{Name: a.UI.T(pastedLabel), Data: []byte(text)}, levels)
			return
		}
		a.interrupt(func() { a.openGame(cab).addPasted(a, levels) })
	})
}

var pastedLabel = locale.T("Pasted levels", "粘贴的关卡")

func (c *choices) addPasted(a *App, levels []sim.Level) {
	id := "pasted-" + c.cab.Game.ID
	item, found := a.shelf.Get(id)
	if !found {
		item = shelf.Item{ID: id, Game: c.cab.Game.ID, Kind: shelf.Collection, Name: a.UI.T(pastedLabel)}
	}
	known, _ := a.shelf.Levels(c.cab.Game, item) // none, the first time
	all, stage := slices.Clone(known), 0
	for _, level := range levels {
		if level.Err != nil {
			continue
		}
		at := slices.IndexFunc(all, func(known sim.Level) bool { return known.Text == level.Text })
		if at < 0 {
			at, all = len(all), append(all, level)
		}
		if stage == 0 {
			stage = at + 1
		}
	}
	item.Text = levelFile(all)
	c.useKept(a, a.keptOrNot(a.shelf.Put(item)), all)
	c.stage = stage
	c.remember(a)
}

// levelFile is a file of those levels that can be played.
func levelFile(levels []sim.Level) string {
	var text strings.Builder
	for _, level := range levels {
		if level.Err == nil {
			text.WriteString(level.Text + "\n\n")
		}
	}
	return text.String()
}
