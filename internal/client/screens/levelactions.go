package screens

import (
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
		{label: copyCodeLabel, icon: "icon-file", needsPlay: true, do: func(a *App, l myLevel) { a.copyCode(l.shared()) }},
		{label: copyLinkLabel, icon: "icon-link", needsPlay: true, do: func(a *App, l myLevel) { a.copyLink(l.shared()) }},
		{label: publishLabel, icon: "icon-gallery", needsPlay: true, single: true, do: (*App).publishLevel},
		{label: locale.T("Export", "导出"), icon: "icon-file", needsPlay: true, do: (*App).exportLevel},
	}
}

func (a *App) exportLevel(level myLevel) {
	a.saveFile(level.Name+".txt", []byte(level.Text))
}
