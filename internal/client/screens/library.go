package screens

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
	"gamebox/internal/userfile"
)

const (
	libraryWidth = 400
	keptPrefix   = "file/" // then the game, a slash and the file's name
	pastedFile   = "Pasted"

	// A browser gives a page about 5 MB in all, and progress must still fit.
	browserLibraryBytes = 2 << 20
)

var (
	libraryLabel   = locale.T("Collections", "关卡集")
	ourStagesLabel = locale.T("Our stages", "内置关卡")
)

func keptKey(cab *cabinet.Cabinet, file string) string { return keptPrefix + cab.Game.ID + "/" + file }

// collect keeps a level file in the profile, and returns its name there. It replaces no other file.
func (a *App) collect(cab *cabinet.Cabinet, file File) (name string) {
	name = file.Name
	for n := 2; ; n++ {
		if kept := a.profile.Data(keptKey(cab, name)); kept == nil || bytes.Equal(kept, file.Data) {
			break
		}
		name = fmt.Sprintf("%s (%d)", file.Name, n)
	}
	a.keepFile(cab, name, file.Data)
	return name
}

func (a *App) keepFile(cab *cabinet.Cabinet, name string, data []byte) {
	key, room := keptKey(cab, name), math.MaxInt
	if _, used := a.profile.Texts(keptPrefix); a.platform.Traits().Browser {
		room = browserLibraryBytes - used + len(a.profile.Text(key, ""))
	}
	if !a.profile.SetData(key, data, room) {
		a.toast(a.t("There is no room to keep this file. You can play it now, and your progress is kept.",
			"空间不足，无法保存此文件。现在仍可游玩，进度也会保留。"))
	}
}

// recallFile opens the file that was last open, if it is kept, and otherwise the mode's own levels.
func (c *choices) recallFile(a *App) {
	if name := a.profile.Text(c.gameKey("file"), ""); name == "" || c.openKept(a, name) != nil {
		c.recallStage(a)
	}
}

func (c *choices) openKept(a *App, name string) error {
	levels, err := userfile.Levels(c.cab.Game, a.profile.Data(keptKey(c.cab, name)), unicode.UTF8)
	if err == nil {
		c.useFile(a, name, levels)
	}
	return err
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
			a.tell(a.t("Cannot paste it", "无法粘贴"), err.Error())
			return
		}
		a.interrupt(func() { a.openGame(cab).addPasted(a, levels) })
	})
}

func (c *choices) addPasted(a *App, levels []sim.Level) {
	var all []sim.Level
	if c.openKept(a, pastedFile) == nil {
		all = c.levels
	}
	stage := 0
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
	a.keepFile(c.cab, pastedFile, []byte(levelFile(all)))
	c.useFile(a, pastedFile, all)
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

func (a *App) fileLabel(name string) string {
	if name == pastedFile {
		return a.t("Pasted levels", "粘贴的关卡")
	}
	return name
}

// library lists a game's kept files, to choose one or remove it.
type library struct {
	base
	stages *stageSelect
}

// newLibrary opens on the file in use.
func newLibrary(a *App, stages *stageSelect) *library {
	l := &library{stages: stages}
	keys, _ := a.profile.Texts(keptKey(stages.cab, ""))
	if n := slices.Index(keys, keptKey(stages.cab, stages.file)); n >= 0 {
		l.Focus = ui.ID{Name: "File", N: n}
	}
	return l
}

func (l *library) name(a *App) string { return a.UI.T(libraryLabel) }

func (l *library) show(a *App) {
	u, c, chosen := a.UI, l.stages.choices, false
	back := u.Dialog(ui.Dialog{Title: l.name(a), Width: libraryWidth}, func(column *canvas.Rect) {
		if chosen = u.Press(u.Row(column), "icon-play", ourStagesLabel); chosen {
			c.closeFile(a)
		}
		keys, _ := a.profile.Texts(keptKey(c.cab, ""))
		for i, key := range keys {
			chosen = l.row(a, u.Row(column), i, strings.TrimPrefix(key, keptKey(c.cab, ""))) || chosen
		}
		row := u.Row(column)
		if a.fileRow(ui.Share(&row, 2), false); u.Press(row, "", pasteLabel) {
			a.pasteLevels(c.cab)
		}
	})
	if chosen {
		c.remember(a)
		l.stages.turnTo(c.stage)
	}
	if chosen || back {
		a.pop()
	}
}

func (l *library) row(a *App, row canvas.Rect, n int, name string) (chosen bool) {
	u, c, label := a.UI, l.stages.choices, a.fileLabel(name)
	remove := ui.Button{ID: "Remove", N: n, Label: locale.T("Remove", "移除")}
	corner := row.CutRight(72)
	row.CutRight(ui.Gap)
	inside, chosen := u.Entry(row, ui.ID{Name: "File", N: n})
	u.Label(inside, label, ui.Plain)
	if u.Button(corner, remove) {
		text := a.t("%s leaves this list. Your progress stays.", "%s 将从列表中移除，进度仍会保留。")
		a.confirm(remove.Label, fmt.Sprintf(text, label), func() {
			if a.profile.SetData(keptKey(c.cab, name), nil, 0); c.file == name {
				c.closeFile(a)
				l.stages.turnTo(c.stage)
			}
		})
	}
	if !chosen {
		return false
	}
	if err := c.openKept(a, name); err != nil {
		a.tell(a.t("Cannot open it", "无法打开"), label+": "+err.Error())
		return false
	}
	u.Sound("select")
	return true
}
