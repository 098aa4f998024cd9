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

var errNewer = errors.New("its database is from a newer Gamebox, and was left as it is")

// migrate brings the schema up to date, through a pool that sets no time limit. The caller keeps other programs out.
func (db *DB) migrate(ctx context.Context, pool *sql.DB) error {
	files := fstest.MapFS{}
	entries, _ := migrations.ReadDir("migrations") // they are embedded
	for _, entry := range entries {
		text, _ := migrations.ReadFile("migrations/" + entry.Name())
		files[entry.Name()] = &fstest.MapFile{Data: []byte(db.schema(string(text)))}
	}
	provider, err := goose.NewProvider(db.goose, pool, files, goose.WithAllowOutofOrder(true))
	if err != nil {
		return err
	}
	applied, err := db.versions(ctx)
	if err != nil {
		return err
	}
	for _, version := range applied {
		if !slices.ContainsFunc(provider.ListSources(), func(s *goose.Source) bool { return s.Version == version }) {
			return errNewer
		}
	}
	_, err = provider.Up(ctx)
	return err
}

// versions lists the migrations that have been applied.
func (q Queries) versions(ctx context.Context) ([]int64, error) {
	tables, err := all(ctx, q, column[string], q.db.tables)
	if !slices.Contains(tables, versionTable) {
		return nil, err
	}
	return all(ctx, q, column[int64], "SELECT version_id FROM "+versionTable+" WHERE version_id > 0 ORDER BY 1")
}
