package socket

import (
	"bytes"
	"errors"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gobwas/ws"
	"golang.org/x/time/rate"
)

const (
	frameCost = 128

	// A buffer that has held a large frame is not kept.
	keptBytes = 4096
)

var epoch = time.Now()

// Shared buffers stay in the processor's cache, as one for each connection would not.
var outBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Conn is one WebSocket. Send and Close are safe for concurrent use.
type Conn struct {
	raw    io.WriteCloser // it never blocks, and keeps each write whole
	cipher *cipher        // or nil
	masks  bool           // as a client must
	heard  atomic.Int64   // since epoch

	reading  sync.Mutex
	handler  Handler
	failed   bool
	limit    int
	budget   rate.Limiter
	unread   []byte // the start of a frame
	message  []byte // the fragments so far
	state    ws.State
	inReader bytes.Reader
}

func newConn(side ws.State, limits Limits) *Conn {
	c := &Conn{limit: limits.FrameBytes, state: side, masks: side.ClientSide()}
	// Set long ago, so the budget begins full.
	c.budget.SetBurstAt(time.Time{}, limits.ByteBurst)
	c.budget.SetLimitAt(time.Time{}, rate.Limit(limits.BytesPerSecond))
	c.heard.Store(int64(time.Since(epoch)))
	return c
}

func (c *Conn) silence() time.Duration { return time.Since(epoch) - time.Duration(c.heard.Load()) }

// Send sends a binary message. What the network cannot take at once waits in memory, up to the limit.
func (c *Conn) Send(frame []byte) { c.write(ws.OpBinary, frame) }

func (c *Conn) write(op ws.OpCode, payload []byte) {
	out := outBuffers.Get().(*bytes.Buffer)
	// Writing to memory cannot fail, and a failed write to the connection closes it.
	header := ws.Header{Fin: true, OpCode: op, Length: int64(len(payload)), Masked: c.masks}
	if c.masks {
		header.Mask = ws.NewMask()
	}
	_ = ws.WriteHeader(out, header)
	if out.Write(payload); c.masks {
		ws.Cipher(out.Bytes()[out.Len()-len(payload):], header.Mask, 0)
	}
	_, _ = c.raw.Write(out.Bytes())
	if out.Reset(); out.Cap() <= keptBytes {
		outBuffers.Put(out)
	}
}

// Close ends the connection. Its handler hears of it later, from another goroutine.
func (c *Conn) Close() {
	c.write(ws.OpClose, ws.NewCloseFrameBody(ws.StatusNormalClosure, ""))
	_ = c.raw.Close()
}

// fault is a breach of the protocol or of a limit, as the close frame reports it.
type fault struct {
	status ws.StatusCode
	reason string
}

func (f *fault) Error() string { return f.reason }

var (
	errTooLarge = &fault{ws.StatusMessageTooBig, "the message is too large"}
	errTooFast  = &fault{ws.StatusPolicyViolation, "too much, too fast"}
	errText     = &fault{ws.StatusUnsupportedData, "messages are binary"}
	errClosed   = &fault{ws.StatusNormalClosure, ""}
)

// feed takes bytes from the network, which it may overwrite.
func (c *Conn) feed(data []byte, now time.Time) {
	c.reading.Lock()
	defer c.reading.Unlock()
	c.feedLocked(data, now)
}

func (c *Conn) feedLocked(data []byte, now time.Time) {
	if c.handler == nil || c.failed {
		return
	}
	c.heard.Store(int64(now.Sub(epoch)))
	var err error
	if c.cipher == nil {
		err = c.readFrames(data, now)
	} else {
		err = c.cipher.decrypt(data, func(plain []byte) error { return c.readFrames(plain, now) })
	}
	if err != nil {
		f, known := errors.AsType[*fault](err)
		if !known {
			f = &fault{ws.StatusProtocolError, err.Error()}
		}
		c.failed = true
		c.write(ws.OpClose, ws.NewCloseFrameBody(f.status, f.reason))
		_ = c.raw.Close()
	}
}

func (c *Conn) readFrames(data []byte, now time.Time) error {
	if len(c.unread) > 0 {
		c.unread = append(c.unread, data...)
		data = c.unread
	}
	rest := data
	for len(rest) > 0 {
		c.inReader.Reset(rest)
		header, err := ws.ReadHeader(&c.inReader)
		if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
			break
		}
		if err == nil {
			err = c.admit(header)
		}
		if err != nil {
			return err
		}
		body := rest[len(rest)-c.inReader.Len():]
		if int64(len(body)) < header.Length {
			break
		}
		rest = body[header.Length:]
		if err := c.readFrame(header, body[:header.Length], now, len(rest) > 0); err != nil {
			return err
		}
	}
	// A long frame that is still arriving stays where it is, or reading it would take quadratic time.
	if len(rest) != len(data) || len(c.unread) == 0 {
		c.unread = append([]byte(nil), rest...)
	}
	return nil
}

func (c *Conn) admit(header ws.Header) error {
	switch {
	case header.OpCode.IsData() && header.Length > int64(c.limit-len(c.message)):
		return errTooLarge
	case header.OpCode == ws.OpText:
		return errText
	}
	return ws.CheckHeader(header, c.state)
}

func (c *Conn) readFrame(header ws.Header, payload []byte, now time.Time, ahead bool) error {
	if !c.budget.AllowN(now, len(payload)+frameCost) {
		return errTooFast
	}
	if header.Masked {
		ws.Cipher(payload, header.Mask, 0)
	}
	switch {
	case header.OpCode == ws.OpClose:
		return errClosed
	case header.OpCode == ws.OpPing:
		c.write(ws.OpPong, payload)
	case header.OpCode == ws.OpPong:
	case !header.Fin:
		c.message, c.state = append(c.message, payload...), c.state.Set(ws.StateFragmented)
	case c.state.Fragmented():
		c.handler.Receive(append(c.message, payload...), now)
		c.message, c.state = nil, c.state.Clear(ws.StateFragmented)
	default:
		if ahead {
			if batcher, batches := c.handler.(Batcher); batches {
				batcher.ReceiveAhead(payload, now)
				break
			}
		}
		c.handler.Receive(payload, now)
	}
	return nil
}
