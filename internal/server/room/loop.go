package room

import (
	"context"
	"slices"
	"sync"
	"time"

	"gamebox/internal/sim"
)

// loop steps its share of the rooms. With none it sleeps.
type loop struct {
	wake chan struct{}

	mu    sync.Mutex
	added []*room
}

func (l *loop) add(r *room) {
	l.mu.Lock()
	l.added = append(l.added, r)
	l.mu.Unlock()
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

func (l *loop) run(ctx context.Context, h *Hub) {
	var rooms []*room
	for ticks := time.Tick(time.Second / sim.TicksPerSecond); ; {
		next := ticks
		if len(rooms) == 0 {
			next = nil
		}
		select {
		case <-ctx.Done():
			return
		case <-l.wake:
			l.mu.Lock()
			rooms, l.added = append(rooms, l.added...), nil
			l.mu.Unlock()
		case <-next:
			now := h.now()
			rooms = slices.DeleteFunc(rooms, func(r *room) bool {
				return now >= time.Duration(r.due.Load()) && !r.do(r.step)
			})
		}
	}
}
