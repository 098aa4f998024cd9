package socket

import (
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/lesismal/nbio"
	"github.com/lesismal/nbio/logging"
)

// Each loop has a table this long, which the collector scans.
const maxDescriptors = 1 << 17

var prepareLibrary = sync.OnceFunc(func() {
	logging.SetLevel(logging.LevelError) // it would print as it starts and stops
	nbio.MaxOpenFiles = min(nbio.MaxOpenFiles, maxDescriptors)
})

// loop is an event loop, which reads its share of the connections.
type loop struct {
	engine *nbio.Engine
	pacer  *pacer

	// The library passes a new connection to the loop through epoll alone, which
	// orders nothing in Go's memory model. Storing and loading this does.
	handed atomic.Int64
}

func startLoop(limits Limits, closed func(*Conn)) (*loop, error) {
	prepareLibrary()
	l := &loop{
		engine: nbio.NewEngine(nbio.Config{NPoller: 1, EpollMod: nbio.EPOLLET, MaxWriteBufferSize: limits.UnsentBytes}),
		pacer:  newPacer(limits.ReadDelay),
	}
	l.engine.OnData(func(raw *nbio.Conn, data []byte) {
		l.handed.Load()
		if c, isConn := raw.Session().(*Conn); isConn {
			now := time.Now()
			c.feed(data, now)
			l.pacer.read(now)
		} else {
			l.pacer.rung()
		}
	})
	l.engine.OnClose(func(raw *nbio.Conn, _ error) {
		l.handed.Load()
		if c, isConn := raw.Session().(*Conn); isConn {
			closed(c)
		}
	})
	err := l.engine.Start()
	if err == nil {
		if err = l.pacer.start(l.engine); err != nil {
			l.stop()
		}
	}
	if err != nil {
		return nil, fmt.Errorf("starting a socket loop: %w", err)
	}
	return l, nil
}

func (l *loop) stop() {
	l.engine.Stop()
	l.pacer.stop()
}
