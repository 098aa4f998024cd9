package netcode

import "gamebox/internal/protocol"

// Outbox gathers what a server has to tell one client, so that one write carries it all.
type Outbox struct {
	Send func(frame []byte) // must not block, nor keep the frame

	// Kept by the referee that the client watches.
	confirmed, flushedAt, trail int
	relayedAt, trailGap         int
	urgent                      bool

	frame []byte
	small [48]byte // holds the frames of a match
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
	o.frame = o.small[:0]
}
