package account

import (
	"context"
	"time"

	"gamebox/internal/server/call"
	"gamebox/internal/server/store"
)

const (
	// Wrong passwords for one player: from one address, and from all together.
	guessBurst, guessInterval         = 10, time.Minute
	allGuessesBurst, allGuessInterval = 50, time.Minute

	// Past those, guesses queue instead of failing, so that the owner's turn comes too.
	queueInterval, maxQueueing = time.Second, 5 * time.Second

	// An address regains its whole allowance in these times.
	registeringRefill, guessingRefill = time.Hour, 10 * time.Minute

	// Right passwords, changes and downloads, for one player.
	ownBurst, ownInterval = 60, 2 * time.Second
)

// guesser is whoever tries one player's password from one address.
type guesser struct {
	player  store.PlayerID
	address string
}

type limits struct {
	registering, guessesFrom, recovering *call.Limiter[string] // by address
	guessesAt, own                       *call.Limiter[store.PlayerID]
	guesses, queue                       *call.Limiter[guesser]
}

func newLimits(perAddress int) limits {
	byAddress := func(refill time.Duration) *call.Limiter[string] {
		return call.NewLimiter[string](perAddress, refill/time.Duration(perAddress))
	}
	return limits{
		registering: byAddress(registeringRefill),
		guessesFrom: byAddress(guessingRefill),
		recovering:  call.NewLimiter[string](guessBurst, guessInterval),
		guessesAt:   call.NewLimiter[store.PlayerID](allGuessesBurst, allGuessInterval),
		own:         call.NewLimiter[store.PlayerID](ownBurst, ownInterval),
		guesses:     call.NewLimiter[guesser](guessBurst, guessInterval),
		queue:       call.NewLimiter[guesser](1, queueInterval),
	}
}

// guess takes a turn at a password: at once, or else from a slow queue.
func (l *limits) guess(ctx context.Context, g guesser) (allowed, queued bool) {
	if l.guesses.Allow(g) {
		if !l.guessesFrom.Allow(g.address) {
			g.player = 0 // an address that tries many names has one queue for them all
		} else if l.guessesAt.Allow(g.player) {
			return true, false
		}
	}
	ctx, cancel := context.WithTimeout(ctx, maxQueueing)
	defer cancel()
	return l.queue.Wait(ctx, g), true
}

// forgive gives back the turn of a guess that was right.
func (l *limits) forgive(g guesser) {
	l.guesses.Refund(g)
	l.guessesFrom.Refund(g.address)
	l.guessesAt.Refund(g.player)
}
