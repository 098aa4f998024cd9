package servertest

import (
	"os"
	"sync"
	"testing"

	"gamebox/internal/server/daemontest"
	"gamebox/internal/server/store"
)

// OnPostgres reports whether GAMEBOX_TEST_DB=postgres asks for every test's server to use PostgreSQL.
func OnPostgres() bool { return os.Getenv("GAMEBOX_TEST_DB") == "postgres" }

// SQLite, as a config's DB, is for a test of the database's own file. It holds whatever GAMEBOX_TEST_DB says.
const SQLite = "sqlite"

// Open opens the server's database as another program would, until the test ends.
func (s *Server) Open() *store.DB {
	s.t.Helper()
	open, where := store.Open, s.Data
	if s.Postgres != "" {
		open, where = store.Connect, s.Postgres
	}
	db, err := open(s.t.Context(), where)
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { _ = db.Close() })
	return db
}

var databases sync.Map // URLs by data folder

// databaseOf gives servers that share a folder one database, as they would have on SQLite.
func databaseOf(t testing.TB, folder string) string {
	t.Helper()
	url, known := databases.Load(folder)
	if !known {
		url, _ = databases.LoadOrStore(folder, daemontest.Database(t))
	}
	return url.(string)
}
