package store

import (
	"errors"
	"io"
	"net"
	"net/url"
	"strings"
	"sync"
	"testing"

	"gamebox/internal/server/daemontest"
)

// outlasts checks that a database fails in one way while it is gone, and works again, with its data, once it is back.
func outlasts(t *testing.T, db *DB, leave, comeBack func()) {
	t.Helper()
	ctx := t.Context()
	save := func(tx Tx) error { return tx.SaveSetting(ctx, "kept", "yes") }
	check(t, db.Write(ctx, save))
	leave()
	for range 2 {
		_, err := db.Setting(ctx, "kept")
		for _, err := range []error{err, db.Write(ctx, save)} {
			if !errors.Is(err, ErrAway) || strings.Contains(err.Error(), daemontest.Password) {
				t.Errorf("while it is away: %v", err)
			}
		}
		daemontest.Await(t, "it to be missed", func() bool { return db.Ready() != nil })
	}
	comeBack()
	daemontest.Await(t, "its return", func() bool { return db.Ready() == nil })
	if kept, err := db.Setting(ctx, "kept"); kept != "yes" {
		t.Error(kept, err)
	}
	check(t, db.Write(ctx, save))
}

func TestItOutlastsAStopAndACrash(t *testing.T) {
	t.Parallel()
	postgres := daemontest.StartPostgres(t)
	db := site{url: postgres.URL}.open(t)
	outlasts(t, db, postgres.Stop, postgres.Start)
	outlasts(t, db, postgres.Crash, postgres.Start)
}

// cable passes bytes on unless it is locked, when it says nothing at all, as a broken network does.
type cable struct {
	io.Writer
	cut *sync.RWMutex
}

func (c cable) Write(data []byte) (int, error) {
	c.cut.RLock()
	defer c.cut.RUnlock()
	return c.Writer.Write(data)
}

func TestItOutlastsASilentNetwork(t *testing.T) {
	t.Parallel()
	address, _ := url.Parse(daemontest.Database(t))
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	defer func() { _ = listener.Close() }()
	var cut sync.RWMutex
	pass := func(to, from net.Conn) {
		_, _ = io.Copy(cable{to, &cut}, from)
		_ = to.Close()
	}
	go func(postgres string) {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			if far, err := net.Dial("tcp", postgres); err == nil {
				go pass(near, far)
				go pass(far, near)
			}
		}
	}(address.Host)
	address.Host = listener.Addr().String()
	outlasts(t, site{url: address.String()}.open(t), cut.Lock, cut.Unlock)
}

func TestAFullDiskRefusesWritesAndNothingElse(t *testing.T) {
	db, ctx := onSQLite(t).open(t), t.Context()
	save := func(tx Tx) error { return tx.SaveSetting(ctx, "long", strings.Repeat("x", 1<<16)) }
	run(t, db, "PRAGMA max_page_count = 1")
	if err := db.Write(ctx, save); !errors.Is(err, ErrFull) {
		t.Error(err)
	}
	_, err := db.Setting(ctx, "long")
	check(t, err)
	run(t, db, "PRAGMA max_page_count = 100000")
	check(t, db.Write(ctx, save))
}

func TestNoErrorShowsThePassword(t *testing.T) {
	good := daemontest.Database(t)
	with := func(password string) string { return strings.Replace(good, daemontest.Password, password, 1) }
	for _, c := range [][2]string{
		{with("hunter2"), "password authentication failed"},
		{with("hunter2") + "&sslmode=maybe&port=x", "not a URL"},
		{with("1/hunter2"), "%2F"},
		{with("1#hunter2"), "%23"},
		{with("1?hunter2"), "%3F"},
		{with("x@hunter2"), "%40"},
		{with("%hunter2"), "%25"},
		{"host=127.0.0.1 password=hunter2", "not a URL"},
		{"mysql://me:hunter2@127.0.0.1/db", "not a URL"},
		{strings.Replace(good, "/test", "/absent", 1), "does not exist"},
	} {
		_, err := Connect(t.Context(), c[0])
		if err == nil || !strings.Contains(err.Error(), c[1]) ||
			strings.Contains(err.Error(), "hunter2") || strings.ContainsAny(err.Error(), "\n") {
			t.Errorf("%s: %v", c[0], err)
		}
	}
}
