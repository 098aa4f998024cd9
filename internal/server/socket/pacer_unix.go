//go:build unix

package socket

import (
	"net"
	"os"
	"runtime"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/lesismal/nbio"
	"golang.org/x/sys/unix"
)

// pacer makes a busy event loop read in sweeps. Waking for each packet costs more than relaying it, so a
// loop that has caught up rests until the next sweep and then finds many waiting. One that is behind never rests,
// and one that has been quiet for a whole sweep waits for packets as usual.
//
// The library does not say when it asks the system for what is ready. A socket of our own, the
// bell, does: each time that it is rung, it is among the next answer.
type pacer struct {
	interval time.Duration
	bell     atomic.Pointer[os.File]
	running  chan struct{}

	// Only the loop uses these.
	swept, yielded                  time.Time
	begun, ringing, rested, wasRead bool
}

func newPacer(interval time.Duration) *pacer {
	return &pacer{interval: interval, running: make(chan struct{})}
}

// start returns once the loop is running, since the library misses a stop that comes sooner.
func (p *pacer) start(engine *nbio.Engine) error {
	syscall.ForkLock.RLock()
	ends, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	if err == nil {
		syscall.CloseOnExec(ends[0])
		syscall.CloseOnExec(ends[1])
	}
	syscall.ForkLock.RUnlock()
	if err != nil {
		return err
	}
	p.bell.Store(os.NewFile(uintptr(ends[0]), "bell"))
	ear := os.NewFile(uintptr(ends[1]), "ear")
	defer func() { _ = ear.Close() }()
	conn, err := net.FileConn(ear)
	if err != nil {
		return err
	}
	raw, err := adopt(conn, Limits{})
	if err == nil {
		_, err = engine.AddConn(raw)
	}
	if err == nil {
		p.ring()
		<-p.running
	}
	return err
}

func (p *pacer) stop() { _ = p.bell.Load().Close() }

var chime = []byte{0}

// ring fails only as the loop stops.
func (p *pacer) ring() { _, _ = p.bell.Load().Write(chime) }

// read is called after each read of a connection.
func (p *pacer) read(now time.Time) {
	if p.wasRead = true; !p.ringing && p.interval > 0 {
		p.ringing, p.swept = true, now
		p.ring()
	}
	p.yieldBy(now)
}

// The runtime's monitor takes the processor from a goroutine that has held it for 10 ms, and then wakes every 20 µs
// for a while. It does the same whenever all processors have been idle. Either costs a tenth of a busy core.
const longestHold = 9 * time.Millisecond

// yieldBy yields, if the loop would otherwise have held its processor too long by some time.
func (p *pacer) yieldBy(then time.Time) {
	if then.Sub(p.yielded) > longestHold {
		runtime.Gosched()
		p.yielded = time.Now()
	}
}

// rung is called when the bell is heard. Every second answer brings what came during a rest, and is not held up.
func (p *pacer) rung() {
	switch {
	case !p.begun:
		p.begun = true
		close(p.running)
		return
	case p.rested:
		p.rested = false
	case !p.wasRead:
		p.ringing = false
		return
	default:
		p.rest(p.swept.Add(p.interval))
		p.swept, p.rested, p.wasRead = time.Now(), true, false
	}
	p.ring()
}

// rest sleeps in the system, and so keeps its processor from being idle, if another can run the other goroutines.
func (p *pacer) rest(until time.Time) {
	if runtime.GOMAXPROCS(0) == 1 {
		time.Sleep(time.Until(until))
		return
	}
	p.yieldBy(until)
	if left := time.Until(until); left > 0 {
		limit := unix.NsecToTimeval(left.Nanoseconds())
		_, _ = unix.Select(0, nil, nil, nil, &limit) // a signal only ends it early
	}
}
