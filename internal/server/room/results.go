package room

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"gamebox/internal/protocol"
	"gamebox/internal/server/bus"
	"gamebox/internal/server/journal"
	"gamebox/internal/sim"
)

const (
	recordings bus.Topic[recording] = "rooms.recorded"

	// While the journal is away, a room holds this many results.
	maxOwed = 64

	// A room is told that its result has to wait, once it has for this long.
	resultPatience = 3 * time.Second
)

// owed is a result on its way to the queue. It goes there only once the room's journal has taken it, so that of a
// referee who has been replaced never does.
type owed struct {
	Match
	journalled bool // under keeping.turn
}

// recording says that a match is in the database.
type recording struct {
	Room     int
	Match    string
	Accounts [sim.MaxSeats]int64
	Changes  []protocol.RatingChange
}

// report has the club record the match, if it was played to its end with an account in it.
func (r *room) report() {
	h, k, match := r.hub, &r.keeping, r.record
	match.Room, match.Ended, match.Replay = r.id, time.Now(), r.referee.Replay()
	if match.Accounts == [sim.MaxSeats]int64{} || match.Replay.Result.Outcome(0) == sim.Unfinished {
		return
	}
	r.unrecorded = true
	if h.cluster == nil {
		h.workers.Go(func() {
			if done, err := h.record(h.life, match); err != nil {
				h.log.Error("a match could not be recorded", "game", match.Replay.Setup.Game, "error", err)
			} else {
				h.recorded(done)
			}
		})
		return
	}
	if len(k.owed) == maxOwed {
		k.owed = k.owed[1:]
		h.lose(1)
	}
	k.owed, k.notBefore = append(k.owed, &owed{Match: match}), 0
}

func (h *Hub) lose(results int) {
	if results > 0 {
		h.log.Error("the journal has been away for so long that results are lost", "results", results)
	}
}

// unposted counts the results that some rooms have yet to queue.
func unposted(rooms []*room) (results int) {
	for _, r := range rooms {
		r.lock(func() { results += len(r.keeping.owed) }, true)
	}
	return results
}

// backlogIsFull reports whether as many closed rooms wait for the journal as the server may have open.
func (h *Hub) backlogIsFull() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.byKey)-len(h.byID) > h.limits.Rooms
}

func (r *room) postResults(ctx context.Context, results []*owed) error {
	for _, result := range results {
		if err := r.hub.cluster.journal.Post(ctx, result.ID, encode(result.code)); err != nil {
			return err
		}
		r.mu.Lock()
		k := &r.keeping
		k.owed, k.touched = slices.DeleteFunc(k.owed, func(other *owed) bool { return other == result }), true
		r.mu.Unlock()
	}
	return nil
}

// recordResult is for the queue, which gives each result to any one node.
func (h *Hub) recordResult(ctx context.Context, result []byte) (err error) {
	// Otherwise the queue would take the same fault to every node.
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%w: %v", journal.ErrUnreadable, fault)
		}
	}()
	var match Match
	if err := decode(result, match.code); err != nil {
		return errors.Join(journal.ErrUnreadable, err)
	} else if sim.Find(h.games, match.Replay.Setup.Game) == nil {
		return errors.New("this node lacks the game")
	}
	done, err := h.record(ctx, match)
	if err == nil {
		recordings.Publish(h.cluster.bus, done)
	}
	return err
}

func (h *Hub) record(ctx context.Context, match Match) (recording, error) {
	changes, err := h.club.Record(ctx, match)
	return recording{match.Room, match.ID, match.Accounts, changes}, err
}

func (h *Hub) recorded(done recording) {
	h.mu.Lock()
	r := h.byID[done.Room]
	h.mu.Unlock()
	if r != nil {
		r.do(func() {
			if r.record.ID == done.Match {
				r.changes, r.unrecorded, r.resultWaits = done.Changes, false, false
				r.change()
			}
		})
	}
	for _, change := range done.Changes {
		h.Recheck(done.Accounts[change.Seat])
	}
}

// askWhetherRecorded is for a room that was on no node for a while, and so may have missed the news.
func (h *Hub) askWhetherRecorded(room int, match Match) {
	ctx, cancel := context.WithTimeout(h.life, journal.RecordTimeout)
	defer cancel()
	if changes, found := h.club.Recorded(ctx, match.ID); found {
		h.recorded(recording{room, match.ID, match.Accounts, changes})
	}
}

func (r *room) noticeLateResult(now time.Duration) {
	if r.unrecorded && !r.resultWaits && now-r.finishedAt >= resultPatience {
		r.resultWaits = true
		r.change()
	}
}
