package servertest

import (
	"os"
	"sync"
	"testing"

	"gamebox/internal/server/daemontest"
)

// OnPostgres reports whether GAMEBOX_TEST_DB=postgres asks for every test's server to use PostgreSQL.
func OnPostgres() bool { return os.Getenv("GAMEBOX_TEST_DB") == "postgres" }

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
