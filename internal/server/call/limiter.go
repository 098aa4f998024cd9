package call

import (
	"context"
	"fmt"
	"hash/maphash"
	"sync"
	"time"
)

// A limiter remembers the keys used most lately: between this many and twice as many, in about 2 MB.
const keysKept = 1 << 14

// pace is a burst at once, and one more in every interval. All that it needs to know of a
// key is when that will have regained its whole burst, which any node can work on.
type pace struct {
	burst int
	every time.Duration
}

// turn is a request to a pace: to take one, if it comes within some patience, or else to give one back.
type turn struct {
	pace
	patience time.Duration
	back     bool
}

func (t turn) apply(rested time.Time) (later time.Time, wait time.Duration, allowed bool) {
	if t.back {
		return rested.Add(-t.every), 0, true
	}
	now := time.Now()
	owed := max(rested.Sub(now), 0) + t.every
	if wait = max(owed-time.Duration(t.burst)*t.every, 0); wait > t.patience {
		return rested, 0, false
	}
	return now.Add(owed), wait, true
}

// Limiter limits how often each key, such as a player or an address, may do something. Any goroutine may use it.
type Limiter[K comparable] struct {
	pace   pace
	seed   maphash.Seed
	ledger *Ledger // or nil
	name   string  // in the ledger

	mu           sync.Mutex
	newer, older map[uint64]time.Time
}

// NewLimiter allows each key a burst at once, and one more in every interval, on this node.
func NewLimiter[K comparable](burst int, every time.Duration) *Limiter[K] {
	return &Limiter[K]{pace: pace{burst, every}, seed: maphash.MakeSeed(), newer: map[uint64]time.Time{}}
}

// Share makes the limit one for all nodes together, before its first use. It may then wait for NATS, so hold no lock.
func (l *Limiter[K]) Share(ledger *Ledger, name string) *Limiter[K] {
	l.ledger, l.name = ledger, name
	return l
}

// Allow takes one of a key's turns, if it has any.
func (l *Limiter[K]) Allow(key K) bool {
	_, allowed := l.take(key, turn{pace: l.pace})
	return allowed
}

// Refund gives back a turn that Allow took.
func (l *Limiter[K]) Refund(key K) { l.take(key, turn{pace: l.pace, back: true}) }

// Wait queues for a turn, unless it would take longer than some patience.
func (l *Limiter[K]) Wait(ctx context.Context, key K, patience time.Duration) bool {
	wait, allowed := l.take(key, turn{pace: l.pace, patience: patience})
	select {
	case <-time.After(wait):
		return allowed
	case <-ctx.Done():
		return false
	}
}

// take counts on this node first, which is what still holds while the ledger is away.
func (l *Limiter[K]) take(key K, t turn) (wait time.Duration, allowed bool) {
	if wait, allowed = l.takeHere(key, t); !allowed || l.ledger == nil {
		return wait, allowed
	}
	longer, allowed := l.ledger.take(l.name, fmt.Sprintf("%#v", key), t)
	if !allowed {
		l.takeHere(key, turn{pace: l.pace, back: true})
		return 0, false
	}
	return max(wait, longer), true
}

func (l *Limiter[K]) takeHere(key K, t turn) (wait time.Duration, allowed bool) {
	hash := maphash.Comparable(l.seed, key)
	l.mu.Lock()
	defer l.mu.Unlock()
	rested, recent := l.newer[hash]
	if !recent {
		if rested = l.older[hash]; len(l.newer) >= keysKept {
			l.newer, l.older = map[uint64]time.Time{}, l.newer
		}
	}
	l.newer[hash], wait, allowed = t.apply(rested)
	return wait, allowed
}
