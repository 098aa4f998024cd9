// Package loadtest fills two-player rooms on a server through the players' own sessions, and measures what
// they get. It names no game, and knows of the server only what a player can.
package loadtest

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"gamebox/internal/client/online"
	"gamebox/internal/sim"
)

const (
	// Rooms open this far apart, and must all be playing within fillTimeout of the last.
	roomGap     = 2 * time.Millisecond
	fillTimeout = 30 * time.Second

	// An input's sender learns its tick a little after the other seat does.
	answerTime = 300 * time.Millisecond

	// A player who is not back by this long after the end has lost their seat.
	leaveTimeout = 5 * time.Second

	progressInterval = 10 * time.Second
)

// Measuring and Measured begin the lines of progress that open and close the measured window.
const (
	Measuring = "measuring"
	Measured  = "measured"
)

// Config says what load to make.
type Config struct {
	Server string      // as in protocol.Link
	Games  []*sim.Game // all of them, as the server must have them
	Game   *sim.Game
	Rooms  int

	// Changes is how many times a second, up to 60, light clients change their input. With 0, hard bots play.
	Changes int

	WarmUp, Window time.Duration
	Progress       func(line string) // may be nil
}

// test is one run. Its times count from born.
type test struct {
	Config
	mode string
	dial online.Dialer
	born time.Time
	fail context.CancelCauseFunc

	playing            atomic.Int64 // players whose first match has begun
	opens, closes      atomic.Int64 // the measured window; 0 until it is known
	bytesUp, bytesDown atomic.Int64
	relays             histogram
}

func (t *test) now() time.Duration { return time.Since(t.born) }

func (t *test) measures(at time.Duration) bool {
	return int64(at) < t.closes.Load() && int64(at) >= t.opens.Load()
}

func (t *test) sayf(format string, args ...any) {
	if t.Progress != nil {
		t.Progress(fmt.Sprintf(format, args...))
	}
}

// Run makes the load, measures it, and leaves every room, even if it fails or ctx ends.
func Run(ctx context.Context, config Config) (Report, error) {
	mode := slices.IndexFunc(config.Game.Modes, func(m sim.Mode) bool { return m.MinSeats <= 2 && m.MaxSeats >= 2 })
	if mode < 0 {
		return Report{}, fmt.Errorf("%s has no mode for two players", config.Game.ID)
	}
	t := &test{Config: config, mode: config.Game.Modes[mode].ID, dial: online.Dial, born: time.Now()}
	ctx, t.fail = context.WithCancelCause(ctx)
	defer t.fail(nil)
	// The event loops cannot read TLS.
	if t.Changes > 0 && strings.HasPrefix(t.Server, "http:") {
		sockets, err := startLightSockets()
		if err != nil {
			return Report{}, err
		}
		defer sockets.stop()
		t.dial = sockets.dial
	}

	drivers := make([]*driver, min(runtime.GOMAXPROCS(0), t.Rooms))
	var running sync.WaitGroup
	for i := range drivers {
		drivers[i] = newDriver(t, i, len(drivers))
		running.Go(func() { drivers[i].run(ctx) })
	}
	var report Report
	err := t.conduct(ctx, &report)
	t.fail(nil)
	running.Wait()
	if err != nil {
		return Report{}, err
	}
	report.gather(t, drivers)
	if report.LoadOffered < enoughLoad {
		t.sayf("this machine made only %.0f%% of the load, so the figures show its limit and not the server's",
			report.LoadOffered*100)
	}
	return report, nil
}

// conduct waits out the phases of the test, and notes the traffic in the measured one.
func (t *test) conduct(ctx context.Context, report *Report) error {
	for t.playing.Load() < int64(2*t.Rooms) {
		if t.now() > time.Duration(t.Rooms)*roomGap+fillTimeout {
			return fmt.Errorf("only %d of %d rooms began a match in time", t.playing.Load()/2, t.Rooms)
		}
		if err := rest(ctx, 20*time.Millisecond); err != nil {
			return err
		}
	}
	t.sayf("rooms playing %s: %d; warming up", t.Game.ID, t.Rooms)
	if err := rest(ctx, t.WarmUp); err != nil {
		return err
	}
	opens, up, down := t.now(), t.bytesUp.Load(), t.bytesDown.Load()
	closes := opens + t.Window
	t.opens.Store(int64(opens))
	t.closes.Store(int64(closes))
	t.sayf("%s for %.0f s", Measuring, t.Window.Seconds())
	for left := t.Window; left > 0; left = closes - t.now() {
		if left < t.Window {
			t.sayf("%.0f s to go", left.Seconds())
		}
		if err := rest(ctx, min(left, progressInterval)); err != nil {
			return err
		}
	}
	playerSeconds := float64(2*t.Rooms) * (t.now() - opens).Seconds()
	report.UpBytesPerSecond = int(float64(t.bytesUp.Load()-up) / playerSeconds)
	report.DownBytesPerSecond = int(float64(t.bytesDown.Load()-down) / playerSeconds)
	t.sayf("%s; leaving the rooms", Measured)
	return rest(ctx, answerTime)
}

func rest(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		if cause := context.Cause(ctx); errors.As(cause, new(*setupError)) {
			return cause
		}
		return errors.New("stopped before the end")
	}
}
