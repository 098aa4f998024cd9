package store

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"gamebox/internal/server/daemontest"
)

// samples are the nth row's values by type. A whole row has one number and one text, so its references hold.
func samples(n int) map[string]any {
	return map[string]any{
		"INTEGER": n, "BIGINT": n, "TEXT": fmt.Sprint("文'", n), "BOOLEAN": n%2 == 0,
		"DOUBLE PRECISION": float64(n) / 3, "REAL": float64(n) / 3, "BLOB": []byte(strings.Repeat("\x00\xff", (n-1)%5)),
	}
}

// filled is a closed SQLite database with some rows in each table, whenever that was added.
func filled(t *testing.T, rows int) (site, []table) {
	s, ctx := onSQLite(t), t.Context()
	db := s.open(t)
	tables, err := db.sqliteTables(ctx)
	check(t, err)
	check(t, db.Write(ctx, func(tx Tx) error {
		_, err := db.loosen(ctx, tx, nil)
		for _, table := range tables {
			for n := 1; n <= rows && err == nil; n++ {
				var values []any
				for _, declared := range table.types {
					values = append(values, samples(n)[declared])
				}
				row := placeholders(len(values), len(values))
				err = tx.exec(ctx, "INSERT INTO "+table.name+" VALUES "+row, values...)
			}
		}
		return err
	}))
	check(t, db.Close())
	return s, tables
}

// contents is every row of every table, read without the code that copies them.
func contents(t *testing.T, db *DB) (rows []string) {
	names, err := all(t.Context(), db.Queries, column[string], db.tables)
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return name == versionTable }) {
		err = errors.Join(err, db.each(t.Context(), func(r *sql.Rows) error {
			columns, _ := r.Columns()
			values, into := make([]sql.NullString, len(columns)), []any{}
			for i := range values {
				into = append(into, &values[i])
			}
			err := r.Scan(into...)
			alike := strings.NewReplacer("{true ", "{1 ", "{false ", "{0 ")
			rows = append(rows, alike.Replace(fmt.Sprint(name, values)))
			return err
		}, "SELECT * FROM "+name))
	}
	check(t, err)
	slices.Sort(rows)
	return rows
}

func backUp(t *testing.T, db *DB) *DB {
	t.Helper()
	path := filepath.Join(t.TempDir(), "backup")
	_, err := db.Backup(t.Context(), path, false)
	check(t, err)
	backup, err := OpenBackup(t.Context(), path)
	check(t, err)
	t.Cleanup(func() { _ = backup.Close() })
	return backup
}

func TestEveryRowSurvivesAMoveABackupAndARestore(t *testing.T) {
	const rows, deleted = 45, 1000
	s, tables := filled(t, rows)
	db, ctx := s.open(t), t.Context()
	run(t, db, "INSERT INTO lobby_lines (player_id, nick, text, created) VALUES (NULL, '', '', $1)", int64(1)<<62)
	run(t, db, "INSERT INTO players (id, name, name_key) VALUES ($1, '', '')", deleted)
	run(t, db, "DELETE FROM players WHERE id = $1", deleted)
	want := contents(t, db)
	for step, next := range []site{onPostgres(t), onPostgres(t), onSQLite(t), onSQLite(t)} {
		if step > 0 {
			db = backUp(t, db)
		}
		target := next.open(t)
		count, err := target.Restore(ctx, db, false)
		if got := contents(t, target); err != nil || count != len(tables)*rows+1 || !slices.Equal(got, want) {
			t.Fatalf("step %d copied %d rows, and has %d of %d: %v", step, count, len(got), len(want), err)
		}
		db = target
		check(t, db.Write(ctx, func(tx Tx) error {
			id, err := tx.AddPlayer(ctx, Player{}, "", Secrets{})
			if int(id) != deleted+step+1 {
				t.Errorf("after step %d a new player is number %d", step, id)
			}
			return errors.Join(err, tx.DeletePlayer(ctx, id))
		}))
		if db.Write(ctx, func(tx Tx) error { return tx.AddBlock(ctx, Pair{1, deleted}) }) == nil {
			t.Errorf("after step %d references are not checked", step)
		}
	}
}

func TestABackupIsOfOneMoment(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		server, ctx := s.open(t), t.Context()
		var (
			stop    atomic.Bool
			writing sync.WaitGroup
		)
		defer writing.Wait()
		defer stop.Store(true)
		writing.Go(func() {
			for n := 0; !stop.Load(); n++ {
				_ = server.Write(ctx, func(tx Tx) error {
					id, err := tx.AddPlayer(ctx, Player{}, fmt.Sprint(n), Secrets{})
					return errors.Join(err, tx.AddReplay(ctx, fmt.Sprint(n), []byte{1}, id))
				})
			}
		})
		daemontest.Await(t, "a write", func() bool { _, err := server.Player(ctx, 1); return err == nil })
		counts, err := all(ctx, backUp(t, s.open(t, AsItIs)).Queries, column[int], `SELECT COUNT(*) FROM players
			UNION SELECT COUNT(*) FROM replays UNION SELECT COUNT(*) FROM replay_holders`)
		if len(counts) != 1 || counts[0] == 0 {
			t.Error(counts, err)
		}
	})
}

