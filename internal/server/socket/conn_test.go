package socket

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"github.com/gobwas/ws"
)

// transcript is all that a connection sends, with a mark where it closes.
type transcript struct{ bytes.Buffer }

func (t *transcript) Close() error { return t.WriteByte('.') }

// FuzzFrames wants the same answers to some bytes however the network splits them, and bounded memory.
func FuzzFrames(f *testing.F) {
	f.Add(masked(ws.OpBinary, true, string(make([]byte, 200))), uint8(0))
	f.Add(slices.Concat(masked(ws.OpBinary, true, "ab"), masked(ws.OpBinary, true, "cd"), []byte{0x82}), uint8(4))
	f.Add(slices.Concat(
		masked(ws.OpBinary, false, "ab"), masked(ws.OpPing, true, "?"), masked(ws.OpContinuation, true, "cd"),
		masked(ws.OpText, true, "x"), masked(ws.OpBinary, true, "too late"),
	), uint8(2))
	limits := Limits{FrameBytes: 300, BytesPerSecond: 1, ByteBurst: 4000}
	f.Fuzz(func(t *testing.T, data []byte, step uint8) {
		answers := func(readBytes int) string {
			c, out := newConn(ws.StateServerSide, limits), new(transcript)
			c.raw, c.handler = out, &echo{conn: c}
			for read := range slices.Chunk(slices.Clone(data), readBytes) {
				c.feed(read, time.Time{})
				clear(read) // the loop reuses its buffer
				if held := len(c.unread) + len(c.message); !c.failed && held > limits.FrameBytes+125+ws.MaxHeaderSize {
					t.Fatalf("it holds %d bytes", held)
				}
			}
			return out.String()
		}
		if whole, split := answers(len(data)+1), answers(int(step)+1); whole != split {
			t.Errorf("read whole it answers %q, and in parts %q", whole, split)
		}
	})
}
