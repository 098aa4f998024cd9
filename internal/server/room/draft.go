package room

import (
	"slices"

	"github.com/cespare/xxhash/v2"

	"gamebox/internal/server/journal"
)

// draft is a record that is yet to be appended. It shares with the room only what never changes.
type draft struct {
	journal.Record
	record
	closed, doubted, renews bool
	codes                   []string
	owed                    []*owed
}

// draft takes it that the append will succeed: after one that fails, the next is whole.
func (r *room) draft() (d draft) {
	k, now := &r.keeping, r.hub.now()
	d.renews = now >= k.refresh || k.writer.NeedsWhole()
	d.Whole, d.Release, d.Owes = d.renews || k.reshaped || k.released, k.released, len(k.owed) > 0
	d.closed, d.doubted, d.codes, d.owed = r.closed && !k.released, k.doubted, r.codes, slices.Clone(k.owed)
	if d.renews {
		k.refresh = now + refreshInterval
	}
	if d.Whole {
		d.levels, k.changes, k.handovers = asJSON(savedLevels{r.file, r.levels, r.levelBytes}), 0, 0
	}
	if d.Whole || k.touched {
		state := asJSON(r.state())
		if hash := xxhash.Sum64String(state); d.Whole || hash != k.state {
			d.state, k.state = state, hash
		}
	}
	k.touched, k.reshaped, k.doubted = false, false, false
	if r.playing() {
		sofar := r.referee.Replay()
		d.match = &progress{
			ticks: sofar.Log.Ticks, changes: sofar.Log.Changes[k.changes:], handovers: sofar.Handovers[k.handovers:],
		}
		if k.changes, k.handovers = len(sofar.Log.Changes), len(sofar.Handovers); d.Whole {
			d.match.setup = &sofar.Setup
		}
	}
	for _, result := range k.owed {
		if d.Whole || !result.journalled {
			d.results = append(d.results, result.Match)
		}
	}
	return d
}
