package screens

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"gamebox/internal/cabinet"
	"gamebox/internal/client/shelf"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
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

func (a *App) exportLevel(level myLevel) {
	text := level.Text
	if level.Kind == shelf.Pack {
		// Its parts may have come in formats that cannot be joined.
		text = levelFile(level.levels)
	}
	a.saveFile(fileName(level.Name), []byte(text))
}

// fileName makes a title safe to name a file by. The name of a file that was opened keeps its extension.
func fileName(title string) string {
	name := strings.Trim(strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}, title), ". ")
	if slices.Contains([]string{".txt", ".sok", ".xsb", ".slc", ".json"}, strings.ToLower(path.Ext(name))) {
		return name
	}
	return cmp.Or(name, "level") + ".txt"
}
