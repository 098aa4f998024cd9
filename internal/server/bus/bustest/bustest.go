// Package bustest runs a NATS server with JetStream for a test, on loopback.
package bustest

import (
	"fmt"
	"slices"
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
	routes []int // the ports on which a cluster's servers meet, its own first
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

// StartCluster starts three servers that replicate their streams, and returns the URL of one.
func StartCluster(t testing.TB) string {
	t.Helper()
	routes := []int{daemontest.FreePort(), daemontest.FreePort(), daemontest.FreePort()}
	var servers []*NATS
	for i := range routes {
		n := &NATS{t: t, folder: t.TempDir(), port: daemontest.FreePort()}
		n.routes = slices.Concat(routes[i:], routes[:i])
		t.Cleanup(n.Stop)
		n.Restart()
		servers = append(servers, n)
	}
	Until(t, "NATS to choose a leader", func() bool {
		return slices.ContainsFunc(servers, func(n *NATS) bool { return len(n.server.JetStreamClusterPeers()) == 3 })
	})
	return servers[0].URL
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
	options := &natsserver.Options{
		Host: "127.0.0.1", Port: n.port, JetStream: true, StoreDir: n.folder, NoLog: true, NoSigs: true,
		ServerName: fmt.Sprint("nats", n.port),
	}
	for _, port := range n.routes {
		options.Cluster = natsserver.ClusterOpts{Name: "test", Host: options.Host, Port: n.routes[0]}
		options.Routes = append(options.Routes, natsserver.RoutesFromStr(fmt.Sprint("nats://127.0.0.1:", port))...)
	}
	server, err := natsserver.NewServer(options)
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
