package pages

import (
	"cmp"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/server/ranking"
	"gamebox/internal/sim"
)

// row is a place: on a board it names the player, and on a profile the game.
type row struct {
	Rank         int
	Name, Link   string
	Avatar       string
	Board, Score string
	Date         string
	Replay       replayLinks
}

// scoreLines marks where a phone breaks a score of several parts.
var scoreLines = strings.NewReplacer(", ", ",\n", "，", "，\n")

// replayLinks fill the template "replay".
type replayLinks struct{ Root, Watch, File, Page string }

func (v *visit) replay(id string) replayLinks {
	return replayLinks{
		v.root, v.root + api.ReplayPlay(id, 0), v.root + ranking.ReplayPath(id), v.root + api.ReplayPage(id, 0),
	}
}

func (v *visit) row(game *sim.Game, e api.Entry) row {
	return row{
		Rank: e.Rank, Name: e.Name, Link: v.playerLink(e.Name), Avatar: v.root + api.AvatarPath(e.Avatar),
		Score: scoreLines.Replace(game.ScoreText(e.Score, e.TieBreak).In(v.language)),
		Date:  time.Unix(e.Time, 0).UTC().Format(time.DateOnly), Replay: v.replay(e.ReplayID),
	}
}

func (v *visit) playerLink(name string) string { return v.root + "players/" + url.PathEscape(name) }

// boardLink leads to a page of a board, from 1.
func (v *visit) boardLink(b sim.Board, period string, page int) string {
	query := url.Values{"mode": {b.Mode}, "difficulty": {b.Difficulty.String()}}
	if b.Stage > 0 {
		query.Set("stage", strconv.Itoa(b.Stage))
	}
	if period != api.AllTime {
		query.Set("period", period)
	}
	if page > 1 {
		query.Set("page", strconv.Itoa(page))
	}
	return v.root + "leaderboards/" + b.Game + "?" + query.Encode()
}

func (s *site) gameName(v *visit, game string) string {
	return cmp.Or(s.look.Games[game].Title.In(v.language), game)
}

func (s *site) modeName(v *visit, game, mode string) string {
	return cmp.Or(s.look.Games[game].Modes[mode].In(v.language), mode)
}

func (s *site) boardName(v *visit, b sim.Board) string {
	parts := []string{s.modeName(v, b.Game, b.Mode), sim.DifficultyLabels[b.Difficulty].In(v.language)}
	if b.Stage > 0 {
		parts = append(parts, fmt.Sprintf(v.t("Stage %d", "第 %d 关"), b.Stage))
	}
	return strings.Join(parts, v.t(", ", "，"))
}
