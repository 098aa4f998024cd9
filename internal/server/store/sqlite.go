package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// FileName is the database's name in the data folder.
const FileName = "gamebox.db"

const (
	readers = 4

	common       = "?_pragma=busy_timeout(10000)&_pragma=foreign_keys(1)"
	erasing      = "&_pragma=secure_delete(1)" // or a deleted account could still be read in the file
	forWriting   = common + erasing + "&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_txlock=immediate"
	forReading   = common + "&_pragma=query_only(1)"
	forBackups   = forReading + "&mode=ro"
	forDrafts    = common + "&_pragma=journal_mode(MEMORY)&_pragma=synchronous(OFF)" // a failed one is thrown away
	lockInterval = 20 * time.Millisecond
)

var sqliteDialect = &dialect{
	goose:  goose.DialectSQLite3,
	schema: func(migration string) string { return migration },
	tables: "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name",

	lastIDs: "SELECT name, seq FROM sqlite_sequence",
	setLastID: func(ctx context.Context, tx Tx, table string, id int64) error {
		return errors.Join(tx.exec(ctx, "DELETE FROM sqlite_sequence WHERE name = $1", table),
			tx.exec(ctx, "INSERT INTO sqlite_sequence (name, seq) VALUES ($1, $2)", table, id))
	},
	loosen: func(ctx context.Context, tx Tx, _ []string) ([]string, error) {
		return nil, tx.exec(ctx, "PRAGMA defer_foreign_keys = ON")
	},
}

// Exists reports whether a folder has a database, sound or not.
func Exists(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, FileName))
	return folder != "" && err == nil
}

// damaged reports whether an error means that the database's file is corrupt, or is something else.
func damaged(err error) bool {
	return sqliteCode(err) == sqlite3.SQLITE_CORRUPT || sqliteCode(err) == sqlite3.SQLITE_NOTADB
}

func sqliteCode(err error) int {
	const primary = 0xFF // of an extended code
	if fault, is := errors.AsType[*sqlite.Error](err); is {
		return fault.Code() & primary
	}
	return sqlite3.SQLITE_OK
}

// Explain names the file, and says what to do, if a damaged database caused an error. It leaves any other as it is.
func Explain(err error, folder string) error {
	if !damaged(err) {
		return err
	}
	return fmt.Errorf("%s is damaged, or is not a database; move it away, then restore a backup or start afresh",
		filepath.Join(folder, FileName))
}

// Open opens the database in a folder, making both if need be, and brings it up to date.
func Open(ctx context.Context, folder string, how ...Opening) (*DB, error) {
	db, err := open(ctx, folder, how)
	if err != nil {
		return nil, Explain(fmt.Errorf("cannot keep data in %s: %w", folder, err), folder)
	}
	return db, nil
}

func open(ctx context.Context, folder string, how []Opening) (*DB, error) {
	path, err := filepath.Abs(filepath.Join(folder, FileName))
	if err == nil {
		err = os.MkdirAll(folder, 0o700)
	}
	if err != nil {
		return nil, err
	}
	// Two programs that start together must not both migrate.
	lock := flock.New(path + ".lock")
	if _, err := lock.TryLockContext(ctx, lockInterval); err != nil {
		return nil, err
	}
	defer func() { _ = lock.Close() }()
	if err := makePrivate(path); err != nil {
		return nil, err
	}
	// Every program that has it open shares this lock, so one that can take it whole is alone.
	use := flock.New(path + ".use")
	if free, err := use.TryRLock(); err != nil || !free {
		return nil, cmp.Or(err, errors.New("it is being restored or moved"))
	}
	db := openFile(path, forWriting, forReading)
	db.release = func() { _ = use.Close() }
	db.alone = func(context.Context) (bool, error) {
		_ = use.Unlock()
		return use.TryLock()
	}
	if err := db.prepare(ctx, db.writer, how); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func openFile(path, writing, reading string) *DB {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	// Opening only checks the driver's name.
	writer, _ := sql.Open("sqlite", address.String()+writing)
	reader, _ := sql.Open("sqlite", address.String()+reading)
	writer.SetMaxOpenConns(1)
	reader.SetMaxOpenConns(readers)
	reader.SetMaxIdleConns(readers)
	return newDB(sqliteDialect, reader, writer)
}

// makePrivate leaves a file that only its owner can read. SQLite gives its other files that mode as it makes them.
// One that exists is not opened, since closing it would drop this process's locks on it.
func makePrivate(path string) error {
	for _, suffix := range [...]string{"-wal", "-shm"} {
		_ = os.Chmod(path+suffix, 0o600) // they are there after a crash, and in a copy of a folder in use
	}
	if err := os.Chmod(path, 0o600); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return os.WriteFile(path, nil, 0o600)
}
