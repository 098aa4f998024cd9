// Package journal keeps rooms in JetStream, so that they outlive their nodes, and queues their results for the
// database. It knows nothing of what a record or a result says.
//
// A room is one subject. Every append names the sequence that it expects to follow, so a takeover is an append,
// after which the former owner's appends fail.
package journal

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"gamebox/internal/server/bus"
)

const (
	// Kept is how long a record lasts. A room's owner writes it whole well within that.
	Kept = 20 * time.Minute

	resultsKept = 30 * 24 * time.Hour

	roomStream, roomPrefix = "GAMEBOX_ROOMS", "journal."
	resultStream           = "GAMEBOX_RESULTS"

	// An embedded server's streams share a disk with the database. At its limit the rooms' stream drops its
	// oldest records, and that of results refuses new ones.
	embeddedRoomBytes, embeddedResultBytes = 1 << 30, 1 << 30

	// NATS takes messages of 1 MiB unless it is told otherwise.
	partBytes = 256 << 10

	requestTimeout = 3 * time.Second
	repairInterval = time.Second
)

// Journal is a node's use of the streams. Any goroutine may use it.
type Journal struct {
	bus     *bus.Bus
	streams jetstream.JetStream
	log     *slog.Logger

	mu    sync.Mutex
	rooms jetstream.Stream // nil until it has been found

	repairing sync.Mutex
	repaired  time.Time
}

// Open makes the streams if they are missing. If it cannot yet, they are made when they are needed.
func Open(ctx context.Context, b *bus.Bus, log *slog.Logger) (*Journal, error) {
	streams, err := jetstream.New(b.Conn, jetstream.WithDefaultTimeout(requestTimeout))
	if err != nil {
		return nil, err
	}
	j := &Journal{bus: b, streams: streams, log: log}
	if err := j.makeStreams(ctx); err != nil && b.Up() {
		log.Warn("rooms cannot be saved just now: NATS needs JetStream", "error", err)
	}
	return j, nil
}

// makeStreams leaves alone a stream that exists, which its host may have tuned.
func (j *Journal) makeStreams(ctx context.Context) error {
	rooms := jetstream.StreamConfig{
		Name: roomStream, Subjects: []string{roomPrefix + "*"}, MaxAge: Kept, AllowRollup: true,
	}
	results := jetstream.StreamConfig{
		Name: resultStream, Subjects: []string{resultPrefix + ">"}, MaxAge: resultsKept,
		Retention: jetstream.WorkQueuePolicy, Discard: jetstream.DiscardNew,
	}
	if j.bus.Embedded() {
		rooms.MaxBytes, results.MaxBytes = embeddedRoomBytes, embeddedResultBytes
	}
	rooms.Replicas, results.Replicas = j.bus.Replicas(), j.bus.Replicas()
	for _, config := range []jetstream.StreamConfig{rooms, results} {
		stream, err := j.streams.Stream(ctx, config.Name)
		if errors.Is(err, jetstream.ErrStreamNotFound) {
			stream, err = j.streams.CreateStream(ctx, config)
		}
		if err != nil {
			return fmt.Errorf("making the stream %s: %w", config.Name, err)
		}
		if config.Name == roomStream {
			j.mu.Lock()
			j.rooms = stream
			j.mu.Unlock()
		}
	}
	return nil
}

func (j *Journal) roomStream(ctx context.Context) (jetstream.Stream, error) {
	j.mu.Lock()
	rooms := j.rooms
	j.mu.Unlock()
	if rooms == nil {
		return nil, j.repair(ctx, jetstream.ErrStreamNotFound)
	}
	return rooms, nil
}

// repair makes the streams again after a failure, in case that was for want of them, returns the failure.
func (j *Journal) repair(ctx context.Context, failure error) error {
	if failure == nil || ctx.Err() != nil || errors.Is(failure, context.DeadlineExceeded) ||
		errors.Is(failure, nats.ErrTimeout) || !j.bus.Up() || !j.repairing.TryLock() {
		return failure
	}
	defer j.repairing.Unlock()
	if time.Since(j.repaired) >= repairInterval {
		j.repaired = time.Now()
		_ = j.makeStreams(ctx) // the caller tries again, and reports what it then finds
	}
	return failure
}
