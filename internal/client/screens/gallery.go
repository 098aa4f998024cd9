package screens

import (
	"slices"
	"strconv"

	"gamebox/internal/api"
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

const (
	galleryWidth      = 600
	galleryCardHeight = 52 // at least
	galleryMostRows   = 8
)

var (
	galleryLabel = locale.T("Gallery", "关卡广场")
	searchLabel  = locale.T("Search", "搜索")
)

// galleryScreen shows the server's levels, a page at a time.
type galleryScreen struct {
	base
	game, search string
	list         int
	trail        []string // where each page after the first begins, as far as this one

	shown   api.LevelQuery // what cards or failure answers
	login   string         // for whom
	asking  bool
	cards   []galleryCard
	next    string
	failure *api.Error

	pictures map[*cabinet.Cabinet]cabinet.View // for this page only, since a view keeps what it has drawn
}

// galleryCard is read as it is first drawn, one a tick, so that a page of large levels holds up no frame.
type galleryCard struct {
	level *api.Level
	shared
	read bool
	err  error
}

func (a *App) openGallery(game string) { a.push(&galleryScreen{game: game}) }

func (g *galleryScreen) name(a *App) string { return a.UI.T(galleryLabel) }

func (g *galleryScreen) reload() { g.shown = api.LevelQuery{} }

// grid is how many cards the window holds, and how tall each is.
func (g *galleryScreen) grid(u *ui.UI) (across, down int, height float32) {
	across, buttonRows := 2, 2
	if u.Tall() {
		across, buttonRows = 1, 3
	}
	room := u.DialogRoom() - float32(buttonRows)*(u.RowHeight()+ui.Gap)
	down = min(max(int(room/(galleryCardHeight+ui.Gap)), 2), galleryMostRows)
	return across, down, max(float32(int(room)/down)-ui.Gap, galleryCardHeight)
}

func (g *galleryScreen) query(a *App) api.LevelQuery {
	across, down, _ := g.grid(a.UI)
	query := api.LevelQuery{Game: g.game, Search: g.search, Limit: across * down}
	switch g.list {
	case mostLikedLevels:
		query.Sort = api.MostLiked
	case ownLevels:
		query.Author = a.club.me.Name
	}
	if len(g.trail) > 0 {
		query.After = g.trail[len(g.trail)-1]
	}
	return query
}

// advance has one call under way at most, so that stepping quickly skips the lists between.
func (g *galleryScreen) advance(a *App) {
	if i := slices.IndexFunc(g.cards, func(c galleryCard) bool { return !c.read }); i >= 0 {
		c := &g.cards[i]
		c.shared, c.err = a.unpackPublished(*c.level)
		c.read, c.published = true, c.level
	}
	query, login := g.query(a), a.club.token
	if query == g.shown && login == g.login || g.asking {
		return
	}
	g.asking = true
	call(a, api.ListLevels, query, func(part api.Levels, failure *api.Error) {
		g.shown, g.login, g.asking, g.next, g.failure = query, login, false, part.Next, failure
		g.cards, g.pictures = nil, map[*cabinet.Cabinet]cabinet.View{}
		for i := range part.Levels {
			g.cards = append(g.cards, galleryCard{level: &part.Levels[i]})
		}
	})
}

func (g *galleryScreen) show(a *App) {
	u := a.UI
	if u.Dialog(ui.Dialog{Title: g.name(a), Width: galleryWidth}, func(column *canvas.Rect) {
		g.filters(a, column)
		// The room is kept whatever the answer, so that nothing moves under the player's finger.
		_, down, height := g.grid(u)
		g.levels(a, column.CutTop(float32(down)*(height+ui.Gap)))
		g.pages(a, u.Row(column))
	}) {
		a.pop()
	}
}

func (g *galleryScreen) levels(a *App, room canvas.Rect) {
	u := a.UI
	say := func(text string) {
		room.CutTop(u.RowHeight())
		u.Paragraph(&room, text, ui.Centered(ui.Quiet))
	}
	switch {
	case g.query(a) != g.shown:
		say(a.t("Waiting for the server", "正在等待服务器") + a.dots())
	case g.failure != nil:
		if say(g.failure.In(u.Language)); u.Press(u.Row(&room), "icon-restart", locale.T("Try again", "再试一次")) {
			g.reload()
		}
	case len(g.cards) == 0 && g.search != "":
		say(a.t("No level has those words in its title.", "没有找到符合条件的关卡。"))
	case len(g.cards) == 0:
		say(a.t("No levels here yet. Make one in the Workshop, and publish it!", "这里还没有关卡，去工坊制作并发布一个吧！"))
	default:
		across, down, height := g.grid(u)
		var row canvas.Rect
		for i := range min(len(g.cards), across*down) {
			if i%across == 0 {
				row = room.CutTop(height)
				room.CutTop(ui.Gap)
			}
			g.card(a, ui.Share(&row, across-i%across), i)
		}
	}
}

func (g *galleryScreen) card(a *App, r canvas.Rect, n int) {
	u, c := a.UI, &g.cards[n]
	_, chosen := u.Entry(r, ui.ID{Name: "Level", N: n})
	text := r.Inset(4, 4)
	picture, game := text.CutLeft(text.H), c.level.Game
	if c.err != nil {
		u.Icon("icon-warning", picture)
	} else if c.read {
		if game = u.T(c.cab.Title); g.pictures[c.cab] == nil {
			g.pictures[c.cab] = c.cab.NewView(a.Canvas, cabinet.Silence{})
		}
		a.drawLevel(g.pictures[c.cab], &c.levels[0], picture)
	}
	text = text.Inset(6, 0)
	text = text.Center(text.W, 3*canvas.LineHeight)
	u.Label(text.CutTop(canvas.LineHeight), u.C.Font.Fit(c.level.Title, text.W), ui.Bright)
	u.Label(text.CutTop(canvas.LineHeight), u.C.Font.Fit(c.level.Author, text.W), ui.Plain)
	likes, heart := strconv.Itoa(c.level.Likes), "icon-heart-off"
	if c.level.Liked {
		heart = "icon-heart"
	}
	u.Label(text.CutRight(u.C.Font.Width(likes)+1), likes, ui.Plain)
	if u.Icon(heart, text.CutRight(ui.IconWidth)); c.read {
		u.Label(text, game, ui.Quiet)
	}
	if chosen && c.err != nil {
		a.refuseCode(a.t("Cannot open it", "无法打开"), c.err)
	} else if chosen && c.read {
		a.openLevelPage(c.shared)
	}
}

func (g *galleryScreen) pages(a *App, row canvas.Rect) {
	u, settled := a.UI, g.query(a) == g.shown
	if u.Button(ui.Share(&row, 3), ui.Button{Label: locale.T("Previous", "上一页"), Off: len(g.trail) == 0}) {
		g.trail = g.trail[:len(g.trail)-1]
	}
	u.Label(ui.Share(&row, 2), strconv.Itoa(len(g.trail)+1), ui.Centered(ui.Quiet))
	if u.Button(row, ui.Button{Label: locale.T("Next", "下一页"), Off: !settled || g.next == ""}) {
		g.trail = append(g.trail, g.next)
	}
}
