package pages

import (
	"cmp"
	"strconv"

	"gamebox/internal/api"
	"gamebox/internal/server/ranking"
	"gamebox/internal/sim"
)

type indexPage struct {
	page
	Intro string
	Games []gameCard
}

type gameCard struct {
	Title, Link, Picture string
	Goal                 string // of a daily challenge
	Leader               *row   // of the game's main board
}

func (s *site) index(v *visit) (any, error) {
	p := indexPage{page: page{v.t("Leaderboards", "排行榜"), v.root}}
	for _, game := range s.Games {
		if _, err := game.Board("", sim.Normal, 0); err != nil {
			continue
		}
		top, err := s.Leaderboard(v.Context(), api.BoardQuery{Course: api.Course{Game: game.ID}, Limit: 1}, 0, "")
		if err != nil {
			return nil, err
		}
		card := gameCard{Title: s.gameName(v, game.ID), Link: v.root + "leaderboards/" + game.ID}
		if card.Picture = v.picture(game.ID); len(top.Entries) > 0 {
			card.Leader = new(v.row(game, top.Entries[0]))
		}
		p.Games = append(p.Games, card)
	}
	return p, nil
}

type boardPage struct {
	page
	Board, Picture string
	Filters        [][]tab
	Stages, Pages  []tab
	Entries        []row
}

type tab struct {
	Label, Link string
	Current     bool
}

func (s *site) board(v *visit) (any, error) {
	asked := v.URL.Query()
	// Sizes of 24 bits keep the offset in range.
	stage, badStage := strconv.ParseUint(cmp.Or(asked.Get("stage"), "0"), 10, 24)
	number, badPage := strconv.ParseUint(cmp.Or(asked.Get("page"), "1"), 10, 24)
	period := cmp.Or(asked.Get("period"), api.AllTime)
	if badStage != nil || badPage != nil || number == 0 || period != api.AllTime && period != api.ThisWeek {
		return nil, api.ErrNoSuchBoard
	}
	query := api.BoardQuery{Period: period, Offset: int(number-1) * ranking.PageSize, Course: api.Course{
		Game: v.PathValue("game"), Mode: asked.Get("mode"), Difficulty: asked.Get("difficulty"), Stage: int(stage),
	}}
	game, board, err := ranking.FindBoard(s.Games, query.Course, api.ErrNoSuchBoard)
	if err != nil {
		return nil, api.ErrNoSuchBoard // without the detail, which would repeat the address's words
	}
	part, err := s.Leaderboard(v.Context(), query, 0, "")
	p := boardPage{page: page{s.gameName(v, game.ID), v.root}}
	p.Board, p.Picture = s.boardName(v, board), v.picture(game.ID)
	for _, entry := range part.Entries {
		p.Entries = append(p.Entries, v.row(game, entry))
	}
	p.Filters, p.Stages = s.filters(v, game, board, period)
	p.Pages = v.pageTabs(int(number), part.Total, func(page int) string { return v.boardLink(board, period, page) })
	return p, err
}

// pageTabs lead from a page of a board with some entries to the pages beside it.
func (v *visit) pageTabs(number, entries int, link func(page int) string) (tabs []tab) {
	last := (entries + ranking.PageSize - 1) / ranking.PageSize
	if number > 1 {
		tabs = append(tabs, tab{v.t("Previous", "上一页"), link(min(number-1, last)), false})
	}
	if number < last {
		tabs = append(tabs, tab{v.t("Next", "下一页"), link(number + 1), false})
	}
	return tabs
}

// filters lead to the boards that differ from this one in one way.
func (s *site) filters(v *visit, game *sim.Game, board sim.Board, period string) (filters [][]tab, stages []tab) {
	to := func(label string, other sim.Board, otherPeriod string) tab {
		return tab{label, v.boardLink(other, otherPeriod, 1), other == board && otherPeriod == period}
	}
	var modes, difficulties []tab
	var variants []tab
	for _, variant := range game.VariantsOf(board.Mode) {
		other := board
		other.Mode = variant.ID()
		variants = append(variants, to(variant.Label(), other, period))
	}
	for _, mode := range game.RankedModes() {
		other := board
		if mode.ID == sim.PlainMode(board.Mode) {
			mode.ID = board.Mode
		}
		if mode.ID != board.Mode {
			other, _ = game.Board(mode.ID, board.Difficulty, 0) // the mode ranks
		} else if board.Stage > 0 {
			for i := range game.LevelsOf(mode) {
				stage := board
				stage.Stage = i + 1
				stages = append(stages, to(strconv.Itoa(stage.Stage), stage, period))
			}
		}
		modes = append(modes, to(s.modeName(v, game.ID, mode.ID), other, period))
	}
	for _, difficulty := range sim.Difficulties {
		other := board
		other.Difficulty = difficulty
		difficulties = append(difficulties, to(sim.DifficultyLabels[difficulty].In(v.language), other, period))
	}
	if len(modes) > 1 {
		filters = append(filters, modes)
	}
	if variants != nil {
		filters = append(filters, variants)
	}
	periods := []tab{to(v.t("All time", "总榜"), board, api.AllTime), to(v.t("This week", "本周"), board, api.ThisWeek)}
	return append(filters, difficulties, periods), stages
}
