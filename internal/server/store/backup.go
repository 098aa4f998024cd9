package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// What a backup, a restore or a move refuses to do.
var (
	ErrExists   = errors.New("there is a file of that name")
	ErrNotEmpty = errors.New("the database has data in it")
	ErrInUse    = errors.New("a server is using the database; stop every node first")

	errNoBackup = errors.New("it is damaged, or is not a Gamebox backup")
)

// Backup writes the database as it is at one moment, and counts its rows. Whichever kind it is, the file is
// a SQLite database of the same version, which only its owner can read. It appears whole or not at all.
func (db *DB) Backup(ctx context.Context, path string, replace bool) (rows int, err error) {
	if _, err := os.Lstat(path); err == nil && !replace {
		return 0, ErrExists
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".gamebox-backup-")
	if err != nil {
		return 0, err
	}
	defer func() { _ = os.Remove(draft.Name()) }() // nothing, after the rename
	rows, err = db.writeTo(unhurried(ctx), draft.Name())
	if err == nil {
		err = draft.Sync()
	}
	if err = errors.Join(err, draft.Close()); err != nil {
		return 0, err
	}
	// Unlike a rename, a link fails if the name has been taken meanwhile. Not every disk has links.
	if !replace && errors.Is(os.Link(draft.Name(), path), fs.ErrExist) {
		return 0, ErrExists
	}
	if err := os.Rename(draft.Name(), path); err != nil {
		return 0, err
	}
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = errors.Join(folder.Sync(), folder.Close()) // Windows cannot
	}
	return rows, nil
}

func (db *DB) writeTo(ctx context.Context, path string) (rows int, err error) {
	file := openFile(path, forDrafts, forReading)
	defer func() { err = errors.Join(err, file.Close()) }()
	err = db.snapshot(ctx, func(from Queries) error {
		versions, err := from.versions(ctx)
		if err == nil {
			err = file.migrateTo(ctx, file.writer, versions)
		}
		if err != nil {
			return err
		}
		tables, err := file.sqliteTables(ctx)
		if err != nil {
			return err
		}
		return file.Write(ctx, func(tx Tx) (err error) {
			rows, err = tx.replaceAll(ctx, from, tables)
			return err
		})
	})
	return rows, err
}

// OpenBackup opens a backup, for Restore, if it is sound. It never changes the file.
func OpenBackup(ctx context.Context, path string) (*DB, error) {
	if info, err := os.Stat(path); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, errNoBackup
	}
	file := openFile(path, forBackups, forBackups)
	verdict, err := one(ctx, file.Queries, column[string], "PRAGMA integrity_check(1)")
	if err == nil && verdict == "ok" {
		err = file.checkVersion(ctx)
	}
	if damaged(err) || errors.Is(err, errUnused) || err == nil && verdict != "ok" {
		err = errNoBackup
	}
	if err != nil {
		_ = file.Close()
		return nil, err
	}
	return file, nil
}

// Restore makes the database hold what a SQLite one does, in one transaction, and counts the rows.
// It refuses if a server is using either, and unless told to replace, if this one has any data.
func (db *DB) Restore(ctx context.Context, from *DB, replace bool) (rows int, err error) {
	ctx = unhurried(ctx)
	for _, side := range [...]*DB{from, db} {
		if alone, err := side.alone(ctx); err != nil {
			return 0, err
		} else if !alone {
			return 0, ErrInUse
		}
	}
	err = from.upToDate(ctx, func(from Queries) error {
		tables, err := from.sqliteTables(ctx)
		if err != nil {
			return err
		}
		return db.Write(ctx, func(tx Tx) (err error) {
			if !replace {
				err = tx.checkEmpty(ctx, tables)
			}
			if err == nil {
				rows, err = tx.replaceAll(ctx, from, tables)
			}
			return err
		})
	})
	return rows, err
}

func (q Queries) checkEmpty(ctx context.Context, tables []table) error {
	for _, t := range tables {
		if used, err := one(ctx, q, column[bool], "SELECT EXISTS (SELECT 1 FROM "+quoted(t.name)+")"); err != nil {
			return err
		} else if used {
			return ErrNotEmpty
		}
	}
	return nil
}

// upToDate reads a snapshot in today's schema. If the database has an older one, a temporary copy is migrated.
func (db *DB) upToDate(ctx context.Context, read func(Queries) error) error {
	versions, err := db.versions(ctx)
	if err != nil {
		return err
	}
	if slices.Equal(versions, knownVersions()) {
		return db.snapshot(ctx, read)
	}
	folder, err := os.MkdirTemp("", "gamebox-restore-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	if _, err := db.Backup(ctx, filepath.Join(folder, FileName), false); err != nil {
		return fmt.Errorf("bringing a copy up to date in %s: %w", folder, err)
	}
	newer, err := Open(ctx, folder)
	if err != nil {
		return err
	}
	return errors.Join(newer.snapshot(ctx, read), newer.Close())
}
