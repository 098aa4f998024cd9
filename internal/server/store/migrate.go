package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"slices"
	"testing/fstest"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

const versionTable = "goose_db_version"

var (
	errNewer  = errors.New("its database is from a newer Gamebox, and was left as it is")
	errUnused = errors.New("no server has used it")
)

// Opening is how to open a database.
type Opening int

// By default a database is made if need be, and brought up to date.
const (
	// AsItIs is for Backup and Restore to read from: a server must have used it, and it keeps its version.
	AsItIs Opening = iota + 1
	// Existing brings it up to date, but a server must have used it, so that a mistyped name is noticed.
	Existing
)

// prepare readies a database that has just been opened. The caller keeps other programs from doing so too.
func (db *DB) prepare(ctx context.Context, pool *sql.DB, how []Opening) error {
	if err := db.checkVersion(ctx); err != nil && (len(how) > 0 || !errors.Is(err, errUnused)) {
		return err
	}
	if slices.Contains(how, AsItIs) {
		return nil
	}
	return db.migrateTo(ctx, pool, knownVersions())
}

func (db *DB) checkVersion(ctx context.Context) error {
	applied, err := db.versions(ctx)
	known := knownVersions()
	switch {
	case err != nil:
		return err
	case len(applied) == 0:
		return errUnused
	case slices.ContainsFunc(applied, func(version int64) bool { return !slices.Contains(known, version) }):
		return errNewer
	}
	return nil
}

// migrateTo applies those of some migrations that are missing, through a pool that sets no time limit.
func (db *DB) migrateTo(ctx context.Context, pool *sql.DB, versions []int64) error {
	files := fstest.MapFS{}
	entries, _ := migrations.ReadDir("migrations") // they are embedded
	for i, version := range knownVersions() {
		if name := entries[i].Name(); slices.Contains(versions, version) {
			text, _ := migrations.ReadFile("migrations/" + name)
			files[name] = &fstest.MapFile{Data: []byte(db.schema(string(text)))}
		}
	}
	provider, err := goose.NewProvider(db.goose, pool, files, goose.WithAllowOutofOrder(true))
	if err == nil {
		_, err = provider.Up(ctx)
	}
	return db.explain(ctx, err)
}

// knownVersions lists this program's migrations, in order.
func knownVersions() (versions []int64) {
	entries, _ := migrations.ReadDir("migrations")
	for _, entry := range entries {
		version, _ := goose.NumericComponent(entry.Name()) // migrating refuses a name without one
		versions = append(versions, version)
	}
	return versions
}

// versions lists the migrations that have been applied, in order.
func (q Queries) versions(ctx context.Context) ([]int64, error) {
	tables, err := all(ctx, q, column[string], q.db.tables)
	if !slices.Contains(tables, versionTable) {
		return nil, err
	}
	return all(ctx, q, column[int64], "SELECT version_id FROM "+versionTable+" WHERE version_id > 0 ORDER BY 1")
}
