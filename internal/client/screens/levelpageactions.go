package screens

import (
	"fmt"

	"gamebox/internal/api"
	"gamebox/internal/locale"
)

func (p *levelPage) entries(a *App) []entry {
	entries := []entry{
		{"icon-file", copyCodeLabel, func() { a.copyCode(p.shared) }},
		{"icon-link", copyLinkLabel, func() { a.copyLink(p.shared) }},
		{"edit-new", locale.T("Keep", "保存"), func() { p.keep(a) }},
	}
	if !a.setsUpRoom() && p.cab.Editor != nil {
		entries = append(entries, entry{"edit-paint", locale.T("Edit", "编辑"), func() { p.edit(a) }})
	}
	if !a.setsUpRoom() {
		entries = append(entries, entry{"icon-pad", locale.T("More ways", "更多玩法"), func() { p.toMenu(a) }})
	}
	level := p.published
	if level != nil && level.ReplayID != "" {
		entries = append(entries,
			entry{"icon-trophy", leaderboardsLabel, func() {
				a.push(&leaderboards{cab: p.cab, mode: p.choices.mode, level: level})
			}},
			entry{"icon-play", locale.T("Watch a win", "通关录像"), func() { a.watchStored(level.ReplayID) }})
	}
	if level != nil && level.Author == a.club.me.Name {
		entries = append(entries, entry{"icon-block", removeLabel, func() { p.remove(a) }})
	}
	return entries
}

func (p *levelPage) keep(a *App) {
	item, err := a.shelf.Keep(p.cab.Game.ID, p.title(a), p.pack().Text, len(p.levels))
	if err != nil {
		a.UI.Sound("deny")
		a.tellNoRoom()
		return
	}
	a.toast(fmt.Sprintf(a.t("Kept in My Levels as %s", "已保存到“我的关卡”：%s"), item.Name))
}

// edit opens a copy of the chosen level, which joins My Levels with its first change.
func (p *levelPage) edit(a *App) {
	d, err := p.cab.Editor.Read(p.levels[p.choices.stage-1].Text)
	if err != nil {
		a.tell(a.t("Cannot open it", "无法打开"), a.causeOf(err))
		return
	}
	p.alone(a, func() { a.editNew(p.cab, d) })
}

// alone does something over the page, having first left any room or match that it was opened from.
func (p *levelPage) alone(a *App, do func()) {
	if _, inRoom := findScreen[*roomScreen](a); !inRoom && a.match == nil {
		do()
		return
	}
	a.interrupt(func() {
		a.push(p)
		do()
	})
}

// toMenu offers the levels on their game's menu, which has the other seats, modes and difficulties, and rooms.
func (p *levelPage) toMenu(a *App) {
	a.interrupt(func() {
		a.push(p)
		menu := a.openGame(p.cab)
		menu.mode = p.choices.mode
		menu.useFile(a, p.title(a), p.levels)
		menu.stage = p.choices.stage
	})
}

func (p *levelPage) like(a *App) {
	route := api.LikeLevel
	if p.published.Liked {
		route = api.UnlikeLevel
	}
	await(a, route, api.LevelID{ID: p.published.ID}, func(level api.Level) { *p.published = level })
}

func (p *levelPage) remove(a *App) {
	text := a.t("It leaves the gallery, with its likes and its leaderboard.", "关卡及其点赞和排行榜都会从关卡广场删除。")
	a.confirm(removeLabel, text, func() {
		await(a, api.RemoveLevel, api.LevelID{ID: p.published.ID}, func(api.None) {
			if g, open := findScreen[*galleryScreen](a); open {
				g.reload()
			}
			a.remove(p)
			a.toast(a.t("Removed from the gallery", "已从关卡广场删除"))
		})
	})
}
