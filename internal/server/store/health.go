package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/pressly/goose/v3"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	pingEvery, pingWhileAway = 500 * time.Millisecond, 100 * time.Millisecond
	pingTimeout              = 3 * time.Second
)

// Any query may fail with an error that wraps one of these. Both pass, so the same query may be tried later.
var (
	// ErrAway from Write does not prove that nothing was written: the answer to the commit may have been lost.
	ErrAway = errors.New("the database does not answer")
	ErrFull = errors.New("the disk is full")
)

// PostgreSQL's codes, or their classes, for: a broken connection, a shutdown or
// a start, too many connections, a standby, and a turn lost by taking too long.
var awayCodes = []string{"08", "57", "53300", "25006", "25P03"}

const postgresDiskFull = "53100"

// health is how the database is doing.
type health struct {
	spell atomic.Pointer[context.Context] // ends when PostgreSQL goes away; SQLite has none

	hear atomic.Pointer[func(away error)]

	committed, waiting, diskFull atomic.Int64
}

// Counts are of this program's writes.
type Counts struct{ Committed, Waiting, DiskFull int }

// Counts asks the database nothing.
func (db *DB) Counts() Counts {
	return Counts{int(db.health.committed.Load()), int(db.health.waiting.Load()), int(db.health.diskFull.Load())}
}

// Ready is nil unless the database is known to be away. It asks the database nothing.
func (db *DB) Ready() error {
	if spell := db.health.spell.Load(); spell != nil {
		return context.Cause(*spell)
	}
	return nil
}

// OnChange has hear told each time that the database goes away, and with nil each time that it comes back.
func (db *DB) OnChange(hear func(away error)) { db.health.hear.Store(&hear) }

func (h *health) tell(away error) {
	if hear := h.hear.Load(); hear != nil {
		(*hear)(away)
	}
}

// whileThere makes a context that ends when the database goes away.
func (h *health) whileThere(ctx context.Context) (_ context.Context, done func()) {
	spell := h.spell.Load()
	if spell == nil {
		return ctx, func() {}
	}
	ctx, cancel := context.WithCancelCause(ctx)
	forget := context.AfterFunc(*spell, func() { cancel(ErrAway) })
	return ctx, func() {
		forget()
		cancel(nil)
	}
}

// watch pings over a connection of its own, so that a busy database is not taken for an absent one.
func (db *DB) watch(probe *sql.DB) {
	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan struct{})
	db.release = func() {
		stop()
		<-stopped
		_ = probe.Close()
	}
	begin := func() context.CancelCauseFunc {
		spell, end := context.WithCancelCause(context.Background())
		db.health.spell.Store(&spell)
		return end
	}
	end := begin()
	go func() {
		defer close(stopped)
		for wait := pingEvery; ; {
			select {
			case <-ctx.Done():
				return
			case <-time.After(wait):
			}
			// One failure may be only a stale connection, or this process waking from a freeze.
			err := ping(ctx, probe)
			if err != nil {
				dropIdle(db.reader)
				dropIdle(db.writer)
				err = ping(ctx, probe)
			}
			switch away := db.Ready() != nil; {
			case err != nil && !away && ctx.Err() == nil:
				end(fmt.Errorf("%w: %w", ErrAway, brief(err)))
				db.health.tell(db.Ready())
				wait = pingWhileAway
			case err == nil && away:
				db.health.tell(nil)
				end, wait = begin(), pingEvery
			}
		}
	}()
}

func ping(ctx context.Context, probe *sql.DB) error {
	ctx, cancel := context.WithTimeout(ctx, pingTimeout/2)
	defer cancel()
	return probe.PingContext(ctx)
}

func dropIdle(pool *sql.DB) {
	pool.SetMaxIdleConns(0)
	pool.SetMaxIdleConns(pool.Stats().MaxOpenConnections)
}

type unhurriedKey struct{}

// unhurried marks work whose statements may take any time.
func unhurried(ctx context.Context) context.Context {
	return context.WithValue(ctx, unhurriedKey{}, true)
}

// attempt does one thing with the database, unless it is away, and for no longer than its patience.
func (db *DB) attempt(ctx context.Context, do func(context.Context) error) error {
	if err := db.Ready(); err != nil {
		return err
	}
	ctx, done := db.health.whileThere(ctx)
	defer done()
	if db.patience > 0 && ctx.Value(unhurriedKey{}) == nil {
		var cancel func()
		ctx, cancel = context.WithTimeoutCause(ctx, db.patience, ErrAway)
		defer cancel()
	}
	return db.explain(ctx, do(ctx))
}

// explain marks a driver's error as ErrAway or ErrFull, if it is either.
func (db *DB) explain(ctx context.Context, err error) error {
	switch {
	case err == nil, errors.Is(err, ErrAway), errors.Is(err, ErrFull):
		return err
	case sqliteCode(err) == sqlite3.SQLITE_FULL, postgresCode(err) == postgresDiskFull:
		db.health.diskFull.Add(1)
		return fmt.Errorf("%w: %w", ErrFull, err)
	case errors.Is(context.Cause(ctx), ErrAway), ctx.Err() == nil && db.lost(err):
		return fmt.Errorf("%w: %w", ErrAway, brief(err))
	}
	return brief(err)
}

func (db *DB) lost(err error) bool {
	if db.goose == goose.DialectSQLite3 {
		return sqliteCode(err) == sqlite3.SQLITE_BUSY
	}
	if code := postgresCode(err); code != "" {
		return slices.ContainsFunc(awayCodes, func(away string) bool { return strings.HasPrefix(code, away) })
	}
	_, network := errors.AsType[net.Error](err)
	return network || pgconn.SafeToRetry(err) || slices.ContainsFunc(
		[]error{driver.ErrBadConn, sql.ErrConnDone, sql.ErrTxDone, pgconn.ErrConnClosed, io.EOF, io.ErrUnexpectedEOF},
		func(cause error) bool { return errors.Is(err, cause) })
}

// brief is the cause of a failure to connect, which the driver tells in a line for each way that it tried.
func brief(err error) error {
	if _, connecting := errors.AsType[*pgconn.ConnectError](err); !connecting {
		return err
	}
	if fault, is := errors.AsType[*pgconn.PgError](err); is {
		return fault
	}
	if fault, is := errors.AsType[net.Error](err); is {
		return fault
	}
	return errors.New(strings.Join(strings.Fields(err.Error()), " "))
}