func TestARestoreReplacesOnlyWhenAskedAndAloneAndThenAllOrNothing(t *testing.T) {
	source, _ := filled(t, 2)
	sound := backUp(t, source.open(t))
	spoilt := source.open(t)
	_, err := spoilt.writer.Exec("PRAGMA foreign_keys = OFF; DELETE FROM players WHERE id = 2")
	check(t, err)
	unsound := backUpAsFile(t, spoilt)
	onBoth(t, func(t *testing.T, s site) {
		db, server, ctx := s.open(t), s.open(t), t.Context()
		run(t, db, "INSERT INTO settings VALUES ('mine', '')")
		before := contents(t, db)
		refused := func(from *DB, replace bool, want error) {
			t.Helper()
			_, err := db.Restore(ctx, from, replace)
			if err == nil || want != nil && !errors.Is(err, want) || !slices.Equal(contents(t, db), before) {
				t.Errorf("it gave %v, want %v, and left %v", err, want, contents(t, db))
			}
		}
		refused(sound, true, ErrInUse)
		check(t, server.Close())
		refused(sound, false, ErrNotEmpty)
		refused(unsound, true, nil)
		if _, err := db.Restore(ctx, sound, true); !slices.Equal(contents(t, db), contents(t, sound)) {
			t.Error(contents(t, db), err)
		}
	})
}

// backUpAsFile has SQLite itself copy a database, faults and all.
func backUpAsFile(t *testing.T, db *DB) *DB {
	path := filepath.Join(t.TempDir(), "copy")
	_, err := db.writer.Exec("VACUUM INTO $1", path)
	check(t, err)
	file, err := OpenBackup(t.Context(), path)
	check(t, err)
	t.Cleanup(func() { _ = file.Close() })
	return file
}

func TestAnOlderDatabaseIsBackedUpAsItIsAndRestoredUpToDate(t *testing.T) {
	s, ctx := onSQLite(t), t.Context()
	old := openFile(filepath.Join(s.folder, FileName), forWriting, forReading)
	check(t, old.migrateTo(ctx, old.writer, []int64{1}))
	run(t, old, "INSERT INTO settings VALUES ('a', 'b')")
	check(t, old.Close())
	backup, target := backUp(t, s.open(t, AsItIs)), onPostgres(t).open(t)
	_, err := target.Restore(ctx, backup, false)
	versions, _ := backup.versions(ctx)
	if value, _ := target.Setting(ctx, "a"); value != "b" || len(versions) != 1 {
		t.Error(value, versions, err)
	}
}

func TestOnlyASoundBackupOpensAndNoneIsOverwrittenUnasked(t *testing.T) {
	db, ctx, path := onSQLite(t).open(t), t.Context(), filepath.Join(t.TempDir(), "backup")
	_, err := db.Backup(ctx, path, false)
	check(t, err)
	whole, _ := os.ReadFile(path)
	for _, data := range [][]byte{nil, []byte("-- a dump\n"), whole[:len(whole)/2]} {
		check(t, os.WriteFile(path, data, 0o600))
		if _, err := OpenBackup(ctx, path); !errors.Is(err, errNoBackup) {
			t.Errorf("%d bytes: %v", len(data), err)
		}
	}
	if _, err := db.Backup(ctx, path, false); !errors.Is(err, ErrExists) {
		t.Error(err)
	}
	run(t, db, "DROP TABLE settings")
	_, err = db.Backup(ctx, path, true)
	left, _ := os.ReadDir(filepath.Dir(path))
	if kept, _ := os.ReadFile(path); err == nil || len(left) != 1 || len(kept) != len(whole)/2 {
		t.Errorf("a failed backup gave %v, and left %v", err, left)
	}
}

func TestAMatchsReplayGoesWithTheLastOfItsScoreAndItsPlaceInTheHistory(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		db, ctx := s.open(t), t.Context()
		check(t, db.Write(ctx, func(tx Tx) error {
			id, err := tx.AddPlayer(ctx, Player{}, "", Secrets{})
			for _, match := range []string{"old", "new"} {
				_, scoreErr := tx.AddScore(ctx, Score{Player: id, Board: match, Replay: match, Created: 1}, "")
				err = errors.Join(err, scoreErr, tx.AddReplay(ctx, match, []byte{1}, id),
					tx.AddMatchPart(ctx, MatchPart{Player: id, Match: match, Replay: match}, 1))
			}
			before, _ := tx.ReplaysOf(ctx, id)
			scores, _ := tx.Scores(ctx, id)
			err = errors.Join(err, tx.RemoveScores(ctx, id, scores))
			after, _ := all(ctx, tx.Queries, column[string], "SELECT id FROM replays")
			if len(before) != 2 || fmt.Sprint(after) != "[new]" {
				t.Error(before, after)
			}
			return err
		}))
	})
}

func TestOnlyOldUnrankedReplaysExpire(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		db, ctx, now := s.open(t), t.Context(), time.Now()
		parts := []MatchPart{
			{Replay: "new", Finished: now.UnixMilli()}, {Replay: "rated", After: 1500}, {Replay: "scored"},
		}
		for i := range expiryBatch + 1 {
			parts = append(parts, MatchPart{Replay: fmt.Sprint(i)})
		}
		check(t, db.Write(ctx, func(tx Tx) error {
			id, err := tx.AddPlayer(ctx, Player{}, "", Secrets{})
			for _, part := range parts {
				part.Player, part.Match = id, part.Replay
				err = errors.Join(err, tx.AddMatchPart(ctx, part, 100), tx.AddReplay(ctx, part.Replay, []byte{1}, id))
			}
			_, scoreErr := tx.AddScore(ctx, Score{Player: id, Replay: "scored", Created: now.UnixMilli()}, "")
			return errors.Join(err, scoreErr)
		}))
		check(t, db.ExpireReplays(ctx, now))
		kept, err := all(ctx, db.Queries, column[string], "SELECT id FROM replays ORDER BY id")
		history, _ := db.History(ctx, 1, 1000, 1000)
		if fmt.Sprint(kept) != "[new rated scored]" || len(history) != len(parts) {
			t.Error(kept, len(history), err)
		}
	})
}
