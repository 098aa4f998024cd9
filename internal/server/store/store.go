// Package store is the server's database, SQLite or PostgreSQL: one file of queries a feature.
// It knows nothing of HTTP or the bus.
//
// Queries are SQL that both run, with $1 for arguments and times as Unix milliseconds. Migrations are SQLite's, with
// types in capitals, which postgresTypes translates. A row that belongs to a player says REFERENCES players
// ON DELETE CASCADE, on an indexed column. Other processes may write to the same database, but only one at a time.
package store

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
)

// ErrNotFound is what a query for one row returns when there is none.
var ErrNotFound = sql.ErrNoRows

// dialect is all that differs between the two databases, once they are open.
type dialect struct {
	goose    goose.Dialect
	schema   func(migration string) string
	tables   string        // lists them
	takeTurn string        // waits until no other process is writing, where beginning does not
	patience time.Duration // with one statement, or with the wait for a turn; zero has no end

	// For copying.
	lastIDs   string // lists the tables that number their rows, each with the last number that it gave
	setLastID func(ctx context.Context, tx Tx, table string, id int64) error
	// loosen lets a transaction fill tables in any order, at any pace. It must run the statements afterwards.
	loosen func(ctx context.Context, tx Tx, tables []string) (afterwards []string, err error)
}

// Queries has a method for each query. In a DB they can only read; in a Tx they can also write.
type Queries struct {
	sql interface {
		ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
		QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	}
	db *DB
}

// DB is an open database.
type DB struct {
	Queries
	*dialect
	reader, writer *sql.DB
	health         health

	alone   func(context.Context) (bool, error) // whether no other program has it open
	release func()                              // what it holds besides the two pools
}

// Tx is a transaction that may write.
type Tx struct{ Queries }

func newDB(d *dialect, reader, writer *sql.DB) *DB {
	db := &DB{dialect: d, reader: reader, writer: writer}
	db.Queries, db.release = Queries{reader, db}, func() {}
	db.alone = func(context.Context) (bool, error) { return true, nil }
	return db
}

// Close waits for queries under way.
func (db *DB) Close() error {
	defer db.release()
	return errors.Join(db.reader.Close(), db.writer.Close())
}

// Write runs a transaction, and returns nil only once it is on the disk. An error from do undoes it.
// There is one writer among all the nodes, so what do reads stays true, and ids are committed in their order.
// For the same reason do must be quick, and must not call Write.
func (db *DB) Write(ctx context.Context, do func(Tx) error) error {
	db.health.waiting.Add(1)
	defer db.health.waiting.Add(-1)
	var conn *sql.Conn
	err := db.attempt(ctx, func(ctx context.Context) (err error) {
		conn, err = db.writer.Conn(ctx)
		return err
	})
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }()
	ctx, done := db.health.whileThere(ctx)
	defer done()
	begun, err := conn.BeginTx(ctx, nil)
	if err != nil {
		return db.explain(ctx, err)
	}
	defer func() { _ = begun.Rollback() }() // nothing, after a commit
	tx := Tx{Queries{begun, db}}
	if db.takeTurn != "" {
		if err := tx.exec(ctx, db.takeTurn); err != nil {
			return err
		}
	}
	if err := do(tx); err != nil {
		return err
	}
	if err := begun.Commit(); err != nil {
		return db.explain(ctx, err)
	}
	db.health.committed.Add(1)
	return nil
}

// Exec runs a statement, and counts the rows that it changed.
func (tx Tx) Exec(ctx context.Context, query string, args ...any) (changed int64, err error) {
	err = tx.db.attempt(ctx, func(ctx context.Context) error {
		result, err := tx.sql.ExecContext(ctx, query, storable(args)...)
		if err == nil {
			changed, err = result.RowsAffected()
		}
		return err
	})
	return changed, err
}

func (tx Tx) exec(ctx context.Context, query string, args ...any) error {
	_, err := tx.Exec(ctx, query, args...)
	return err
}

// each runs a query, and hands over each row.
func (q Queries) each(ctx context.Context, take func(*sql.Rows) error, query string, args ...any) error {
	return q.db.attempt(ctx, func(ctx context.Context) error {
		rows, err := q.sql.QueryContext(ctx, query, storable(args)...)
		if err != nil {
			return err
		}
		defer func() { _ = rows.Close() }()
		for rows.Next() {
			if err := take(rows); err != nil {
				return err
			}
		}
		return rows.Err()
	})
}

// storable replaces what PostgreSQL refuses in text, so that an odd name or id is merely not found.
func storable(args []any) []any {
	for i, arg := range args {
		if text, is := arg.(string); is {
			if clean := strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", "\uFFFD"), "\uFFFD"); clean != text {
				args[i] = clean
			}
		}
	}
	return args
}

// one runs a query for one row. fields points at where its columns go.
func one[T any](ctx context.Context, q Queries, fields func(*T) []any, query string, args ...any) (row T, err error) {
	list, err := all(ctx, q, fields, query, args...)
	switch {
	case err != nil:
		return row, err
	case len(list) == 0:
		return row, ErrNotFound
	}
	return list[0], nil
}

// all runs a query for many rows. With none it gives an empty list, which JSON shows as one.
func all[T any](ctx context.Context, q Queries, fields func(*T) []any, query string, args ...any) ([]T, error) {
	list := []T{}
	err := q.each(ctx, func(rows *sql.Rows) error {
		var row T
		err := rows.Scan(fields(&row)...)
		list = append(list, row)
		return err
	}, query, args...)
	if err != nil {
		return nil, err
	}
	return list, nil
}

// column is the fields of a row with one column.
func column[T any](value *T) []any { return []any{value} }
