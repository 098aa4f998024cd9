package screens

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"gamebox/internal/cabinet"
	"gamebox/internal/client/shelf"
	"gamebox/internal/levelcode"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
	"gamebox/internal/userfile"
)

// myLevel is an item of My Levels, as its menu sees it.
type myLevel struct {
	shelf.Item
	cab    *cabinet.Cabinet
	levels []sim.Level // nil unless it can be played
}

// levelAction is a button on the menu of an item of My Levels, and on the editor's.
type levelAction struct {
	label locale.Text
	icon  string

	// needsPlay refuses, with the cause, while the item cannot be played. With single, packs and collections lack it.
	needsPlay, single bool

	do func(a *App, level myLevel)
}

// sharingActions are the ways to give an item to others.
func sharingActions() []levelAction {
	return []levelAction{
		{label: copyCodeLabel, icon: "icon-file", needsPlay: true, do: (*App).copyMyCode},
		{label: copyLinkLabel, icon: "icon-link", needsPlay: true, do: (*App).copyMyLink},
		{label: publishLabel, icon: "icon-gallery", needsPlay: true, single: true, do: (*App).publishLevel},
		{label: locale.T("Export", "导出"), icon: "icon-file", needsPlay: true, do: (*App).exportLevel},
	}
}

// exportLevel writes the game's text format, whichever the item came in.
func (a *App) exportLevel(level myLevel) {
	text := level.Text
	if start := strings.TrimSpace(text); level.Kind == shelf.Pack || levelcode.In(text) ||
		strings.HasPrefix(start, "<") || strings.HasPrefix(start, "{") {
		text = sim.JoinLevels(level.levels)
	}
	a.saveFile(fileName(a.itemName(level.cab, level.Item)), []byte(text))
}

// fileName makes a title safe to name a file by. That of a text file keeps its extension.
func fileName(title string) string {
	name := strings.Trim(strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}, title), ". ")
	if extension := path.Ext(name); userfile.IsReadOnlyFormat(extension) {
		name = strings.TrimSuffix(name, extension)
	} else if slices.Contains([]string{".txt", ".sok", ".xsb"}, strings.ToLower(extension)) {
		return name
	}
	return cmp.Or(name, "level") + ".txt"
}
