package window

import (
	"fmt"
	"os"
	"slices"
	"time"
)

const meterTicks = 600

// meter logs what Update and Draw cost, when asked to.
type meter struct {
	on      bool
	began   time.Time
	spent   []time.Duration // by Updates and Draws, in turn
	updates []time.Duration
	draws   []time.Duration

	mostQuads, mostCalls int
}

func (m *meter) start() {
	if m.on {
		m.began = time.Now()
	}
}

func (m *meter) stop() {
	if m.on {
		m.spent = append(m.spent, time.Since(m.began))
	}
}

// endFrame follows a Draw. A slow display runs several Updates for each, so the two are counted apart.
func (m *meter) endFrame(quads, calls int) {
	if !m.on {
		return
	}
	last := len(m.spent) - 1
	m.updates, m.draws, m.spent = append(m.updates, m.spent[:last]...), append(m.draws, m.spent[last]), m.spent[:0]
	m.mostQuads, m.mostCalls = max(m.mostQuads, quads), max(m.mostCalls, calls)
	if len(m.updates) >= meterTicks {
		fmt.Fprintf(os.Stderr, "frames: update %s; draw %s; at most %d quads in %d calls\n",
			summary(m.updates), summary(m.draws), m.mostQuads, m.mostCalls)
		*m = meter{on: true}
	}
}

func summary(times []time.Duration) string {
	slices.Sort(times)
	var total time.Duration
	for _, t := range times {
		total += t
	}
	const ms = float64(time.Millisecond)
	return fmt.Sprintf("mean %.3f ms, p99 %.3f ms",
		float64(total)/float64(len(times))/ms, float64(times[len(times)*99/100])/ms)
}
