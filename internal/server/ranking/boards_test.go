package ranking_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/replay"
	"gamebox/internal/server/ranking"
	"gamebox/internal/server/servertest"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
)

var dodgeBoard = sim.Board{Game: "dodge", Mode: "classic"}

func write(t testing.TB, s *servertest.Server, do func(store.Tx) error) {
	t.Helper()
	if err := s.DB.Write(t.Context(), do); err != nil {
		t.Fatal(err)
	}
}

// enter puts a score on dodgeBoard as if it had been verified, and returns its replay's id.
func enter(t *testing.T, s *servertest.Server, p servertest.Player, points, tieBreak int, at time.Time) string {
	t.Helper()
	score := store.Score{
		Player: p.ID, Board: ranking.BoardKey(dodgeBoard), Points: points, TieBreak: tieBreak,
		Replay: store.NewReplayID(), Solo: true, Created: at.UnixMilli(),
	}
	write(t, s, func(tx store.Tx) error {
		if entered, err := tx.AddScore(t.Context(), score, ""); !entered {
			return err
		}
		return tx.AddReplay(t.Context(), score.Replay, []byte("a file"), p.ID)
	})
	return score.Replay
}

func expectOrder(t *testing.T, p servertest.Player, query api.BoardQuery, want string) api.Board {
	t.Helper()
	if query.Game == "" {
		query.Course = dodge
	}
	board := servertest.Must(p, api.Leaderboard, query)
	var names []string
	for i, entry := range board.Entries {
		if names = append(names, entry.Name); entry.Rank != query.Offset+i+1 {
			t.Errorf("entry %d is %+v", i, entry)
		}
	}
	if got := strings.Join(names, " "); got != want {
		t.Errorf("%+v is %q, want %q", query, got, want)
	}
	return board
}

func TestABoardHasEachPlayersBestInItsPeriod(t *testing.T) {
	s, now := start(t), time.Now()
	ada, bob, cy, di := s.Register("Ada"), s.Register("Bob"), s.Register("Cy"), s.Register("Di")
	enter(t, s, di, 900, 0, now.AddDate(0, 0, -8))
	enter(t, s, di, 100, 0, now)
	enter(t, s, bob, 500, -2, now)
	enter(t, s, ada, 400, 0, now)
	enter(t, s, ada, 500, -2, now)
	enter(t, s, bob, 500, -2, now)
	enter(t, s, cy, 500, -1, now)
	enter(t, s, cy, 10, 0, now)
	expectOrder(t, s.Guest, api.BoardQuery{}, "Di Cy Bob Ada")
	expectOrder(t, s.Guest, api.BoardQuery{Period: api.ThisWeek}, "Cy Bob Ada Di")
	expectOrder(t, s.Guest, api.BoardQuery{Course: api.Course{Game: "dodge", Difficulty: "hard"}}, "")
	expectOrder(t, s.Guest, api.BoardQuery{Offset: 9}, "")
	board := expectOrder(t, ada, api.BoardQuery{Offset: 1, Limit: 2}, "Cy Bob")
	if board.Total != 4 || board.Own.Rank != 4 {
		t.Errorf("Ada sees %+v", board)
	}

	write(t, s, func(tx store.Tx) error {
		_, err := tx.Exec(t.Context(), befriend, ada.ID, cy.ID)
		return err
	})
	if board := expectOrder(t, ada, api.BoardQuery{Period: api.OfFriends}, "Cy Ada"); board.Own.Rank != 2 {
		t.Errorf("Ada sees %+v", board)
	}
	if board := expectOrder(t, cy, api.BoardQuery{Period: api.OfFriends, Limit: 1}, "Cy"); board.Total != 2 {
		t.Errorf("Cy sees %+v", board)
	}
	expectOrder(t, cy, api.BoardQuery{Period: api.OfFriends, Offset: 1}, "Ada")
	expectOrder(t, bob, api.BoardQuery{Period: api.OfFriends}, "Bob")
	servertest.Refused(s.Guest, api.Leaderboard, api.BoardQuery{Course: dodge, Period: api.OfFriends}, api.ErrSignedOut)
	for _, bad := range []api.BoardQuery{{Period: "year"}, {Offset: -1}, {Limit: api.MaxEntries + 1}} {
		bad.Course = dodge
		servertest.Refused(ada, api.Leaderboard, bad, api.ErrBadRequest)
	}
	servertest.Refused(ada, api.Leaderboard, api.BoardQuery{Course: api.Course{Game: "pong"}}, api.ErrNoSuchBoard)
}

