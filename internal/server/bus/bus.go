// Package bus joins the server's nodes, and the features within one, over NATS. A single node embeds a NATS server
// that opens no port, so there is one code path. The package knows nothing of what the messages say.
package bus

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
)

const (
	// DefaultLease is how long a silent node counts as alive.
	DefaultLease = 3 * time.Second

	// A node starts without a NATS server that has not answered by then.
	startPatience = 3 * time.Second

	embeddedTimeout = 30 * time.Second
	reconnectWait   = 200 * time.Millisecond
	pingInterval    = 3 * time.Second
	writeTimeout    = 3 * time.Second
	nodeNameLength  = 10
	clusterReplicas = 3
)

// Config is what a bus is made from.
type Config struct {
	URL    string // of NATS servers, with commas between them; with none, one is embedded
	Folder string // for an embedded server's streams; with none, they last only as long as it does
	Lease  time.Duration
	Log    *slog.Logger
}

// Bus is a node's connection. It reconnects for ever, and keeps nothing meanwhile: see Watch.
type Bus struct {
	// Conn is for packages that need more than topics. Publishing on it can block for some seconds.
	Conn *nats.Conn

	embedded *embedded // or nil
	nodes    nodes
	log      *slog.Logger
	stopped  chan struct{}
	workers  sync.WaitGroup
}

// Start joins the bus. A NATS server that is away is no error: the bus is down until it comes.
func Start(config Config) (*Bus, error) {
	b := &Bus{log: config.Log, stopped: make(chan struct{})}
	b.nodes.init(rand.Text()[:nodeNameLength], cmp.Or(config.Lease, DefaultLease))
	if err := b.connect(config); err != nil {
		b.Stop()
		return nil, fmt.Errorf("starting the bus: %w", err)
	}
	patience := startPatience
	if b.Embedded() {
		patience = embeddedTimeout
	}
	select {
	case <-b.nodes.joined:
	case <-time.After(patience):
		b.log.Warn("NATS does not answer: this node works alone until it does", "error", b.Conn.LastError())
	}
	return b, nil
}

func (b *Bus) connect(config Config) (err error) {
	options := []nats.Option{
		nats.Name("gamebox " + b.Node()), nats.RetryOnFailedConnect(true), nats.MaxReconnects(-1),
		nats.IgnoreAuthErrorAbort(), nats.ReconnectWait(reconnectWait), nats.FlusherTimeout(writeTimeout),
		nats.ReconnectBufSize(-1), // stale news is worse than none
		nats.DisconnectErrHandler(func(*nats.Conn, error) { b.nodes.disconnected() }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { b.report("", err) }),
	}
	if config.URL != "" {
		options = append(options, nats.PingInterval(pingInterval))
	} else if b.embedded, err = embed(config.Folder, b.log); err != nil {
		return err
	} else {
		b.workers.Go(func() { b.embedded.watch(b.stopped, b.log) })
		options = append(options, nats.InProcessServer(b.embedded.server), nats.Timeout(embeddedTimeout))
	}
	if b.Conn, err = nats.Connect(config.URL, options...); err != nil {
		// The error may quote the URL, with its password.
		return errors.New("the address of NATS should look like nats://host:4222")
	}
	return b.join()
}

// Stop tells the other nodes that this one has gone, and ends every subscription.
func (b *Bus) Stop() {
	close(b.stopped)
	b.workers.Wait()
	if b.Conn != nil {
		beats.Publish(b, beat{Node: b.Node(), Leaving: true})
		b.Conn.Close() // which flushes
	}
	if b.Embedded() {
		b.embedded.stop()
	}
}

// Embedded reports whether the NATS server is in this process, so that there can be no other node.
func (b *Bus) Embedded() bool { return b.embedded != nil }

// Replicas is how many copies a new stream should have.
func (b *Bus) Replicas() int {
	if b.Conn.ConnectedClusterName() != "" {
		return clusterReplicas
	}
	return 1
}

func (b *Bus) report(topic string, err error) {
	if err != nil && !errors.Is(err, nats.ErrConnectionClosed) && !errors.Is(err, nats.ErrReconnectBufExceeded) {
		b.log.Error("news was lost on the bus", "topic", topic, "error", err)
	}
}
