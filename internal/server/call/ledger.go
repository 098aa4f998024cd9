package call

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"gamebox/internal/server/bus"
)

const (
	ledgerBucket = "GAMEBOX_LIMITS"
	ledgerKeeps  = time.Hour // no shared limit takes longer to regain its burst
	ledgerBytes  = 256 << 20

	// After a failure each node counts alone for a while, so that only a few calls wait for it.
	ledgerTimeout, ledgerRest = 2 * time.Second, 2 * time.Second

	// Only other nodes can win the race for a key. One that loses this often is flooded, and is refused.
	maxRaces = 100
)

// Ledger counts the turns of shared limiters for all nodes, in a JetStream bucket. A turn is a
// compare-and-set, so two nodes never give the same one. Any goroutine may use it.
type Ledger struct {
	bus *bus.Bus
	log *slog.Logger

	lanes [256]sync.Mutex // by key, so that one node's calls do not race each other

	mu     sync.Mutex
	bucket jetstream.KeyValue // nil until it has been found
	failed time.Time
}

// NewLedger returns nil where there can be no other node, since a limiter's own count is then the whole.
func NewLedger(b *bus.Bus, log *slog.Logger) *Ledger {
	if b.Embedded() {
		return nil
	}
	return &Ledger{bus: b, log: log}
}

// take allows whatever it cannot judge.
func (l *Ledger) take(limiter, key string, t turn) (wait time.Duration, allowed bool) {
	hash := sha256.Sum256([]byte(key)) // it may hold a secret, or what a subject cannot
	lane := &l.lanes[hash[0]]
	lane.Lock()
	defer lane.Unlock()
	ctx, cancel := context.WithTimeout(context.Background(), ledgerTimeout)
	defer cancel()
	bucket := l.open(ctx)
	if bucket == nil {
		return 0, true
	}
	for range maxRaces {
		wait, allowed, err := swap(ctx, bucket, fmt.Sprintf("%s.%x", limiter, hash[:16]), t)
		if err == nil {
			return wait, allowed
		} else if !lostRace(err) {
			l.mu.Lock()
			l.fail(err)
			l.mu.Unlock()
			return 0, true
		}
	}
	return 0, false
}

func swap(ctx context.Context, bucket jetstream.KeyValue, key string, t turn) (time.Duration, bool, error) {
	var (
		rested   time.Time
		revision uint64
	)
	if entry, err := bucket.Get(ctx, key); err == nil {
		revision = entry.Revision()
		_ = rested.UnmarshalText(entry.Value()) // what cannot be read owes nothing
	} else if !errors.Is(err, jetstream.ErrKeyNotFound) {
		return 0, false, err
	}
	rested, wait, allowed := t.apply(rested)
	if !allowed {
		return 0, false, nil
	}
	_, err := bucket.Update(ctx, key, rested.AppendFormat(nil, time.RFC3339Nano), revision)
	return wait, true, err
}

// A replicated bucket has a code of its own for a write that another is ahead of.
func lostRace(err error) bool {
	const inFlight jetstream.ErrorCode = 10164
	refusal, is := errors.AsType[*jetstream.APIError](err)
	return is && (refusal.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequence || refusal.ErrorCode == inFlight)
}

// open finds or makes the bucket, or returns nil while it is away.
func (l *Ledger) open(ctx context.Context) jetstream.KeyValue {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.bus.Up() || time.Since(l.failed) < ledgerRest {
		return nil
	} else if l.bucket != nil {
		return l.bucket
	}
	streams, err := jetstream.New(l.bus.Conn)
	if err == nil {
		l.bucket, err = streams.KeyValue(ctx, ledgerBucket)
	}
	if errors.Is(err, jetstream.ErrBucketNotFound) {
		l.bucket, err = streams.CreateKeyValue(ctx, jetstream.KeyValueConfig{
			Bucket: ledgerBucket, TTL: ledgerKeeps, MaxBytes: ledgerBytes, Replicas: l.bus.Replicas(),
		})
	}
	if err != nil {
		l.fail(err)
	}
	return l.bucket
}

// fail logs once for a spell of failures. The lock is held.
func (l *Ledger) fail(err error) {
	if time.Since(l.failed) > time.Minute {
		l.log.Warn("limits are counted by each node alone just now", "error", err)
	}
	l.bucket, l.failed = nil, time.Now()
}
