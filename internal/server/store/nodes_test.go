package store

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

const nodes = 3

// together has several nodes each make some writes, all at once. Each write has a number of its own.
func together(t testing.TB, s site, writes int, do func(tx Tx, number int) error) {
	var running sync.WaitGroup
	start := make(chan struct{})
	for node := range nodes {
		db := s.open(t)
		running.Go(func() {
			<-start
			for i := range writes {
				if err := db.Write(t.Context(), func(tx Tx) error { return do(tx, i*nodes+node) }); err != nil {
					t.Error(err)
				}
			}
		})
	}
	close(start)
	running.Wait()
}

func TestWhatATransactionReadsStaysTrueAmongNodes(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		const writes = 20
		together(t, s, writes, func(tx Tx, _ int) error {
			text, err := tx.Setting(t.Context(), "count")
			count, _ := strconv.Atoi(text)
			return errors.Join(err, tx.SaveSetting(t.Context(), "count", strconv.Itoa(count+1)))
		})
		if count, err := s.open(t).Setting(t.Context(), "count"); count != strconv.Itoa(nodes*writes) {
			t.Error(count, err)
		}
	})
}

func TestAPollerMissesNoChangeThoughSomeAreSlowToCommit(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		const writes = 10
		var (
			db, ctx = s.open(t), t.Context()
			written atomic.Bool
			poller  sync.WaitGroup
			heard   int
		)
		poller.Go(func() {
			for last, final := int64(0), false; !final; time.Sleep(time.Millisecond) {
				final = written.Load()
				changes, _ := db.AccountChanges(ctx, last)
				for _, change := range changes {
					last, heard = change.ID, heard+1
				}
			}
		})
		together(t, s, writes, func(tx Tx, number int) error {
			defer time.Sleep(time.Duration(number%nodes*3) * time.Millisecond)
			return tx.AddAccountChange(ctx, AccountChange{Player: 1})
		})
		written.Store(true)
		if poller.Wait(); heard != nodes*writes {
			t.Errorf("it heard of %d", heard)
		}
	})
}

func TestPlacesAreCountedRightWhileNodesFillAndSplitOneBlock(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		const writes, seated = 15, maxBlockPlaces - 10
		db, ctx, ladder := s.open(t), t.Context(), Ladder{Board: "toy"}
		run(t, db, `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $1)
			INSERT INTO players (name, name_key) SELECT 'p' || i, 'p' || i FROM n`, seated+nodes*writes)
		run(t, db, `INSERT INTO places (week, board, sort_key, player_id, score_id)
			SELECT 0, 'toy', '0' || id, id, 0 FROM players WHERE id > $1`, nodes*writes)
		run(t, db, "INSERT INTO place_blocks VALUES (0, 'toy', '', $1)", seated)
		together(t, s, writes, func(tx Tx, number int) error {
			// Each is of another week, so the others get as far as the all-time block while this one commits.
			created := time.Now().AddDate(0, 0, -7*number).UnixMilli()
			score := Score{Player: PlayerID(number + 1), Board: "toy", Points: number, Created: created}
			_, err := tx.AddScore(ctx, score, "")
			time.Sleep(5 * time.Millisecond)
			return err
		})
		miscounted, err := all(ctx, db.Queries, column[string], `SELECT first_key FROM place_blocks b WHERE places <>
			(SELECT COUNT(*) FROM places p WHERE p.week = b.week AND p.board = b.board AND b.first_key =
				(SELECT MAX(first_key) FROM place_blocks WHERE week = p.week AND first_key <= p.sort_key))
			OR places > $1`, maxBlockPlaces)
		page, total, pageErr := db.Places(ctx, ladder, seated, nodes*writes)
		sorted := slices.IsSortedFunc(page, func(a, b Place) int { return b.Points - a.Points })
		if len(miscounted) > 0 || total != seated+nodes*writes || len(page) != nodes*writes || !sorted {
			t.Error(miscounted, total, len(page), cmp.Or(err, pageErr))
		}
	})
}

func TestANodeThatFreezesInItsTurnLosesIt(t *testing.T) {
	t.Parallel()
	s, ctx := onPostgres(t), t.Context()
	frozen, other := s.open(t), s.open(t)
	err := frozen.Write(ctx, func(tx Tx) error {
		check(t, tx.SaveSetting(ctx, "by", "the frozen"))
		check(t, other.Write(ctx, func(tx Tx) error { return tx.SaveSetting(ctx, "by", "the other") }))
		return nil
	})
	if by, _ := frozen.Setting(ctx, "by"); by != "the other" || !errors.Is(err, ErrAway) {
		t.Errorf("it was written by %q, and the frozen node got %v", by, err)
	}
	run(t, frozen, "DELETE FROM settings")
}

// BenchmarkScores enters a new best score, in a transaction of its own, from several nodes at once.
func BenchmarkScores(b *testing.B) {
	for name, at := range map[string]func(testing.TB) site{"SQLite": onSQLite, "PostgreSQL": onPostgres} {
		b.Run(name, func(b *testing.B) {
			const players = 1000
			s := at(b)
			db := s.open(b)
			for i := range players {
				run(b, db, "INSERT INTO players (name, name_key) VALUES ($1, $1)", fmt.Sprint(i))
			}
			b.ResetTimer()
			together(b, s, b.N/nodes, func(tx Tx, n int) error {
				score := Score{Player: PlayerID(n%players + 1), Board: "toy", Points: n}
				score.Created = time.Now().UnixMilli()
				_, err := tx.AddScore(b.Context(), score, "")
				return err
			})
		})
	}
}
