package carry

import (
	"bytes"
	"context"
	"log/slog"
	"slices"
	"sync"
	"testing"
	"time"

	"gamebox/internal/server/bus"
	"gamebox/internal/server/bus/bustest"
)

// end notes all that comes out of a tunnel. One that was accepted sends each frame back.
type end struct {
	echo *Tunnel

	mu    sync.Mutex
	heard []string
}

func (e *end) add(text string) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.heard = append(e.heard, text)
}

func (e *end) Receive(frame []byte, _ time.Time) {
	if e.add(string(frame)); e.echo != nil {
		e.echo.Send(frame)
	}
}

func (e *end) Note(note []byte)  { e.add("note " + string(note)) }
func (e *end) Closed(broke bool) { e.add(map[bool]string{false: "closed", true: "broke"}[broke]) }

func (e *end) expect(t *testing.T, want ...string) {
	t.Helper()
	bustest.Until(t, "a tunnel to say "+want[len(want)-1][:4], func() bool {
		e.mu.Lock()
		defer e.mu.Unlock()
		return slices.Equal(e.heard, want)
	})
}

func TestATunnelKeepsOrderAndNoticesLoss(t *testing.T) {
	url, accepted := bustest.Start(t).URL, make(chan *end, 1)
	var carriers [2]*Carrier
	for i := range carriers {
		b, err := bus.Start(bus.Config{URL: url, Lease: time.Minute, Log: slog.New(slog.DiscardHandler)})
		if err != nil {
			t.Fatal(err)
		}
		defer b.Stop()
		carriers[i], err = New(b, func(tunnel *Tunnel) Handler {
			e := &end{echo: tunnel}
			accepted <- e
			return e
		})
		if err != nil || b.Conn.Flush() != nil {
			t.Fatal(err)
		}
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		go carriers[i].Run(ctx)
	}
	from, to := carriers[0], carriers[1].bus.Node()
	bustest.Until(t, "a meeting", func() bool { return len(from.bus.Others()) == 1 })
	open := func() (tunnel *Tunnel, near, far *end) {
		near = new(end)
		tunnel = from.Open(to, near)
		return tunnel, near, <-accepted
	}
	losing := func(act func()) {
		from.mu.Lock()
		defer from.mu.Unlock()
		act()
		clear(from.unsent)
	}

	tunnel, near, far := open()
	long := string(bytes.Repeat([]byte("0123456789"), 300_000))
	tunnel.Send([]byte(long))
	tunnel.Note([]byte("one"))
	tunnel.Send([]byte("after"))
	near.expect(t, long, "after")
	tunnel.Close()
	far.expect(t, long, "note one", "after", "closed")

	tunnel, near, far = open()
	losing(func() { tunnel.post(frame, []byte("lost")) })
	tunnel.Send([]byte("later"))
	far.expect(t, "broke")
	near.expect(t, "broke")

	tunnel, _, far = open()
	losing(func() { tunnel.end(closed, true) })
	far.expect(t, "broke")

	near = new(end)
	from.Open("nobody", near)
	near.expect(t, "broke")
}

func FuzzReadBatch(f *testing.F) {
	f.Add([]byte("\x01n\x03\x01\x01\x02hi"))
	f.Fuzz(func(t *testing.T, batch []byte) {
		read := 0
		readBatch(batch, func(_ name, p packet) { read += 4 + len(p.data) })
		if read > len(batch) {
			t.Errorf("read %d bytes from %d", read, len(batch))
		}
	})
}
