package social

import (
	"context"
	"maps"
	"slices"
	"sync"

	"gamebox/internal/api"
	"gamebox/internal/server/bus"
	"gamebox/internal/server/store"
)

// BlockChanges tells that one player has blocked or unblocked another. Blocked already gives the new answer.
const BlockChanges bus.Topic[store.Pair] = "social.blocks"

// Blocked reports whether either of two players blocks the other. It reads only memory.
func (s *Service) Blocked(a, b store.PlayerID) bool {
	s.blocks.mu.RLock()
	defer s.blocks.mu.RUnlock()
	return s.blocks.apart[a][b]
}

// BlocksOf lists those whom a player blocks or is blocked by. It reads only memory.
func (s *Service) BlocksOf(player store.PlayerID) []store.PlayerID {
	s.blocks.mu.RLock()
	defer s.blocks.mu.RUnlock()
	return slices.Collect(maps.Keys(s.blocks.apart[player]))
}

// blocks is the store's table of blocks, both ways round.
type blocks struct {
	reading sync.Mutex // keeps an older reading of the store from replacing a newer one

	mu    sync.RWMutex
	apart map[store.PlayerID]map[store.PlayerID]bool
}

func (b *blocks) load(ctx context.Context, db *store.DB) error {
	b.reading.Lock()
	defer b.reading.Unlock()
	pairs, err := db.Blocks(ctx)
	for _, pair := range pairs {
		b.set(pair, true)
	}
	return err
}

func (b *blocks) reread(ctx context.Context, db *store.DB, pair store.Pair) error {
	b.reading.Lock()
	defer b.reading.Unlock()
	ties, err := db.Ties(ctx, pair)
	if err == nil {
		b.set(pair, ties.Blocks || ties.IsBlocked)
	}
	return err
}

func (b *blocks) set(pair store.Pair, apart bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.apart == nil {
		b.apart = map[store.PlayerID]map[store.PlayerID]bool{}
	}
	for _, p := range [...]store.Pair{pair, pair.Reversed()} {
		switch others := b.apart[p[0]]; {
		case apart && others == nil:
			b.apart[p[0]] = map[store.PlayerID]bool{p[1]: true}
		case apart:
			others[p[1]] = true
		default:
			if delete(others, p[1]); len(others) == 0 {
				delete(b.apart, p[0])
			}
		}
	}
}

func (b *blocks) forget(player store.PlayerID) {
	b.mu.RLock()
	others := maps.Clone(b.apart[player])
	b.mu.RUnlock()
	for other := range others {
		b.set(store.Pair{player, other}, false)
	}
}

// blockChanged has the blocker read the lobby afresh. The other gets no notice, which would give it away.
func (s *Service) blockChanged(ctx context.Context, pair store.Pair) {
	s.report(ctx, "read a block", s.blocks.reread(ctx, s.DB, pair))
	s.deliver(push{pair[:1], []byte(api.LobbyChanged.Of(api.None{}))})
	s.lobbyDue.ring()
}
