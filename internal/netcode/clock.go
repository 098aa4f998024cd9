package netcode

import (
	"slices"
	"time"

	"gamebox/internal/protocol"
)

const (
	clockSamples = 8

	// Input delay takes up the part of a round trip beyond this, to keep rollbacks short.
	freeRoundTrip = 100 * time.Millisecond

	// Delay begins, ends and changes only by this much, so that jitter does not move it.
	delayStepTicks = 2
	maxDelayTicks  = 30
)

// Clock estimates the server's clock from its pings. The zero value has seen none.
type Clock struct {
	offsets    []time.Duration // the server's time at sending, less ours at arrival
	roundTrips []time.Duration

	offset, roundTrip time.Duration
	delay             int
}

// Observe takes a ping that arrived at a time by the client's own clock.
func (c *Clock) Observe(ping *protocol.Ping, arrival time.Duration) {
	c.offsets = keepLatest(c.offsets, ping.Now-arrival)
	// The quickest ping tells the time best: the others were held up on the way.
	c.offset = slices.Max(c.offsets)
	if ping.RoundTrip == 0 {
		return
	}
	c.roundTrips = keepLatest(c.roundTrips, ping.RoundTrip)
	sorted := slices.Sorted(slices.Values(c.roundTrips))
	c.offset += sorted[0] / 2
	c.roundTrip = sorted[(len(sorted)-1)/2]

	// A stall holds up several pings together, so delay goes by the quicker ones.
	wanted := min(max(int((sorted[len(sorted)/4]-freeRoundTrip)/tickTime), 0), maxDelayTicks)
	if len(sorted) > 2 && (wanted == 0 || max(wanted-c.delay, c.delay-wanted) >= delayStepTicks) {
		c.delay = wanted
	}
}

func keepLatest(samples []time.Duration, sample time.Duration) []time.Duration {
	if len(samples) == clockSamples {
		samples = append(samples[:0], samples[1:]...)
	}
	return append(samples, sample)
}

// ServerTime turns the client's time into the server's.
func (c *Clock) ServerTime(local time.Duration) time.Duration { return local + c.offset }

// RoundTrip is the median of the last few.
func (c *Clock) RoundTrip() time.Duration { return c.roundTrip }

// DelayTicks is how long this client holds its own input back.
func (c *Clock) DelayTicks() int { return c.delay }

// pace decides how far a client plays in each frame: one tick, as a rule.
type pace struct {
	lag         float64 // behind the clock, in ticks, smoothed
	sinceChange int     // frames
}

const (
	// One tick more or fewer in this many frames runs the match 4% fast or slow.
	nudgeFrames = 25
	nudgeLag    = 0.75
	smoothing   = 0.1

	// Further than this from the clock, as after a slow frame, nudging would take too long.
	jumpTicks = 3
)

// goal is the tick to play up to, for a client at tick when the clock says that it should reach due.
// It slows down by resting for a frame, but not for one in which the player presses something.
func (p *pace) goal(tick int, due float64, pressing bool) int {
	lag := due - float64(tick+1)
	if lag > jumpTicks || lag < -jumpTicks || due < 1 {
		p.lag = 0
		return max(tick, int(due))
	}
	p.lag += (lag - p.lag) * smoothing
	if p.sinceChange++; p.sinceChange < nudgeFrames || max(p.lag, -p.lag) < nudgeLag || p.lag < 0 && pressing {
		return tick + 1
	}
	p.sinceChange = 0
	if p.lag > 0 {
		p.lag--
		return tick + 2
	}
	p.lag++
	return tick
}
