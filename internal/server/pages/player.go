package pages

import (
	"cmp"
	"slices"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/server/account"
	"gamebox/internal/server/ranking"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
)

type playerPage struct {
	page
	career
	Avatar, Joined string
	Bests          []row
}

func (s *site) player(v *visit) (any, error) {
	player, err := account.Find(v.Context(), s.DB.Queries, v.PathValue("name"))
	if err != nil {
		return nil, err
	}
	if player.Banned {
		return nil, api.ErrNoSuchPlayer
	}
	joined, err := s.DB.Joined(v.Context(), player.ID)
	if err != nil {
		return nil, err
	}
	p := playerPage{page: page{player.Name, v.root}, Avatar: v.root + api.AvatarPath(player.Avatar)}
	p.Joined = joined.Format(time.DateOnly)
	if p.career, err = s.career(v, player); err != nil {
		return nil, err
	}
	p.Bests, err = s.bests(v, player.ID)
	return p, err
}

// bests lists a player's places, in the order of the games.
func (s *site) bests(v *visit, player store.PlayerID) (rows []row, err error) {
	places, err := s.DB.BestPlaces(v.Context(), player)
	order := func(key string) (game int, course api.Course) {
		course = ranking.CourseOf(key)
		return slices.IndexFunc(s.Games, func(g *sim.Game) bool { return g.ID == course.Game }), course
	}
	slices.SortFunc(places, func(a, b store.Place) int {
		i, x := order(a.Board)
		j, y := order(b.Board)
		return cmp.Or(i-j, cmp.Compare(x.Mode, y.Mode), x.Stage-y.Stage, cmp.Compare(x.Difficulty, y.Difficulty))
	})
	for _, place := range places {
		// A board may have gone with an earlier version.
		game, board, gone := ranking.FindBoard(s.Games, ranking.CourseOf(place.Board), api.ErrNoSuchBoard)
		if gone == nil {
			r := v.row(game, ranking.EntryOf(place, ""))
			r.Name, r.Board = s.gameName(v, game.ID), s.boardName(v, board)
			r.Link = v.boardLink(board, api.AllTime, (place.Rank-1)/ranking.PageSize+1)
			rows = append(rows, r)
		}
	}
	return rows, err
}
