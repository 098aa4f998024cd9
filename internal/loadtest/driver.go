package loadtest

import (
	"context"
	"runtime"
	"slices"
	"time"

	"gamebox/internal/sim"
)

const (
	frameTime = time.Second / sim.TicksPerSecond

	// A driver that is further behind than this leaves turns out, rather than sending them in a burst.
	maxLateness = 200 * time.Millisecond

	// On one core, a driver that is behind must still let frames be read.
	turnsBetweenYields = 64
)

// driver gives its share of the players evenly spaced turns, one a tick each. The schedule
// is fixed, so a slow server is offered the same load as a fast one.
type driver struct {
	players []*player
	tally
}

func newDriver(t *test, index, drivers int) *driver {
	d := new(driver)
	for room := index; room < t.Rooms; room += drivers {
		host := &player{test: t, tally: &d.tally, meter: new(meter), arrives: time.Duration(room) * roomGap}
		guest := &player{test: t, tally: &d.tally, meter: host.meter, host: host}
		d.players = append(d.players, host, guest)
	}
	return d
}

func (d *driver) run(ctx context.Context) {
	t, frame := d.players[0].test, make([]byte, 0, 64)
	start, gap := t.now(), float64(time.Second)/float64(sim.TicksPerSecond*len(d.players))
	for turn := 0; ctx.Err() == nil; turn++ {
		due := start + time.Duration(float64(turn)*gap)
		switch late := t.now() - due; {
		case late > maxLateness:
			// Whole rounds, so that nobody is left out more than another.
			turn += len(d.players)*int(late/frameTime) - 1
			continue
		case late < 0:
			time.Sleep(-late)
		case turn%turnsBetweenYields == 0:
			runtime.Gosched()
		}
		if d.players[turn%len(d.players)].takeTurn(due, frame); t.measures(due) {
			d.turns++
		}
	}
	staying := slices.Clone(d.players)
	for deadline := t.now() + leaveTimeout; len(staying) > 0 && t.now() < deadline; time.Sleep(frameTime) {
		staying = slices.DeleteFunc(staying, (*player).leave)
	}
	for _, p := range staying {
		p.giveUp()
	}
}
