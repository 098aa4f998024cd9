// Package bus carries news between the server's features, over a NATS server in this process that opens no port.
// It keeps nothing: what must last belongs in the store.
package bus

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"time"

	natsserver "github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

const startTimeout = 30 * time.Second

// Bus is a connection to the running bus.
type Bus struct {
	server *natsserver.Server
	conn   *nats.Conn
	log    *slog.Logger
}

// Start starts the bus.
func Start(log *slog.Logger) (*Bus, error) {
	server, err := natsserver.NewServer(&natsserver.Options{
		DontListen: true, NoLog: true, NoSigs: true, NoSystemAccount: true,
	})
	if err != nil {
		return nil, fmt.Errorf("starting the bus: %w", err)
	}
	b := &Bus{server: server, log: log}
	if server.Start(); !server.ReadyForConnections(startTimeout) {
		err = errors.New("it is not ready")
	} else {
		b.conn, err = nats.Connect("", nats.InProcessServer(server), nats.Timeout(startTimeout),
			nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { b.report("", err) }))
	}
	if err != nil {
		server.Shutdown()
		return nil, fmt.Errorf("starting the bus: %w", err)
	}
	return b, nil
}

// Stop ends every subscription. Whatever is published later is dropped.
func (b *Bus) Stop() {
	b.conn.Close()
	b.server.Shutdown()
	b.server.WaitForShutdown()
}

func (b *Bus) report(topic string, err error) {
	if err != nil && !errors.Is(err, nats.ErrConnectionClosed) {
		b.log.Error("news was lost on the bus", "topic", topic, "error", err)
	}
}

// Topic is a NATS subject whose messages are T, as JSON.
type Topic[T any] string

// Publish sends a message to every subscriber, without waiting for them.
func (t Topic[T]) Publish(b *Bus, message T) {
	data, err := json.Marshal(message)
	if err == nil {
		err = b.conn.Publish(string(t), data)
	}
	b.report(string(t), err)
}

// Subscribe calls hear with each later message, in order, on a goroutine of its own, until the bus stops.
func (t Topic[T]) Subscribe(b *Bus, hear func(T)) error {
	_, err := b.conn.Subscribe(string(t), func(m *nats.Msg) {
		var message T
		if err := json.Unmarshal(m.Data, &message); err != nil {
			b.report(m.Subject, err)
			return
		}
		hear(message)
	})
	return err
}
