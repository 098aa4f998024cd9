package screens

import (
	"slices"

	"gamebox/internal/api"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

// The gallery's lists.
const (
	newestLevels = iota
	mostLikedLevels
	ownLevels
)

var galleryListNames = [...]locale.Text{
	newestLevels:    locale.T("Newest", "最新"),
	mostLikedLevels: locale.T("Most liked", "最受欢迎"),
	ownLevels:       locale.T("Mine", "我发布的"),
}

var galleryListIcons = [...]string{newestLevels: "icon-gallery", mostLikedLevels: "icon-heart", ownLevels: "icon-one"}

// filters has one stepper, and has it last, since the keys cannot pass one sideways.
func (g *galleryScreen) filters(a *App, column *canvas.Rect) {
	u := a.UI
	row, parts, lists := u.Row(column), 3, len(galleryListNames)
	if u.Tall() {
		parts = 2
	}
	g.searchButton(a, ui.Share(&row, parts))
	if !a.signedIn() {
		lists, g.list = ownLevels, g.list%ownLevels
	}
	list := ui.Button{ID: "List", Label: galleryListNames[g.list], Icon: galleryListIcons[g.list]}
	if u.Button(ui.Share(&row, parts-1), list) {
		g.list, g.trail = ui.Cycle(g.list, 1, lists), nil
	}
	if u.Tall() {
		row = u.Row(column)
	}
	games, title := []string{""}, a.t("All games", "全部游戏")
	for _, cab := range a.cabinets {
		if cab.Game.ReadLevels != nil {
			if games = append(games, cab.Game.ID); cab.Game.ID == g.game {
				title = u.T(cab.Title)
			}
		}
	}
	if step := u.NthStepper(row, ui.ID{Name: "Game"}, "", title); step != 0 {
		g.game, g.trail = games[ui.Cycle(slices.Index(games, g.game), step, len(games))], nil
	}
}

func (g *galleryScreen) searchButton(a *App, r canvas.Rect) {
	u, button := a.UI, ui.Button{ID: "Search", Label: searchLabel, Icon: "icon-search"}
	if g.search != "" {
		button.Label = locale.Text{u.C.Font.Fit(g.search, r.W-2*ui.IconWidth)}
	}
	if u.Button(r, button) {
		a.ask(question{
			title: u.T(searchLabel), text: g.search, maxRunes: api.MaxTitleRunes, confirm: searchLabel,
			hint: a.t("Words of a title, or an author's name. Leave it empty for all.", "输入关卡名中的词或作者名，留空则显示全部。"),
			answer: func(text string) string {
				g.search, g.trail = text, nil
				return ""
			},
		})
	}
}
