package socket

import "time"

const (
	// sweepInterval is the longest that an input waits to be read.
	sweepInterval = 3 * time.Millisecond

	// Within one batch of ready connections, reads follow each other faster than this.
	idleGap = 12 * time.Microsecond
)

// pacer makes an event loop read in sweeps. Waking for each packet costs more than relaying it, so
// a loop that has caught up rests until the next sweep and then finds many waiting. A loop
// that is still behind never rests, and nor does one that has been quiet for a whole sweep.
type pacer struct {
	lastRead, lastRest time.Time
	gaps               int // idle ones in a row: one alone may be the system's doing
}

// begin comes before handling a read, and returns the time. A nil pacer only tells the time.
func (p *pacer) begin() time.Time {
	now := time.Now()
	if p == nil {
		return now
	}
	if p.gaps++; now.Sub(p.lastRead) < idleGap {
		p.gaps = 0
	}
	return now
}

// end comes after it.
func (p *pacer) end() {
	if p == nil {
		return
	}
	if p.lastRead = time.Now(); p.gaps >= 2 {
		time.Sleep(sweepInterval - p.lastRead.Sub(p.lastRest))
		p.lastRest = time.Now()
		p.lastRead, p.gaps = p.lastRest, 0
	}
}
