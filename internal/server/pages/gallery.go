package pages

import (
	"net/url"
	"strconv"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/server/gallery"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
)

type galleryPage struct {
	page
	Query   api.LevelQuery
	Filters [][]tab
	Levels  []levelCard
	Pages   []tab
}

type levelCard struct {
	api.Level
	GameName, Link, Picture string
}

func (s *site) card(v *visit, level api.Level) levelCard {
	link := v.root + "gallery/" + strconv.FormatInt(level.ID, 10)
	return levelCard{level, s.gameName(v, level.Game), link, link + "/" + thumbnailName}
}

func (v *visit) galleryLink(q api.LevelQuery) string {
	query := url.Values{}
	for name, value := range map[string]string{
		"game": q.Game, "search": q.Search, "author": q.Author, "sort": q.Sort, "after": q.After,
	} {
		if value != "" {
			query.Set(name, value)
		}
	}
	return v.root + "gallery" + (&url.URL{RawQuery: query.Encode()}).String()
}

func (s *site) gallery(v *visit) (any, error) {
	asked := v.URL.Query()
	first := api.LevelQuery{
		Game: asked.Get("game"), Search: asked.Get("search"), Author: asked.Get("author"), Sort: asked.Get("sort"),
	}
	query := first
	query.After = asked.Get("after")
	part, err := s.levels.List(v.Context(), query, 0)
	p := galleryPage{page: page{v.t("Gallery", "关卡广场"), v.root}, Query: first}
	p.Filters = s.galleryFilters(v, first)
	for _, level := range part.Levels {
		p.Levels = append(p.Levels, s.card(v, level))
	}
	if query.After != "" {
		p.Pages = append(p.Pages, tab{v.t("First page", "第一页"), v.galleryLink(first), false})
	}
	if query.After = part.Next; part.Next != "" {
		p.Pages = append(p.Pages, tab{v.t("Next", "下一页"), v.galleryLink(query), false})
	}
	return p, err
}

// galleryFilters lead to the lists that differ from one in one way.
func (s *site) galleryFilters(v *visit, query api.LevelQuery) [][]tab {
	if query.Sort == api.Newest {
		query.Sort = ""
	}
	to := func(label, game, sort string) tab {
		other := query
		other.Game, other.Sort = game, sort
		return tab{label, v.galleryLink(other), other == query}
	}
	games := []tab{to(v.t("All", "全部"), "", query.Sort)}
	for _, game := range s.Games {
		if game.ReadLevels != nil {
			games = append(games, to(s.gameName(v, game.ID), game.ID, query.Sort))
		}
	}
	newest := to(v.t("Newest", "最新"), query.Game, "")
	return [][]tab{games, {newest, to(v.t("Most liked", "最受欢迎"), query.Game, api.MostLiked)}}
}

type levelPage struct {
	page
	Card               levelCard
	Mode, Date         string
	Play, Face, Others string
	Proof              *replayLinks // nil if there is nothing to beat
	Entries            []row
}

// published is the level that a page's address names.
func (s *site) published(v *visit) (store.Level, error) {
	id, _ := strconv.ParseInt(v.PathValue("id"), 10, 64) // no level is number 0
	return gallery.Find(v.Context(), s.DB.Queries, id, 0)
}

func (s *site) level(v *visit) (any, error) {
	level, err := s.published(v)
	game := sim.Find(s.Games, level.Game)
	if err != nil {
		return nil, err
	} else if game == nil {
		return nil, api.ErrNoSuchLevel
	}
	p := levelPage{
		page: page{level.Title, v.root}, Card: s.card(v, gallery.Public(level)),
		Mode: s.modeName(v, level.Game, level.Mode), Date: time.UnixMilli(level.Created).UTC().Format(time.DateOnly),
		Play: v.root + api.GalleryFragment + strconv.FormatInt(level.ID, 10),
		Face: v.root + api.AvatarPath(level.Avatar), Others: v.galleryLink(api.LevelQuery{Author: level.Author}),
	}
	if level.Replay == "" {
		return p, nil
	}
	p.Proof = new(v.replay(level.Replay))
	board, err := s.Leaderboard(v.Context(), api.BoardQuery{Course: api.Course{Game: game.ID, Level: level.ID}}, 0, "")
	for _, entry := range board.Entries {
		p.Entries = append(p.Entries, v.row(game, entry))
	}
	return p, err
}
