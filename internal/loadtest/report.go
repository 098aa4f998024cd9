package loadtest

import (
	"math"
	"sync/atomic"
	"time"

	"gamebox/internal/sim"
)

// With less of the load than this, the figures are not the server's.
const enoughLoad = 0.99

// Report is what a test found. Dropped, Desyncs and Matches cover the whole run, and the rest the measured window.
type Report struct {
	Game    string  `json:"game"`
	Rooms   int     `json:"rooms"`
	Seconds float64 `json:"seconds"`
	Matches int     `json:"matches"` // begun
	Inputs  int     `json:"inputs"`  // delivered to the other seat
	Dropped int     `json:"dropped"` // seats lost for good
	Desyncs int     `json:"desyncs"` // light clients have no state to check

	// From one client's send to the other's receipt.
	RelayP50Millis float64 `json:"relay_p50_ms"`
	RelayP99Millis float64 `json:"relay_p99_ms"`

	// The worst seat's.
	InputDelayTicks  int `json:"input_delay_ticks"`
	MaxRollbackTicks int `json:"max_rollback_ticks"`

	// Of the average player, with the WebSocket's headers but not TCP's.
	UpBytesPerSecond   int `json:"player_up_bytes_per_s"`
	DownBytesPerSecond int `json:"player_down_bytes_per_s"`

	// LoadOffered is the share of the players' turns that this machine had time for.
	LoadOffered float64 `json:"load_offered"`
}

// tally is what one driver's players have seen.
type tally struct {
	turns, matches, dropped, desyncs int
	delayTicks, rollbackTicks        int
}

func (r *Report) gather(t *test, drivers []*driver) {
	r.Game, r.Rooms, r.Seconds = t.Game.ID, t.Rooms, t.Window.Seconds()
	turns := 0
	for _, d := range drivers {
		turns += d.turns
		r.Matches += d.matches
		r.Dropped += d.dropped
		r.Desyncs += d.desyncs
		r.InputDelayTicks = max(r.InputDelayTicks, d.delayTicks)
		r.MaxRollbackTicks = max(r.MaxRollbackTicks, d.rollbackTicks)
	}
	relays := &t.relays
	for i := range relays {
		r.Inputs += int(relays[i].Load())
	}
	r.RelayP50Millis, r.RelayP99Millis = relays.millisAt(r.Inputs/2), relays.millisAt(r.Inputs*99/100)
	offered := float64(turns) / (r.Seconds * sim.TicksPerSecond * float64(2*t.Rooms))
	r.LoadOffered = min(math.Round(offered*1000)/1000, 1)
}

// histogram counts times in buckets that are each 0.5% wider than the last, so a long test takes no more memory.
type histogram [4096]atomic.Int64

const bucketsPerE = 200

func (h *histogram) add(d time.Duration) {
	h[min(int(math.Ceil(bucketsPerE*math.Log(float64(max(d.Microseconds(), 1))))), len(h)-1)].Add(1)
}

// millisAt is the time that has rank shorter ones before it, rounded up to its bucket.
func (h *histogram) millisAt(rank int) float64 {
	for i := range h {
		if rank -= int(h[i].Load()); rank < 0 {
			return math.Round(math.Exp(float64(i)/bucketsPerE)/10) / 100
		}
	}
	return 0
}
