package screens

import (
	"fmt"
	"strconv"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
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
			a.buttonRows(right, p.entries(a), 2)
		})
	}) {
		a.pop()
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
		c := p.choices
		value := fmt.Sprintf("%d / %d", c.stage, count)
		c.stage = 1 + u.Pick(u.Row(column), locale.T("Stage", "关卡"), value, c.stage-1, count)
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
			p.alone(a, func() { p.play(a) })
		}
	} else if u.Press(row, "icon-two", locale.T("Use in the room", "用于当前房间")) {
		a.useInRoom(p.shared)
	}
}
