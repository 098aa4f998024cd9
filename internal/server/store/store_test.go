package store

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"gamebox/internal/server/daemontest"
)

// site is where a database is. Each opening stands for another node.
type site struct{ folder, url string }

func onSQLite(t testing.TB) site   { return site{folder: t.TempDir()} }
func onPostgres(t testing.TB) site { return site{url: daemontest.Database(t)} }

func (s site) tryOpen(t testing.TB, how ...Opening) (*DB, error) {
	if s.url != "" {
		return Connect(t.Context(), s.url, how...)
	}
	return Open(t.Context(), s.folder, how...)
}

func (s site) open(t testing.TB, how ...Opening) *DB {
	t.Helper()
	db, err := s.tryOpen(t, how...)
	check(t, err)
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// onBoth runs a test on a new database of each kind.
func onBoth(t *testing.T, test func(*testing.T, site)) {
	t.Run("SQLite", func(t *testing.T) { test(t, onSQLite(t)) })
	t.Run("PostgreSQL", func(t *testing.T) { test(t, onPostgres(t)) })
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func run(t testing.TB, db *DB, statement string, args ...any) {
	t.Helper()
	check(t, db.Write(t.Context(), func(tx Tx) error { return tx.exec(t.Context(), statement, args...) }))
}

func TestAFailureUndoesAWriteAndOnlyATransactionWrites(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		db, ctx, failure := s.open(t), t.Context(), errors.New("on purpose")
		err := db.Write(ctx, func(tx Tx) error { return errors.Join(tx.SaveSetting(ctx, "a", "b"), failure) })
		if (Tx{db.Queries}).SaveSetting(ctx, "a", "c") == nil {
			t.Error("a reader wrote")
		}
		if value, _ := db.Setting(ctx, "a"); value != "" || !errors.Is(err, failure) {
			t.Errorf("the write left %q, and gave %v", value, err)
		}
	})
}

func TestCommitsAreSynced(t *testing.T) {
	const full = 2
	var mode int
	if err := onSQLite(t).open(t).writer.QueryRow("PRAGMA synchronous").Scan(&mode); mode != full {
		t.Errorf("synchronous is %d, %v", mode, err)
	}
}

func TestOnlyTheOwnerCanReadTheFiles(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such modes")
	}
	folder := filepath.Join(t.TempDir(), "新 folder?#%41")
	_, err := site{folder: folder}.open(t).Backup(t.Context(), filepath.Join(folder, "copy"), false)
	check(t, err)
	for _, name := range []string{"", FileName, FileName + "-wal", FileName + "-shm", "copy"} {
		if info, err := os.Stat(filepath.Join(folder, name)); err != nil {
			t.Error(err)
		} else if info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%q is %v", name, info.Mode())
		}
	}
}

func TestNoTableStopsOrOutlastsTheDeletingOfAPlayer(t *testing.T) {
	keys, err := all(t.Context(), onSQLite(t).open(t).Queries, column[string], `
		SELECT t.name || '.' || k."from" || ' ' || k.on_delete
		FROM sqlite_schema t, pragma_foreign_key_list(t.name) k WHERE k."table" = 'players'`)
	if err != nil || len(keys) == 0 {
		t.Fatal(keys, err)
	}
	for _, key := range keys {
		if !strings.HasSuffix(key, "CASCADE") && !strings.HasSuffix(key, "SET NULL") {
			t.Error(key)
		}
	}
}

func TestProgramsThatStartTogetherMigrateOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		var programs sync.WaitGroup
		for range 4 {
			programs.Go(func() {
				if db, err := s.tryOpen(t); err != nil || db.Close() != nil {
					t.Error(err)
				}
			})
		}
		programs.Wait()
		if applied, err := s.open(t, AsItIs).versions(t.Context()); !slices.Equal(applied, knownVersions()) {
			t.Error(applied, err)
		}
	})
}

func TestADatabaseFromANewerReleaseIsRefusedUntouched(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		db := s.open(t)
		// It also seems to lack a migration, which must not be tried.
		run(t, db, "UPDATE goose_db_version SET version_id = 9999 WHERE version_id = 3")
		run(t, db, "DROP TABLE ratings")
		run(t, db, "DROP TABLE matches")
		before, _ := all(t.Context(), db.Queries, column[string], db.tables)
		for _, how := range [][]Opening{nil, {Existing}, {AsItIs}} {
			if _, err := s.tryOpen(t, how...); !errors.Is(err, errNewer) {
				t.Error(how, err)
			}
		}
		if after, err := all(t.Context(), db.Queries, column[string], db.tables); !slices.Equal(before, after) {
			t.Error(before, after, err)
		}
	})
}

func TestBothTakeOddTextAndLargeNumbersAndSortByBytes(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		db, ctx := s.open(t), t.Context()
		if _, err := db.Replay(ctx, "a\x00\xff"); !errors.Is(err, ErrNotFound) {
			t.Error(err)
		}
		for _, name := range []string{"a", "é", "B", "_"} {
			run(t, db, "INSERT INTO players (name, name_key, avatar) VALUES ($1, $1, $2)", name, 1<<40)
		}
		names, err := all(ctx, db.Queries, column[string], "SELECT name FROM players ORDER BY name_key")
		if strings.Join(names, "") != "B_aé" {
			t.Error(names, err)
		}
	})
}
