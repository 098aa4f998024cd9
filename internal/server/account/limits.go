package account

import (
	"context"
	"time"

	"gamebox/internal/server/call"
	"gamebox/internal/server/store"
)

const (
	// Wrong passwords, or codes, for one name: from one address, and from all together.
	guessBurst, allGuessesBurst, guessInterval = 10, 50, time.Minute

	// Past those, guesses queue instead of failing, so that the owner's turn comes too.
	queueInterval, maxQueueing = time.Second, 5 * time.Second

	// An address regains its whole allowance in these times.
	registeringRefill, guessingRefill = time.Hour, 10 * time.Minute

	// For one player: right passwords and new avatars; recoveries and downloads.
	ownBurst, ownInterval   = 60, 2 * time.Second
	rareBurst, rareInterval = 5, time.Minute
)

// guesser is whoever tries one name's password from one place.
type guesser struct {
	name    string // its key
	from    string // an address, unless trusted
	trusted bool   // they hold a token or a device key, so strangers' guesses do not count against them
}

type limits struct {
	registering, guessesFrom, recoveringFrom *call.Limiter[string] // by address
	guessesAt                                *call.Limiter[string] // by name
	guesses, queue, recovering               *call.Limiter[guesser]
	own, recovered, downloads                *call.Limiter[store.PlayerID]
}

func newLimits(perAddress int, ledger *call.Ledger) limits {
	byAddress := func(name string, refill time.Duration) *call.Limiter[string] {
		return call.NewLimiter[string](perAddress, refill/time.Duration(perAddress)).Share(ledger, name)
	}
	return limits{
		registering:    byAddress("registering", registeringRefill),
		guessesFrom:    byAddress("guesses-from", guessingRefill),
		recoveringFrom: byAddress("recovering-from", guessingRefill),
		guessesAt:      call.NewLimiter[string](allGuessesBurst, guessInterval).Share(ledger, "guesses-at"),
		guesses:        call.NewLimiter[guesser](guessBurst, guessInterval).Share(ledger, "guesses"),
		queue:          call.NewLimiter[guesser](1, queueInterval).Share(ledger, "guess-queue"),
		recovering:     call.NewLimiter[guesser](guessBurst, guessInterval).Share(ledger, "recovering"),
		own:            call.NewLimiter[store.PlayerID](ownBurst, ownInterval).Share(ledger, "own"),
		recovered:      call.NewLimiter[store.PlayerID](rareBurst, rareInterval).Share(ledger, "recovered"),
		downloads:      call.NewLimiter[store.PlayerID](rareBurst, rareInterval).Share(ledger, "downloads"),
	}
}

// guess takes a turn at a password: at once, or else from a slow queue.
func (l *limits) guess(ctx context.Context, g guesser) (allowed, queued bool) {
	switch {
	case !g.trusted && !l.guessesFrom.Allow(g.from):
		g.name = "" // an address that tries many names has one queue for them all, and adds no more to the ledger
	case !l.guesses.Allow(g):
		if !g.trusted {
			l.guessesFrom.Refund(g.from)
		}
	case g.trusted || l.guessesAt.Allow(g.name):
		return true, false
	}
	return l.queue.Wait(ctx, g, maxQueueing), true
}

// guessCode takes a turn at a recovery code.
func (l *limits) guessCode(g guesser) bool {
	if !l.recoveringFrom.Allow(g.from) {
		return false
	}
	allowed := l.recovering.Allow(g)
	if !allowed {
		l.recoveringFrom.Refund(g.from)
	}
	return allowed
}

// forgive gives back the turn of a guess that was right.
func (l *limits) forgive(g guesser) {
	if l.guesses.Refund(g); !g.trusted {
		l.guessesFrom.Refund(g.from)
		l.guessesAt.Refund(g.name)
	}
}
