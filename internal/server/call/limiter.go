package call

import (
	"context"
	"hash/maphash"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// A limiter remembers the keys used most lately: between this many and twice as many, in about 3 MB.
const keysKept = 1 << 14

// Limiter limits how often each key, such as a player or an address, may do something. Any goroutine may use it.
type Limiter[K comparable] struct {
	every time.Duration
	burst int
	seed  maphash.Seed

	mu           sync.Mutex
	newer, older map[uint64]*rate.Limiter
}

// NewLimiter allows each key a burst at once, and one more in every interval.
func NewLimiter[K comparable](burst int, every time.Duration) *Limiter[K] {
	return &Limiter[K]{every: every, burst: burst, seed: maphash.MakeSeed(), newer: map[uint64]*rate.Limiter{}}
}

// Allow takes one of a key's turns, if it has any.
func (l *Limiter[K]) Allow(key K) bool { return l.of(key).Allow() }

// Refund gives back a turn that Allow took.
func (l *Limiter[K]) Refund(key K) { l.of(key).AllowN(time.Now(), -1) }

// Wait queues for a turn, unless it would come after the context's deadline.
func (l *Limiter[K]) Wait(ctx context.Context, key K) bool { return l.of(key).Wait(ctx) == nil }

func (l *Limiter[K]) of(key K) *rate.Limiter {
	hash := maphash.Comparable(l.seed, key)
	l.mu.Lock()
	defer l.mu.Unlock()
	if turns := l.newer[hash]; turns != nil {
		return turns
	}
	turns := l.older[hash]
	if turns == nil {
		turns = rate.NewLimiter(rate.Every(l.every), l.burst)
	}
	if len(l.newer) >= keysKept {
		l.newer, l.older = map[uint64]*rate.Limiter{}, l.newer
	}
	l.newer[hash] = turns
	return turns
}
