package room

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/singleflight"

	"gamebox/internal/server/bus"
	"gamebox/internal/server/carry"
	"gamebox/internal/server/journal"
)

const (
	handoverTimeout = 3 * time.Second
	handoversAtOnce = 32

	// A takeover mostly waits for NATS. Playing its match again takes a processor from the matches that are running.
	takeoversAtOnce, rebuildsAtOnce = 64, 2
)

const (
	// taken has the key of a room that has a new node.
	taken bus.Topic[string] = "rooms.taken"

	whoHas  bus.Question[wanted, string] = "rooms.who-has"
	whereIs bus.Question[int64, Place]   = "rooms.where-is"
)

// cluster is a hub's part in the bus and the journal, which a single node has too. See docs/cluster.md.
type cluster struct {
	bus     *bus.Bus
	journal *journal.Journal
	carrier *carry.Carrier

	reviving           singleflight.Group
	taking, rebuilding chan struct{} // each holds a token for each that is under way
	announce           chan struct{} // the directory has changed
	handover           sync.Once

	// Under the hub's lock.
	directories map[string]directory // of the other nodes
	unsaved     bool                 // the last append failed
}

// Join has the hub journal its rooms and share them with other nodes. It comes before Run.
// Without it, rooms last only as long as the hub, and no result is tried twice.
func (h *Hub) Join(ctx context.Context, b *bus.Bus) (err error) {
	c := &cluster{
		bus: b, rebuilding: make(chan struct{}, rebuildsAtOnce), announce: make(chan struct{}, 1),
		taking: make(chan struct{}, takeoversAtOnce), directories: map[string]directory{},
	}
	if c.journal, err = journal.Open(ctx, b, h.log); err != nil {
		return err
	}
	h.cluster = c
	b.Watch(h.watchNodes)
	c.carrier, err = carry.New(b, func(t *carry.Tunnel) carry.Handler { return &visit{hub: h, tunnel: t} })
	return errors.Join(err,
		taken.Subscribe(b, func(key string) { h.roomWithKey(key).doubt() }),
		directories.Subscribe(b, h.learnDirectory), recordings.Subscribe(b, h.recorded),
		whoHas.Answer(b, func(w wanted) (string, bool) { return b.Node(), h.find(w) != nil }),
		whereIs.Answer(b, func(account int64) (Place, bool) {
			place := h.PlaceOf(account)
			return place, place != Place{}
		}))
}

func (h *Hub) runCluster(ctx context.Context) {
	c := h.cluster
	h.workers.Go(func() { c.carrier.Run(h.life) })
	h.workers.Go(func() { h.shareDirectory(ctx) })
	h.workers.Go(func() {
		c.journal.Work(ctx, journal.Recorder{Record: h.recordResult, Revive: h.reviveForResults})
	})
}

func (h *Hub) watchNodes(event bus.Event) {
	switch event.Kind {
	case bus.Went:
		h.forgetDirectories()
	case bus.Returned:
		// An idle room appends nothing, so it would never learn that it has been taken.
		for _, r := range h.allRooms() {
			r.doubt()
		}
		h.directoryChanged()
	case bus.Came:
		h.directoryChanged()
	case bus.Down:
	}
}

// FindPlace is PlaceOf on whichever node has the account's room. It waits for the others for a second at most.
func (h *Hub) FindPlace(ctx context.Context, account int64) Place {
	place := h.PlaceOf(account)
	if place == (Place{}) && h.cluster != nil {
		place, _, _ = whereIs.Ask(ctx, h.cluster.bus, account) // a room out of reach is as good as none
	}
	return place
}

// HandOver saves every room for whichever node its members come to next, and lets them go. It returns within a few
// seconds, and must come before their connections are closed, or they would be saved as absent.
func (h *Hub) HandOver() {
	defer h.end()
	if h.cluster == nil {
		return
	}
	h.cluster.handover.Do(func() {
		h.leaving.Store(true)
		ctx, cancel := context.WithTimeout(h.life, handoverTimeout)
		defer cancel()
		context.AfterFunc(ctx, h.end) // for appends that are already under way
		rooms := h.allRooms()
		for _, r := range rooms {
			r.do(r.letGo)
		}
		var saves errgroup.Group
		saves.SetLimit(handoversAtOnce)
		for _, r := range rooms {
			saves.Go(func() error { return r.save(ctx) })
		}
		if err := saves.Wait(); err != nil {
			h.log.Warn("some rooms could not be saved before stopping", "error", err, "results", unposted(rooms))
		}
		h.cluster.carrier.Break() // so that matches on other nodes wait for this one's players
	})
}

// allRooms includes those that have closed, and have yet to tell the journal.
func (h *Hub) allRooms() []*room {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Values(h.byKey))
}

func (h *Hub) roomWithKey(key string) *room {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.byKey[key]
}

// digest stands for a secret where that must not be: in a subject, which NATS may log, or in the journal.
func digest(secret string) string {
	sum := sha256.Sum256([]byte("room " + secret))
	return hex.EncodeToString(sum[:12])
}

// rest reports whether the time passed before ctx ended.
func rest(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
