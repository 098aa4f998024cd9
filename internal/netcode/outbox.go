package netcode

import "gamebox/internal/protocol"

// A buffer that has held a large frame is not kept.
const keptFrameBytes = 4096

// Outbox gathers what a server has to tell one client, so that one write carries it all.
type Outbox struct {
	Send func(frame []byte) // must not block, nor keep the frame

	frame []byte

	// Kept by the referee that the client watches.
	confirmed, flushedAt, trail int
	relayedAt, trailGap         int
	urgent                      bool
}

// Post adds messages to the next frame.
func (o *Outbox) Post(messages ...protocol.Message) { o.frame = protocol.Append(o.frame, messages...) }

// PostEncoded adds messages that protocol.Append has made, as when many clients get the same.
func (o *Outbox) PostEncoded(messages []byte) { o.frame = append(o.frame, messages...) }

// Flush sends the frame, if there is anything in it.
func (o *Outbox) Flush() {
	if len(o.frame) == 0 {
		return
	}
	o.Send(o.frame)
	if o.frame = o.frame[:0]; cap(o.frame) > keptFrameBytes {
		o.frame = nil
	}
}