const befriend = "INSERT INTO friendships (player_id, friend_id) VALUES ($1, $2), ($2, $1)"

func TestBannedAndDeletedPlayersLeaveTheBoards(t *testing.T) {
	s := start(t)
	ada, bob := s.Register("Ada"), s.Register("Bob")
	id := enter(t, s, bob, 900, 0, time.Now())
	enter(t, s, ada, 100, 0, time.Now())
	expect := func(want string) {
		t.Helper()
		for _, period := range []string{api.AllTime, api.ThisWeek} {
			board := expectOrder(t, ada, api.BoardQuery{Period: period}, want)
			if count := len(board.Entries); board.Total != count || board.Own.Rank != count {
				t.Errorf("Ada is No. %d of %d", board.Own.Rank, board.Total)
			}
		}
	}
	for _, banned := range []bool{true, false} {
		if err := s.Admin.Ban(t.Context(), "Bob", banned); err != nil {
			t.Fatal(err)
		}
		expect(map[bool]string{true: "Ada", false: "Bob Ada"}[banned])
	}
	write(t, s, func(tx store.Tx) error { return tx.DeletePlayer(t.Context(), bob.ID) })
	expect("Ada")
	servertest.Refused(ada, api.GetReplay, api.ReplayName{ID: id}, api.ErrNoSuchReplay)
}

func TestARemovedScoreGivesWayToTheNextBest(t *testing.T) {
	s := start(t)
	ada, bob := s.Register("Ada"), s.Register("Bob")
	enter(t, s, ada, 500, 0, time.Now())
	enter(t, s, bob, 100, 0, time.Now())
	enter(t, s, bob, 200, 0, time.Now())
	id := enter(t, s, bob, 900, 0, time.Now())
	removal := ranking.Removal{Name: "bob", Board: dodgeBoard}
	for _, want := range []string{"Ada Bob", "Ada"} {
		if _, err := ranking.RemoveScores(t.Context(), s.DB, removal); err != nil {
			t.Fatal(err)
		}
		expectOrder(t, ada, api.BoardQuery{}, want)
		expectOrder(t, ada, api.BoardQuery{Period: api.ThisWeek}, want)
		removal.All = true
	}
	servertest.Refused(ada, api.GetReplay, api.ReplayName{ID: id}, api.ErrNoSuchReplay)
	if _, err := ranking.RemoveScores(t.Context(), s.DB, removal); err == nil {
		t.Error("a score was removed twice")
	}
}

func TestTheRefereeScoresOnlyAStandardMatch(t *testing.T) {
	s := start(t)
	ada, bob := s.Register("Ada"), s.Register("Bob")
	mode := games.Dodge.Modes[1].ID
	record := func(second replay.Controller) string {
		setup, _ := games.Dodge.Setup(sim.Options{Mode: mode, Seats: 3, Seed: 1})
		recorder, err := replay.Record(games.Dodge, setup)
		if err != nil {
			t.Fatal(err)
		}
		recorder.Hand(1, second, "")
		for inputs := make([]sim.Input, 3); !recorder.Done(); {
			recorder.Step(inputs, nil)
		}
		players := []store.PlayerID{ada.ID, bob.ID, 0}
		match := ranking.NewMatch(store.NewReplayID(), games.Dodge, recorder.Replay(), players)
		write(t, s, func(tx store.Tx) error { return match.Record(t.Context(), tx) })
		return match.ReplayID
	}
	query := api.BoardQuery{Course: api.Course{Game: "dodge", Mode: mode}}
	servertest.Must(s.Guest, api.GetReplay, api.ReplayName{ID: record(replay.Bot)})
	expectOrder(t, ada, query, "")

	id := record(replay.Human)
	entries := servertest.Must(ada, api.Leaderboard, query).Entries
	if len(entries) != 2 || slices.ContainsFunc(entries, func(e api.Entry) bool { return e.ReplayID != id }) {
		t.Errorf("the board has %+v", entries)
	}
	write(t, s, func(tx store.Tx) error { return tx.DeletePlayer(t.Context(), bob.ID) })
	write(t, s, func(tx store.Tx) error { return tx.ReleaseReplay(t.Context(), ada.ID, id) })
	servertest.Must(s.Guest, api.GetReplay, api.ReplayName{ID: id}) // Ada's score still needs it
}
