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

func newLimits(perAddress int) limits {
	byAddress := func(refill time.Duration) *call.Limiter[string] {
		return call.NewLimiter[string](perAddress, refill/time.Duration(perAddress))
	}
	return limits{
		registering:    byAddress(registeringRefill),
		guessesFrom:    byAddress(guessingRefill),
		recoveringFrom: byAddress(guessingRefill),
		guessesAt:      call.NewLimiter[string](allGuessesBurst, guessInterval),
		guesses:        call.NewLimiter[guesser](guessBurst, guessInterval),
		queue:          call.NewLimiter[guesser](1, queueInterval),
		recovering:     call.NewLimiter[guesser](guessBurst, guessInterval),
		own:            call.NewLimiter[store.PlayerID](ownBurst, ownInterval),
		recovered:      call.NewLimiter[store.PlayerID](rareBurst, rareInterval),
		downloads:      call.NewLimiter[store.PlayerID](rareBurst, rareInterval),
	}
}

// guess takes a turn at a password: at once, or else from a slow queue.
func (l *limits) guess(ctx context.Context, g guesser) (allowed, queued bool) {
	switch {
	case !l.guesses.Allow(g):
	case g.trusted:
		return true, false
	case !l.guessesFrom.Allow(g.from):
		l.guesses.Refund(g)
		g.name = "" // an address that tries many names has one queue for them all
	case l.guessesAt.Allow(g.name):
		return true, false
	}
	ctx, cancel := context.WithTimeout(ctx, maxQueueing)
	defer cancel()
	return l.queue.Wait(ctx, g), true
}

// forgive gives back the turn of a guess that was right.
func (l *limits) forgive(g guesser) {
	if l.guesses.Refund(g); !g.trusted {
		l.guessesFrom.Refund(g.from)
		l.guessesAt.Refund(g.name)
	}
}
