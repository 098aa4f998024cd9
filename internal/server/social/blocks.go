package social

import (
	"context"
	"maps"
	"slices"
	"sync"

	"gamebox/internal/api"
	"gamebox/internal/server/account"
	"gamebox/internal/server/store"
)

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

// blocks is the store's table of blocks, both ways round. Changes to accounts keep it true.
type blocks struct {
	mu    sync.RWMutex
	apart map[store.PlayerID]map[store.PlayerID]bool
}

func (b *blocks) load(ctx context.Context, db *store.DB) error {
	pairs, err := db.Blocks(ctx)
	if err != nil {
		return err
	}
	fresh := blocks{apart: map[store.PlayerID]map[store.PlayerID]bool{}}
	for _, pair := range pairs {
		fresh.set(pair, true)
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.apart = fresh.apart
	return nil
}

func (b *blocks) set(pair store.Pair, apart bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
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
// The lock is held.
func (s *Service) blockChanged(change account.Change) {
	s.blocks.set(store.Pair{change.Player.ID, change.Other.ID}, change.Ties.Blocks || change.Ties.IsBlocked)
	s.send(api.LobbyChanged.Of(api.None{}), change.Player.ID)
	s.lobbyDue.ring()
}
