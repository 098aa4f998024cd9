package room

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"gamebox/internal/netcode"
	"gamebox/internal/server/journal"
	"gamebox/internal/sim"
)

// This bounds the wait for NATS, which may lose a request. A client then asks again.
const reviveTimeout = 10 * time.Second

var errFull = errors.New("this node has as many rooms as it may")

// revive takes over a room whose node has gone, and rebuilds it from the journal. A room that cannot be rebuilt
// is closed. Whoever asks meanwhile waits for the same try.
func (h *Hub) revive(ctx context.Context, key string, head journal.Head) error {
	c := h.cluster
	tried := c.reviving.DoChan(key, func() (any, error) {
		c.taking <- struct{}{}
		defer func() { <-c.taking }()
		ctx, cancel := context.WithTimeout(h.life, reviveTimeout)
		defer cancel()
		return nil, h.takeOver(ctx, key, head)
	})
	select {
	case outcome := <-tried:
		return outcome.Err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (h *Hub) reviveForResults(ctx context.Context, key string, head journal.Head) {
	_ = h.revive(ctx, key, head) // the reminder comes again
}

func (h *Hub) takeOver(ctx context.Context, key string, head journal.Head) error {
	h.mu.Lock()
	here, full := h.byKey[key] != nil, len(h.byID) >= h.limits.Rooms
	h.mu.Unlock()
	if here {
		return nil
	} else if full || h.leaving.Load() {
		return errFull
	}
	writer, records, err := h.cluster.journal.Take(ctx, key, head)
	if err != nil {
		return err
	}
	taken.Publish(h.cluster.bus, key)
	r, closed, err := h.rebuild(records)
	if err != nil {
		h.log.Warn("a room could not be rebuilt", "error", err)
		return writer.Close(ctx)
	}
	r.keeping.key, r.keeping.writer = key, writer
	playing, unrecorded, match := r.playing(), r.unrecorded, r.record
	if !r.do(func() {
		if !h.adopt(r) {
			r.closed = true
		} else if closed {
			r.close(0)
		}
	}) {
		return nil
	}
	h.log.Info("a room was rebuilt from the journal", "room", r.id, "playing", playing)
	h.loops[r.id%len(h.loops)].add(r)
	if unrecorded {
		h.workers.Go(func() { h.askWhetherRecorded(r.id, match) })
	}
	return nil
}

// rebuild returns a room that is not yet open, and whether it had closed while it still owed results.
func (h *Hub) rebuild(records [][]byte) (r *room, closed bool, err error) {
	h.cluster.rebuilding <- struct{}{}
	defer func() {
		<-h.cluster.rebuilding
		if fault := recover(); fault != nil {
			err = fmt.Errorf("a fault: %v", fault)
		}
	}()
	s, err := readRecords(records)
	if err != nil {
		return nil, false, err
	}
	game := sim.Find(h.games, s.Settings.Game)
	if game == nil {
		return nil, false, fmt.Errorf("this node lacks the game %q", s.Settings.Game)
	} else if _, err := game.Mode(s.Settings.Mode); err != nil {
		return nil, false, err
	}
	r = newRoom(h, &address{name: s.Founder}, game)
	r.restore(s)
	r.preview() // which must not fail later, under a lock
	if !s.Playing {
		return r, s.Closed, nil
	}
	if s.Rules != h.rules {
		err = errors.New("the rules have changed")
	} else {
		r.referee, err = netcode.Rebuild(game, &s.match, s.Matches, s.Epoch, runtime.Gosched)
	}
	if r.paused = err == nil; err != nil {
		h.log.Warn("a room goes on without its match", "room", r.id, "error", err)
	}
	return r, s.Closed, nil
}

// adopt registers a room that has been rebuilt, unless the node is stopping.
func (h *Hub) adopt(r *room) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.leaving.Load() {
		return false
	}
	for h.byID[r.id] != nil {
		r.id++
	}
	r.founder = h.addressLocked(r.founder.name)
	r.founder.rooms++
	h.byID[r.id], h.byKey[r.keeping.key], h.levelBytes = r, r, h.levelBytes+r.levelBytes
	for _, code := range r.codes {
		h.byCode[code] = r
	}
	return true
}
