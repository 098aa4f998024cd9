package room

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"gamebox/internal/server/journal"
)

const (
	// A match's inputs are journalled this often, which is the most that a lost node takes back.
	saveInterval = time.Second

	// Rooms that are due within the same slot go together, which takes far fewer wake-ups.
	saveSlot = 100 * time.Millisecond

	saveGap        = 250 * time.Millisecond // after any append
	saveRetryDelay = time.Second
	saveTimeout    = 5 * time.Second

	// Each match's start writes a host's levels again. A room that did so every second would push the others out.
	saveBytesPerSecond, saveBurst = 128 << 10, 2 * time.Minute

	// The whole room is written this often, since old records expire.
	refreshInterval = journal.Kept - RoomKept
)

// keeping is a room's dealings with the journal.
type keeping struct {
	key string

	// Under the room's lock.
	busy                     bool
	touched                  bool // its state may have changed
	reshaped                 bool // the next record must be whole
	doubted                  bool // that it is still this node's
	released                 bool // it has closed here, and lives on in the journal
	notBefore, next, refresh time.Duration
	paidUntil                time.Duration // what it has written, at saveBytesPerSecond
	formerCode               string        // which its members are shown until a new one is saved
	owed                     []*owed

	// Under turn, which is taken before the room's lock.
	turn               sync.Mutex
	writer             *journal.Writer
	state              uint64 // the hash of the last written
	changes, handovers int    // of the match, that have been written
	aliased            string // the last code that has an alias
	done               bool
}

// doubt has a room append something soon, to learn whether it is still this node's. The room may be nil.
func (r *room) doubt() {
	if r != nil {
		r.do(func() {
			r.keeping.doubted, r.keeping.notBefore = true, 0
			r.due.Store(0)
		})
	}
}

// changeCode follows a kick. Members come back by the code that they last saw, so the journal hears of it first.
func (r *room) changeCode() {
	if k := &r.keeping; r.hub.cluster != nil {
		k.formerCode, k.notBefore = cmp.Or(k.formerCode, r.code()), 0
	}
	r.hub.giveCode(r)
}

// keep starts an append if one is due. The match never waits for it.
func (r *room) keep(now time.Duration) {
	k := &r.keeping
	due := k.touched || k.reshaped || k.doubted || now >= k.refresh || len(k.owed) > 0 ||
		r.playing() && !r.paused && now >= k.next
	overdrawn := k.paidUntil > now+saveBurst && !k.doubted
	if !due || k.busy || now < k.notBefore || overdrawn || r.hub.cluster == nil {
		return
	}
	k.busy, k.next = true, (now + saveInterval).Round(saveSlot)
	code := r.code()
	r.hub.workers.Go(func() {
		err := r.save(r.hub.life)
		r.do(func() {
			if k.formerCode != "" && code == r.code() { // saved or not, since the host needs it
				k.formerCode = ""
				r.refresh()
			}
			if k.busy, k.notBefore = false, r.hub.now()+saveGap; err != nil {
				k.doubted, k.notBefore = true, r.hub.now()+saveRetryDelay
			}
		})
	})
}

// retire tells the journal that a room has closed. Until then the hub keeps its key, so that nobody revives it here.
func (r *room) retire() {
	h := r.hub
	if h.cluster == nil {
		return
	}
	h.workers.Go(func() {
		defer h.forget(r)
		for began := time.Now(); r.save(h.life) != nil && rest(h.life, saveRetryDelay); {
			r.mu.Lock()
			results := len(r.keeping.owed)
			r.mu.Unlock()
			if results == 0 && time.Since(began) > journal.Kept || h.backlogIsFull() {
				h.lose(results)
				return
			}
		}
	})
}

// letGo closes a room on this node alone, with its match as it stands. A last save follows.
func (r *room) letGo() {
	r.closed, r.keeping.released = true, true
	r.due.Store(0)
	for _, m := range r.members {
		if m.client != nil {
			m.client.conn.Close()
			r.detach(m)
		}
		r.tellOf(m, Place{})
	}
	r.hub.remove(r)
}

// save brings the journal up to date with a room, open or closed, and passes on its results.
func (r *room) save(ctx context.Context) error {
	h, k := r.hub, &r.keeping
	k.turn.Lock()
	defer k.turn.Unlock()
	if k.done {
		return nil
	} else if !h.cluster.bus.Up() {
		return errNodesAway
	}
	ctx, cancel := context.WithTimeout(ctx, saveTimeout)
	defer cancel()
	err := r.write(ctx)
	if errors.Is(err, journal.ErrFenced) {
		h.log.Warn("another node has taken a room", "room", r.id)
		k.done, err = true, nil
		r.do(r.letGo)
		h.forget(r)
	}
	h.noteSaving(err)
	return err
}

func (r *room) write(ctx context.Context) error {
	j, k := r.hub.cluster.journal, &r.keeping
	var d *draft
	if r.lock(func() { d = new(r.draft()) }, true); d == nil {
		return errors.New("a fault closed the room")
	}
	if d.closed && len(d.owed) == 0 {
		return r.closeJournal(ctx)
	}
	if len(d.results) > 0 {
		_ = j.Remind(ctx, k.key) // a full queue must not stop the journal too
	}
	if d.Whole || d.doubted || d.state != "" || d.match != nil || len(d.results) > 0 {
		d.Data = encode(d.code)
		if err := k.writer.Append(ctx, d.Record); err != nil {
			return err
		}
		r.do(func() {
			k.paidUntil = max(k.paidUntil, r.hub.now()) + time.Duration(len(d.Data))*time.Second/saveBytesPerSecond
		})
	}
	for _, result := range d.owed {
		result.journalled = true
	}
	if err := errors.Join(r.writeAliases(ctx, d), r.postResults(ctx, d.owed)); err != nil {
		return err
	}
	if k.done = d.Release; d.closed {
		return r.closeJournal(ctx)
	}
	return nil
}

func (r *room) closeJournal(ctx context.Context) (err error) {
	k := &r.keeping
	if k.writer.Written() {
		err = k.writer.Close(ctx)
	}
	k.done = err == nil
	return err
}

// writeAliases leads the codes that kicks have given a room to its key, which is that of its first.
func (r *room) writeAliases(ctx context.Context, d *draft) error {
	k := &r.keeping
	if d.renews {
		k.aliased = ""
	}
	for _, code := range d.codes[slices.Index(d.codes, k.aliased)+1:] {
		if key := digest(code); key != k.key {
			if err := r.hub.cluster.journal.Alias(ctx, key, k.key); err != nil {
				return err
			}
		}
		k.aliased = code
	}
	return nil
}

// noteSaving logs when the journal stops taking records and when it starts again, and not each failure.
func (h *Hub) noteSaving(err error) {
	h.mu.Lock()
	was := h.cluster.unsaved
	h.cluster.unsaved = err != nil
	h.mu.Unlock()
	if err != nil && !was && h.life.Err() == nil {
		h.log.Warn("rooms cannot be saved just now, and their matches go on", "error", err)
	} else if err == nil && was {
		h.log.Info("rooms are being saved again")
	}
}
