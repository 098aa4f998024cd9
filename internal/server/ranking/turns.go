package ranking

import (
	"context"
	"sync"

	"gamebox/internal/api"
	"gamebox/internal/server/store"
)

// turns lets a few uploads be verified at once, and a few more wait. A player has at most one among them.
type turns struct {
	working chan struct{}
	most    int

	mu      sync.Mutex
	players map[store.PlayerID]chan struct{} // closed as the player leaves
}

func newTurns(working, waiting int) *turns {
	return &turns{
		working: make(chan struct{}, working), most: working + waiting, players: map[store.PlayerID]chan struct{}{},
	}
}

// take does some work in its turn, or refuses it if that is too long in coming.
func (t *turns) take(ctx context.Context, player store.PlayerID, work func() error) error {
	ctx, cancel := context.WithTimeout(ctx, maxQueueTime)
	defer cancel()
	if !t.join(ctx, player) {
		return api.ErrTooFast
	}
	defer t.leave(player)
	select {
	case <-ctx.Done():
		return api.ErrTooFast
	case t.working <- struct{}{}:
		defer func() { <-t.working }()
		return work()
	}
}

func (t *turns) join(ctx context.Context, player store.PlayerID) bool {
	for {
		t.mu.Lock()
		earlier, room := t.players[player], len(t.players) < t.most
		if earlier == nil && room {
			t.players[player] = make(chan struct{})
		}
		t.mu.Unlock()
		if earlier == nil {
			return room
		}
		select {
		case <-ctx.Done():
			return false
		case <-earlier:
		}
	}
}

func (t *turns) leave(player store.PlayerID) {
	t.mu.Lock()
	defer t.mu.Unlock()
	close(t.players[player])
	delete(t.players, player)
}
