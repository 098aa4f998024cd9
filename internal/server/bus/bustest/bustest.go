// Package bustest runs a NATS server with JetStream for a test, on loopback.
package bustest

import (
	"testing"
	"time"

	natsserver "github.com/nats-io/nats-server/v2/server"

	"gamebox/internal/server/daemontest"
)

const patience = 30 * time.Second

// NATS is a server with default limits, which stops with the test.
type NATS struct {
	URL string

	t      testing.TB
	folder string
	port   int
	server *natsserver.Server
}

// Start starts a server on a free port.
func Start(t testing.TB) *NATS {
	t.Helper()
	n := &NATS{t: t, folder: t.TempDir(), port: daemontest.FreePort()}
	t.Cleanup(n.Stop)
	n.Restart()
	return n
}

// Stop takes the server away.
func (n *NATS) Stop() {
	if n.server != nil {
		n.server.Shutdown()
		n.server.WaitForShutdown()
		n.server = nil
	}
}

// Restart stops the server if it runs, and starts it with the same port and streams.
func (n *NATS) Restart() {
	n.t.Helper()
	n.Stop()
	server, err := natsserver.NewServer(&natsserver.Options{
		Host: "127.0.0.1", Port: n.port, JetStream: true, StoreDir: n.folder, NoLog: true, NoSigs: true,
	})
	if err != nil {
		n.t.Fatal(err)
	}
	n.server = server
	if server.Start(); !server.ReadyForConnections(patience) {
		n.t.Fatal("NATS did not start")
	}
	n.URL = server.ClientURL()
}

// Wipe restarts the server with no streams, as after losing its disk.
func (n *NATS) Wipe() {
	n.t.Helper()
	n.folder = n.t.TempDir()
	n.Restart()
}

// Until waits for something to be so.
func Until(t testing.TB, what string, so func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !so(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited for %s", what)
		}
	}
}
