package ranking_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/server/servertest"
	"gamebox/internal/server/store"
)

const (
	crowd        = 100_000 // accounts, each with a score on every board
	crowdBoards  = 10
	crowdFriends = 500
)

// crowdSQL fills the tables as AddScore would, which one at a time would take ten minutes. The boards are stages of
// Crates. On the first everybody ties, and blocks are as small as a split leaves them; on the rest they are full.
// The first two also have this week's ladders.
var crowdSQL = strings.NewReplacer("CROWD", fmt.Sprint(crowd), "BOARDS", fmt.Sprint(crowdBoards)).Replace(`
	WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < CROWD)
	INSERT INTO players (name, name_key) SELECT 'p' || i, 'p' || i FROM n;

	WITH RECURSIVE stages (stage) AS (SELECT 1 UNION ALL SELECT stage + 1 FROM stages WHERE stage < BOARDS)
	INSERT INTO scores (player_id, board, week, score, tie_break, replay_id, solo, created)
	SELECT id, 'sokoban/classic/normal/' || stage, $1 - (stage > 2),
		CASE WHEN stage = 1 THEN 9990 WHEN id = 1 THEN 2 ELSE 9990 - (id * 7919 + stage * 131) % 5003 END,
		-3, printf('%016x', id * 100 + stage), TRUE, $2
	FROM players CROSS JOIN stages ORDER BY id = 1, id;

	INSERT INTO places (week, board, sort_key, player_id, score_id)
	SELECT w, board, printf('%08x%08x%012x', 2147483647 - score, 2147483647 - tie_break, id), player_id, id
	FROM scores CROSS JOIN (SELECT 0 AS w UNION SELECT $1) WHERE w IN (0, week);

	INSERT INTO place_blocks (week, board, first_key, places)
	SELECT week, board, sort_key, MIN(size, CROWD - before) FROM (
		SELECT *, ROW_NUMBER() OVER (PARTITION BY week, board ORDER BY sort_key) - 1 AS before,
			CASE WHEN board LIKE '%/1' THEN 300 ELSE 600 END AS size FROM places)
	WHERE before % size = 0`)

// BenchmarkCrowdedBoards times whole HTTP requests, as the player who is last on every board.
func BenchmarkCrowdedBoards(b *testing.B) {
	s, now := start(b), time.Now()
	last := s.Register("Last")
	write(b, s, func(tx store.Tx) (err error) {
		for statement := range strings.SplitSeq(crowdSQL, ";") {
			_, failure := tx.Exec(b.Context(), statement, store.WeekOf(now), now.UnixMilli())
			err = errors.Join(err, failure)
		}
		for i := range crowdFriends {
			_, failure := tx.Exec(b.Context(), befriend, last.ID, 2+i*(crowd/crowdFriends))
			err = errors.Join(err, failure)
		}
		return err
	})
	board := func(stage int, period string, offset, rank int) func() bool {
		query := api.BoardQuery{Course: api.Course{Game: "sokoban", Stage: stage}, Period: period, Offset: offset}
		return func() bool {
			got := servertest.Must(last, api.Leaderboard, query)
			return len(got.Entries) == 50 && got.Total == rank && got.Own.Rank == rank
		}
	}
	page := func(path string) func() bool {
		return func() bool { return strings.Contains(string(s.Guest.Send("GET", path, nil, nil).Body), ">100000<") }
	}
	for _, c := range []struct {
		name string
		ask  func() (right bool)
	}{
		{"first page and last rank", board(2, api.AllTime, 0, crowd)},
		{"last page and last rank", board(2, api.AllTime, crowd-50, crowd)},
		{"all tied", board(1, api.AllTime, crowd-50, crowd)},
		{"this week", board(2, api.ThisWeek, crowd/2, crowd)},
		{"friends", board(2, api.OfFriends, 0, crowdFriends+1)},
		{"last web page", page("leaderboards/sokoban?stage=2&page=2000")},
		{"profile with ten ranks", page("players/Last")},
	} {
		b.Run(c.name, func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				began := time.Now()
				if !c.ask() {
					b.Fatal("the answer is wrong")
				}
				times = append(times, time.Since(began))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "p50-ms")
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}
