package socket

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"github.com/gobwas/ws"
)

// gatherer notes each frame, with a plus if more came along with it.
type gatherer struct{ got []string }

func (g *gatherer) Receive(frame []byte, _ time.Time)      { g.got = append(g.got, string(frame)) }
func (g *gatherer) ReceiveAhead(frame []byte, _ time.Time) { g.got = append(g.got, string(frame)+"+") }
func (g *gatherer) Close()                                 {}

func TestABatcherIsToldOfFramesThatCameTogether(t *testing.T) {
	c, g := newConn(ws.StateServerSide, testLimits), new(gatherer)
	c.handler = g
	frame := func(text string) []byte { return masked(ws.OpBinary, true, text) }
	c.feed(bytes.Join([][]byte{frame("a"), frame("b"), frame("c")}, nil), time.Now())
	c.feed(frame("d"), time.Now())
	if want := []string{"a+", "b+", "c", "d"}; !slices.Equal(g.got, want) {
		t.Errorf("got %v, want %v", g.got, want)
	}
}
