package daemontest

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"
)

// Password is in every database's URL, so that a test can look for it where it must not be.
const Password = "s3cret-Passw0rd"

// Postgres is a running PostgreSQL.
type Postgres struct {
	URL string // of an empty database

	*home
	control string // pg_ctl
	port    int
	made    atomic.Int64
	t       testing.TB
}

// StartPostgres starts one that is the test's own, and so may be stopped. It ends with the test.
func StartPostgres(t testing.TB) *Postgres {
	t.Helper()
	p, err := startPostgres(needPostgres(t))
	if err != nil {
		t.Fatal(err)
	}
	p.t = t
	t.Cleanup(p.remove)
	return p
}

func needPostgres(t testing.TB) string {
	t.Helper()
	return Need(t, "pg_ctl", "/usr/lib/postgresql/*/bin", "/usr/pgsql-*/bin")
}

var shared struct {
	sync.Once
	postgres *Postgres
	err      error
}

// Database makes an empty database and returns its URL. All of a package's tests share its PostgreSQL.
func Database(t testing.TB) string {
	t.Helper()
	control := needPostgres(t)
	if shared.Do(func() { shared.postgres, shared.err = startPostgres(control) }); shared.err != nil {
		t.Fatal(shared.err)
	}
	p := shared.postgres
	name := fmt.Sprint("test", p.made.Add(1))
	if err := p.exec("CREATE DATABASE " + name); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = p.exec("DROP DATABASE " + name + " WITH (FORCE)") }) // or it goes with the folder
	return p.urlOf(name)
}

func startPostgres(control string) (*Postgres, error) {
	control, err := filepath.EvalSymlinks(control) // its fellow programs are beside the real one
	if err != nil {
		return nil, err
	}
	p := &Postgres{control: control, port: FreePort()}
	if p.home, err = newHome(control, `"$0" stop -D "$1/data" -m immediate`); err != nil {
		return nil, err
	}
	p.URL = p.urlOf("postgres")
	err = errors.Join(p.write("password", []byte(Password)),
		p.run(filepath.Join(filepath.Dir(control), "initdb"), "-D", "data", "-U", "gamebox", "--pwfile=password",
			"--auth=md5", "--encoding=UTF8", "--no-locale", "--no-sync", "--wal-segsize=1"))
	if err == nil {
		err = p.start()
	}
	if err != nil {
		p.remove()
		return nil, err
	}
	return p, nil
}

func (p *Postgres) urlOf(database string) string {
	return fmt.Sprintf("postgres://gamebox:%s@%s/%s?sslmode=disable", Password, loopback(p.port), database)
}

func (p *Postgres) exec(statement string) error {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, p.URL)
	if err != nil {
		return err
	}
	_, err = conn.Exec(ctx, statement)
	return errors.Join(err, conn.Close(ctx))
}

// The machine outlives every test, so what PostgreSQL has written is safe without fsync.
func (p *Postgres) start() error {
	return p.run(p.control, "start", "-D", "data", "-l", "log", "-o", fmt.Sprintf(
		"-p %d -h 127.0.0.1 -k '' -F -c shared_buffers=16MB -c max_connections=300 -c autovacuum=off", p.port))
}

func (p *Postgres) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// Start starts it again at the same address, and returns once it answers.
func (p *Postgres) Start() { p.must(p.start()) }

// Stop shuts it down in good order.
func (p *Postgres) Stop() { p.must(p.run(p.control, "stop", "-D", "data", "-m", "fast")) }

// Crash ends it at once, so that it must recover when it starts.
func (p *Postgres) Crash() { p.must(p.run(p.control, "stop", "-D", "data", "-m", "immediate")) }

// Restart is Stop and Start.
func (p *Postgres) Restart() {
	p.Stop()
	p.Start()
}
