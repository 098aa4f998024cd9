package pages

import (
	"fmt"
	"strconv"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/server/pairing"
	"gamebox/internal/server/store"
)

// career is the part of a profile that online matches make.
type career struct {
	Ratings []ratingRow
	Matches []matchRow
	Older   string // the address of the next page, if there may be one
}

type ratingRow struct{ Game, Record, Rating string }

type matchRow struct {
	Outcome, Verdict, Game, Company, Change, Date string
	Replay                                        *replayLinks
}

func (s *site) career(v *visit, player store.Player) (c career, err error) {
	before, _ := strconv.ParseInt(v.URL.Query().Get("before"), 10, 64) // anything else shows the latest
	read, err := pairing.CareerOf(v.Context(), s.DB.Queries, player, max(before, 0), api.HistoryPage)
	for _, r := range read.Ratings {
		record := fmt.Sprintf(v.t("%d won · %d drawn · %d lost", "%d 胜 · %d 平 · %d 负"), r.Won, r.Drawn, r.Lost)
		c.Ratings = append(c.Ratings, ratingRow{s.gameName(v, r.Game), record, r.Shown()})
	}
	for _, m := range read.Matches {
		row := matchRow{
			Outcome: m.Outcome, Verdict: m.Verdict().In(v.language), Game: s.gameName(v, m.Game),
			Company: m.Company(v.language), Date: time.Unix(m.At, 0).UTC().Format(time.DateOnly),
		}
		if m.Rating != 0 {
			row.Change = fmt.Sprintf("%+d", m.Change)
		}
		if m.Replay != "" {
			row.Replay = new(v.replay(m.Replay))
		}
		if c.Matches = append(c.Matches, row); len(c.Matches) == api.HistoryPage {
			c.Older = fmt.Sprint("?before=", m.Number)
		}
	}
	return c, err
}
