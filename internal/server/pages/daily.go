package pages

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/daily"
	"gamebox/internal/server/ranking"
	"gamebox/internal/sim"
)

func (v *visit) dailyTitle(day daily.Day) string {
	return v.t("Daily challenge ", "每日挑战 ") + day.String()
}

func (v *visit) dailyLink(game string, day daily.Day, page int) string {
	link := v.root + "daily/" + game + "?day=" + day.String()
	if page > 1 {
		link += "&page=" + strconv.Itoa(page)
	}
	return link
}

func (v *visit) dailyRow(game *sim.Game, e api.Entry) row {
	r := v.row(game, e)
	r.Score = scoreLines.Replace(game.DailyScoreText(e.Score, e.TieBreak).In(v.language))
	r.Date = time.Unix(e.Time, 0).UTC().Format("15:04 UTC") // the page gives the day
	return r
}

func (v *visit) timeLeft(now time.Time) string {
	left := daily.Of(now).End().Sub(now) + time.Minute - 1
	return fmt.Sprintf(v.t("%d h %02d min left", "还剩 %d 小时 %02d 分"), left/time.Hour, left%time.Hour/time.Minute)
}

// dailyIndex shows who leads each game today.
func (s *site) dailyIndex(v *visit) (any, error) {
	day := daily.Of(s.Now())
	p := indexPage{page: page{v.dailyTitle(day), v.root}}
	p.Intro = fmt.Sprintf(v.t(
		"One match in each game, the same for everyone, with %s. To take part, press Play and choose Daily.",
		"每款游戏一局，人人相同，%s。点击“开始游戏”，再选择“每日挑战”即可参加。"), v.timeLeft(s.Now()))
	for _, game := range s.Games {
		if game.Daily == nil {
			continue
		}
		query := api.BoardQuery{Course: api.Course{Game: game.ID, Day: day.String()}, Limit: 1}
		top, err := s.Leaderboard(v.Context(), query, 0, "")
		if err != nil {
			return nil, err
		}
		card := gameCard{Title: s.gameName(v, game.ID), Link: v.dailyLink(game.ID, day, 1), Picture: v.picture(game.ID)}
		if card.Goal = game.Daily.Goal.In(v.language); len(top.Entries) > 0 {
			card.Leader = new(v.dailyRow(game, top.Entries[0]))
		}
		p.Games = append(p.Games, card)
	}
	return p, nil
}

func (s *site) dailyBoard(v *visit) (any, error) {
	asked, now := v.URL.Query(), s.Now()
	course := api.Course{Game: v.PathValue("game"), Day: cmp.Or(asked.Get("day"), api.Today)}
	number, badPage := strconv.ParseUint(cmp.Or(asked.Get("page"), "1"), 10, 24)
	game, day, err := ranking.FindDaily(s.Games, course, now, api.ErrNoSuchBoard)
	if err != nil || badPage != nil || number == 0 {
		return nil, api.ErrNoSuchBoard // without the detail, which would repeat the address's words
	}
	course.Day = day.String()
	query := api.BoardQuery{Course: course, Offset: int(number-1) * ranking.PageSize}
	part, err := s.Leaderboard(v.Context(), query, 0, "")
	p := boardPage{page: page{s.gameName(v, game.ID), v.root}, Picture: v.picture(game.ID)}
	p.Board = v.dailyTitle(day) + v.t(": ", "：") + game.Daily.Goal.In(v.language)
	for _, entry := range part.Entries {
		p.Entries = append(p.Entries, v.dailyRow(game, entry))
	}
	var games, days []tab
	for _, other := range s.Games {
		if other.Daily != nil {
			games = append(games, tab{s.gameName(v, other.ID), v.dailyLink(other.ID, day, 1), other == game})
		}
	}
	today := daily.Of(now)
	for other := max(day-1, today-daily.Kept+1); other <= min(day+1, today); other++ {
		label := other.String()
		if other == today {
			label = v.t("Today: ", "今天：") + v.timeLeft(now)
		}
		days = append(days, tab{label, v.dailyLink(game.ID, other, 1), other == day})
	}
	p.Filters = [][]tab{games, days}
	p.Pages = v.pageTabs(int(number), part.Total, func(page int) string { return v.dailyLink(game.ID, day, page) })
	return p, err
}
