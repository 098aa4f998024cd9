package screens

import (
	"fmt"
	"strconv"

	"gamebox/internal/api"
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/shelf"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

const (
	levelPageWidth    = 540
	levelPictureWidth = 188
	levelPictureSide  = 112
)

var (
	shareLabel  = locale.T("Share", "分享")
	removeLabel = locale.T("Remove", "删除")
)

// levelPage is a shared level or pack, with all that can be done with it. It stays behind its matches.
type levelPage struct {
	base
	shared
	choices *choices
}

func (a *App) openLevelPage(s shared) *levelPage {
	p := &levelPage{shared: s, choices: s.choices(a)}
	a.push(p)
	return p
}

// choices are for playing from the first level, in the standard way.
func (s shared) choices(a *App) *choices {
	game := s.cab.Game
	c := &choices{cab: s.cab, pictures: s.cab.NewView(a.Canvas, cabinet.Silence{})}
	c.file, c.levels, c.stage = s.title(a), s.levels, 1
	standard, _ := game.Alone(s.levels[0], s.mode) // playing it would say what is wrong
	if c.mode, _ = game.Mode(standard.Mode); s.published != nil && s.published.ReplayID != "" {
		c.published = s.published.ID
	}
	return c
}

func (p *levelPage) name(a *App) string { return p.title(a) }

// watch keeps a ticket ready for the next try.
func (p *levelPage) watch(a *App) {
	if p.choices.published != 0 && a.signedIn() {
		a.readyTicket(p.choices, 1)
	}
}

func (p *levelPage) play(a *App) {
	if _, inRoom := findScreen[*roomScreen](a); inRoom || a.match != nil {
		a.interrupt(func() { a.openLevelPage(p.shared).play(a) })
		return
	}
	c := p.choices
	if c.published == 0 || !a.signedIn() {
		c.play(a, Player{})
		return
	}
	p.watch(a)
	a.push(&launching{choices: c, plan: Plan{Options: c.options(1), Players: []Player{{}}}})
}

func (p *levelPage) show(a *App) {
	u := a.UI
	title := u.C.Font.Fit(p.name(a), min(levelPageWidth, u.Area.W)-4*u.RowHeight())
	if u.Dialog(ui.Dialog{Title: title, Width: levelPageWidth}, func(column *canvas.Rect) {
		u.Columns(column, levelPictureWidth, func(left *canvas.Rect) { p.about(a, left) }, func(right *canvas.Rect) {
			p.ways(a, right)
			buttonPairs(a, right, p.entries(a))
		})
	}) {
		a.pop()
	}
}

// buttonPairs draws entries two to a row.
func buttonPairs(a *App, column *canvas.Rect, entries []entry) {
	var row canvas.Rect
	for i, e := range entries {
		if i%2 == 0 {
			row = a.UI.Row(column)
		}
		if a.UI.Press(ui.Share(&row, min(2-i%2, len(entries)-i)), e.icon, e.label) {
			e.do()
		}
	}
}

func (a *App) levelPicture(c *choices, column *canvas.Rect) {
	frame := column.CutTop(levelPictureSide + 10)
	column.CutTop(ui.Gap)
	a.UI.Well(frame)
	a.drawLevel(c.pictures, &c.levels[c.stage-1], frame.Center(levelPictureSide, levelPictureSide))
}

func (p *levelPage) about(a *App, column *canvas.Rect) {
	u := a.UI
	a.levelPicture(p.choices, column)
	if u.C.Font.Width(p.name(a)) > min(levelPageWidth, u.Area.W)-4*u.RowHeight() {
		u.Paragraph(column, p.name(a), ui.Centered(ui.Bright))
	}
	kind := u.T(p.cab.Title) + a.t(", ", "，") + u.T(p.cab.ModeName(p.choices.mode.ID))
	if u.Paragraph(column, kind, ui.Centered(ui.Quiet)); p.published != nil {
		u.Paragraph(column, a.t("By ", "作者：")+p.published.Author, ui.Centered(ui.Plain))
	}
	if count := len(p.levels); count > 1 {
		stage := &p.choices.stage
		*stage = 1 + u.Pick(u.Row(column), locale.T("Stage", "关卡"), fmt.Sprintf("%d / %d", *stage, count), *stage-1, count)
	}
}

func (p *levelPage) ways(a *App, column *canvas.Rect) {
	u, row := a.UI, a.UI.Row(column)
	if level := p.published; level != nil {
		like := ui.Button{ID: "Like", Label: locale.Text{strconv.Itoa(level.Likes)}, Icon: "icon-heart-off"}
		if level.Liked {
			like.Icon = "icon-heart"
		}
		corner := row.CutRight(3 * row.H)
		row.CutRight(ui.Gap)
		defer func() { // after the first button, which takes the focus
			if u.Button(corner, like) {
				a.withAccount(func() { p.like(a) })
			}
		}()
	}
	if !a.setsUpRoom() {
		if u.Press(row, "icon-play", locale.T("Play", "开始")) {
			p.play(a)
		}
	} else if u.Press(row, "icon-two", locale.T("Use in the room", "用于当前房间")) {
		a.useInRoom(p.shared)
	}
}

func (p *levelPage) entries(a *App) []entry {
	entries := []entry{
		{"icon-file", copyCodeLabel, func() { a.copyCode(p.shared) }},
		{"icon-link", copyLinkLabel, func() { a.copyLink(p.shared) }},
		{"icon-file", locale.T("Keep", "保存"), func() {
			if item, kept := p.keep(a); kept {
				a.toast(fmt.Sprintf(a.t("Kept in My Levels as %s", "已保存到“我的关卡”：%s"), item.Name))
			}
		}},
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

func (p *levelPage) keep(a *App) (item shelf.Item, kept bool) {
	item, err := a.shelf.Keep(p.cab.Game.ID, p.title(a), p.pack().Text, len(p.levels))
	if err != nil {
		a.UI.Sound("deny")
		a.tell(a.t("Not saved", "保存失败"),
			a.t("My Levels is full. Delete something there, and try again.", "“我的关卡”已满，请先删除一些再试。"))
	}
	return item, err == nil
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
