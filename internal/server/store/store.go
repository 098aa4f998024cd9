// Package store is the server's database: one file of queries a feature. It knows nothing of HTTP or the bus.
//
// Queries are SQL that PostgreSQL also runs, with $1 for arguments and times as Unix milliseconds. In migrations
// only INTEGER PRIMARY KEY AUTOINCREMENT and BLOB are SQLite's own. A row that belongs to a player says
// REFERENCES players ON DELETE CASCADE, on an indexed column. Other processes may write to the same database.
package store

import (
	"context"
	"database/sql"
	"embed"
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
	lockInterval = 20 * time.Millisecond
)

//go:embed migrations/*.sql
var migrations embed.FS

// ErrNotFound is what a query for one row returns when there is none.
var ErrNotFound = sql.ErrNoRows

// Queries has a method for each query. In a DB they can only read; in a Tx they can also write.
type Queries struct {
	sql interface {
		ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
		QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
		QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
	}
}

// DB is an open database.
type DB struct {
	Queries
	reader, writer *sql.DB
}

// Tx is a transaction that may write.
type Tx struct{ Queries }

// Exists reports whether a folder has a database, sound or not.
func Exists(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, FileName))
	return folder != "" && err == nil
}

// damaged reports whether an error means that the database's file is corrupt, or is something else.
func damaged(err error) bool {
	const primary = 0xFF // of an extended code
	fault, is := errors.AsType[*sqlite.Error](err)
	return is && (fault.Code()&primary == sqlite3.SQLITE_CORRUPT || fault.Code()&primary == sqlite3.SQLITE_NOTADB)
}

// Explain names the file, and says what to do, if a damaged database caused an error. It leaves any other as it is.
func Explain(err error, folder string) error {
	if !damaged(err) {
		return err
	}
	return fmt.Errorf("%s is damaged, or is not a database; put back a copy, or move it away to start afresh",
		filepath.Join(folder, FileName))
}

// Open opens the database in a folder, making both if need be, and brings it up to date.
func Open(ctx context.Context, folder string) (*DB, error) {
	db, err := open(ctx, folder)
	if err != nil {
		return nil, Explain(fmt.Errorf("cannot keep data in %s: %w", folder, err), folder)
	}
	return db, nil
}

func open(ctx context.Context, folder string) (*DB, error) {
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
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	// Opening only checks the driver's name.
	writer, _ := sql.Open("sqlite", address.String()+forWriting)
	reader, _ := sql.Open("sqlite", address.String()+forReading)
	writer.SetMaxOpenConns(1)
	reader.SetMaxOpenConns(readers)
	reader.SetMaxIdleConns(readers)
	db := &DB{Queries{reader}, reader, writer}
	if err := db.migrate(ctx); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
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

func (db *DB) migrate(ctx context.Context) error {
	files, _ := fs.Sub(migrations, "migrations") // the name is valid
	provider, err := goose.NewProvider(goose.DialectSQLite3, db.writer, files, goose.WithAllowOutofOrder(true))
	if err != nil {
		return err
	}
	if _, err = provider.Up(ctx); err != nil {
		return err
	}
	have, known, err := provider.GetVersions(ctx)
	if have > known {
		return errors.New("its database is from a newer Gamebox")
	}
	return err
}

// Close waits for queries under way.
func (db *DB) Close() error { return errors.Join(db.reader.Close(), db.writer.Close()) }

// Write runs a transaction, and returns nil only once it is on the disk.
// An error from do undoes it. There is one writer, so do must be quick, and must not call Write.
func (db *DB) Write(ctx context.Context, do func(Tx) error) error {
	tx, err := db.writer.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // nothing, after a commit
	if err := do(Tx{Queries{tx}}); err != nil {
		return err
	}
	return tx.Commit()
}

// Exec runs a statement, and counts the rows that it changed.
func (tx Tx) Exec(ctx context.Context, query string, args ...any) (changed int64, err error) {
	result, err := tx.sql.ExecContext(ctx, query, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (tx Tx) exec(ctx context.Context, query string, args ...any) error {
	_, err := tx.Exec(ctx, query, args...)
	return err
}

// one runs a query for one row. fields points at where its columns go.
func one[T any](ctx context.Context, q Queries, fields func(*T) []any, query string, args ...any) (T, error) {
	var row T
	err := q.sql.QueryRowContext(ctx, query, args...).Scan(fields(&row)...)
	return row, err
}

// all runs a query for many rows. With none it gives an empty list, which JSON shows as one.
func all[T any](ctx context.Context, q Queries, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := q.sql.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	list := []T{}
	for rows.Next() {
		var row T
		if err := rows.Scan(fields(&row)...); err != nil {
			return nil, err
		}
		list = append(list, row)
	}
	return list, rows.Err()
}

// column is the fields of a row with one column.
func column[T any](value *T) []any { return []any{value} }
