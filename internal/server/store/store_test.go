package store

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
)

func opened(t *testing.T, folder string) *DB {
	t.Helper()
	db, err := Open(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func TestCommitsAreSyncedAndAFailureUndoesAWrite(t *testing.T) {
	db, ctx, failure := opened(t, t.TempDir()), t.Context(), errors.New("on purpose")
	err := db.Write(ctx, func(tx Tx) error {
		const full = 2
		if mode, err := one(ctx, tx.Queries, column[int], "PRAGMA synchronous"); mode != full {
			t.Errorf("synchronous is %d, %v", mode, err)
		}
		return errors.Join(tx.SaveSetting(ctx, "a", "b"), failure)
	})
	if value, _ := db.Setting(ctx, "a"); value != "" || !errors.Is(err, failure) {
		t.Errorf("the write left %q, and gave %v", value, err)
	}
}

func TestOnlyTheOwnerCanReadTheFiles(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such modes")
	}
	folder := filepath.Join(t.TempDir(), "新 folder?#%41")
	opened(t, folder)
	for _, name := range []string{"", FileName, FileName + "-wal", FileName + "-shm"} {
		if info, err := os.Stat(filepath.Join(folder, name)); err != nil {
			t.Error(err)
		} else if info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%q is %v", name, info.Mode())
		}
	}
}

func TestNoTableStopsOrOutlastsTheDeletingOfAPlayer(t *testing.T) {
	keys, err := all(t.Context(), opened(t, t.TempDir()).Queries, column[string], `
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

func TestProgramsThatStartTogetherAllOpenIt(t *testing.T) {
	var programs sync.WaitGroup
	folder := t.TempDir()
	for range 4 {
		programs.Go(func() {
			if db, err := Open(t.Context(), folder); err != nil || db.Close() != nil {
				t.Error(err)
			}
		})
	}
	programs.Wait()
}

func TestADatabaseFromANewerReleaseIsRefused(t *testing.T) {
	folder := t.TempDir()
	_, err := opened(t, folder).writer.Exec("INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)")
	if err == nil {
		_, err = Open(t.Context(), folder)
	}
	if err == nil || !strings.Contains(err.Error(), "newer") {
		t.Error(err)
	}
}
