package account

import (
	"runtime"
	"sync"
)

const (
	// With this many processors, the matches have enough left while passwords are hashed.
	ampleProcessors = 4

	// Each hash leaves as much garbage as a small server's whole heap, and so would start a collection, which
	// pauses the matches. Once this many are waiting, an unused block makes the collector wait for several.
	// It costs twice its size, on a host that may have 300 MiB.
	burstLength, ballastBytes = 4, 24 << 20
)

// spare is one more processor for the Go scheduler, lent for as long as passwords wait to be hashed.
//
// A hash cannot yield, and the scheduler lets it run for 10 ms or more while an input waits to be relayed. The
// operating system runs a thread that wakes at once, even on one core, if only the scheduler has a processor for it.
var spare loan

type loan struct {
	mu        sync.Mutex
	borrowers int
	usual     int // GOMAXPROCS before the loan
	ballast   []byte
}

func (l *loan) take() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.borrowers++; l.borrowers == burstLength && l.ballast == nil {
		l.ballast = make([]byte, ballastBytes)
	}
	if l.borrowers > 1 {
		return
	}
	if l.usual = runtime.GOMAXPROCS(0); l.usual < ampleProcessors {
		runtime.GOMAXPROCS(l.usual + 1)
	}
}

func (l *loan) giveBack() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.borrowers--; l.borrowers > 0 {
		return
	}
	if l.ballast = nil; l.usual < ampleProcessors {
		runtime.GOMAXPROCS(l.usual)
	}
}
