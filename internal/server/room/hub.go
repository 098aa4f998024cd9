// Package room holds the server's rooms: who is in each, its chat and its match.
//
// It names no game and knows no socket: a transport hands it frames. Each room has its own lock.
// Inputs are relayed on the goroutine that read them, and a few shared loops step all the rooms.
// Locks are taken in the order client, room, hub.
package room

import (
	"context"
	"crypto/rand"
	"log/slog"
	"math/big"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

// Config is what a hub is made from.
type Config struct {
	Games  []*sim.Game
	Limits Limits
	Log    *slog.Logger
	Club   Club // or nil, where everyone is a guest
}

// Hub is all of a server's rooms and clients.
type Hub struct {
	games  []*sim.Game
	rules  string
	limits Limits
	log    *slog.Logger
	club   Club
	born   time.Time

	cluster *cluster // or nil
	leaving atomic.Bool
	life    context.Context // ends once the rooms have been handed over
	end     func()

	loops   []*loop
	workers sync.WaitGroup

	mu         sync.Mutex
	byCode     map[string]*room // every room, under each code that it has had
	byID       map[int]*room
	byKey      map[string]*room // in the journal
	listed     map[int]protocol.Listing
	addresses  map[string]*address
	signedIn   map[int64][]*Client // by account
	seekers    map[*room]seeker
	rechecks   int
	lastID     int
	clients    int
	levelBytes int
	pastInputs int // of rooms that have closed
}

// NewHub returns a hub whose rooms stand still until Run.
func NewHub(config Config) *Hub {
	h := &Hub{
		games: config.Games, rules: protocol.RulesOf(config.Games), limits: config.Limits.orDefaults(),
		log: config.Log, club: config.Club, born: time.Now(),
		byCode: map[string]*room{}, byID: map[int]*room{}, listed: map[int]protocol.Listing{},
		addresses: map[string]*address{}, signedIn: map[int64][]*Client{}, seekers: map[*room]seeker{},
	}
	h.byKey = map[string]*room{}
	h.life, h.end = context.WithCancel(context.Background())
	for range max(runtime.GOMAXPROCS(0)/2, 1) {
		h.loops = append(h.loops, &loop{wake: make(chan struct{}, 1)})
	}
	return h
}

// Run steps the rooms until ctx ends, and then hands them over.
func (h *Hub) Run(ctx context.Context) {
	for _, l := range h.loops {
		h.workers.Go(func() { l.run(ctx, h) })
	}
	if h.cluster != nil {
		h.runCluster(ctx)
	}
	defer h.workers.Wait()
	defer h.HandOver()
	for sweep := time.Tick(time.Minute); ; {
		select {
		case <-sweep:
			h.forgetAddresses()
		case <-ctx.Done():
			return
		}
	}
}

// now is the server's clock, as clients learn it.
func (h *Hub) now() time.Duration { return time.Since(h.born) }

// open registers a new room, or says why not.
func (h *Hub) open(r *room) protocol.Reason {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case len(h.byID) >= h.limits.Rooms || h.leaving.Load():
		return protocol.ServerFull
	case r.founder.rooms >= h.limits.RoomsPerAddress:
		return protocol.TooManyRooms
	}
	r.founder.rooms++
	// Ids follow the clock, so that those of all the nodes say which room is older.
	h.lastID = max(h.lastID+1, int(time.Now().UnixMicro()))
	r.id, h.byID[h.lastID] = h.lastID, r
	if h.giveCodeLocked(r); h.cluster != nil {
		key := digest(r.code())
		r.keeping.key, r.keeping.writer, h.byKey[key] = key, h.cluster.journal.Begin(key), r
	}
	return 0
}

// giveCodeLocked draws a new code. Old ones still find the room, for members who come back.
func (h *Hub) giveCodeLocked(r *room) {
	code := make([]byte, protocol.CodeLength)
	for taken := true; taken; taken = h.byCode[string(code)] != nil {
		for i := range code {
			n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(protocol.CodeLetters)))) // it never fails
			code[i] = protocol.CodeLetters[n.Int64()]
		}
	}
	if len(r.codes) == maxBans {
		delete(h.byCode, r.codes[0])
		r.codes = r.codes[1:]
	}
	r.codes, h.byCode[string(code)] = append(r.codes, string(code)), r
}

func (h *Hub) giveCode(r *room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.giveCodeLocked(r)
}

func (h *Hub) remove(r *room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, code := range r.codes {
		delete(h.byCode, code)
	}
	delete(h.byID, r.id)
	delete(h.listed, r.id)
	delete(h.seekers, r)
	r.founder.rooms--
	h.levelBytes -= r.levelBytes
	h.pastInputs += r.inputs
	h.directoryChanged()
}

// forget follows remove, once the journal needs no more of a room.
func (h *Hub) forget(r *room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.byKey[r.keeping.key] == r {
		delete(h.byKey, r.keeping.key)
	}
}

func (h *Hub) find(enter wanted) *room {
	h.mu.Lock()
	defer h.mu.Unlock()
	if enter.Code != "" {
		return h.byCode[enter.Code]
	}
	if _, listed := h.listed[enter.Listing]; listed {
		return h.byID[enter.Listing]
	}
	return nil
}

func (h *Hub) list(listing protocol.Listing, public bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if was, listed := h.listed[listing.ID]; listed != public || public && was != listing {
		h.directoryChanged()
	}
	if public {
		h.listed[listing.ID] = listing
	} else {
		delete(h.listed, listing.ID)
	}
}

// holdLevels changes how much of hosts' level files the server holds, if there is room.
func (h *Hub) holdLevels(bytes int) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if bytes > 0 && h.levelBytes+bytes > maxLevelBytesInAll {
		return false
	}
	h.levelBytes += bytes
	return true
}
