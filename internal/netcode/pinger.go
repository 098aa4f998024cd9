package netcode

import (
	"time"

	"gamebox/internal/protocol"
)

// A new client gets its first pings one after another, so that it knows the time before it plays.
const openingPings = 5

// Pinger is the server's end of a client's Clock. The zero value pings at once.
type Pinger struct {
	RoundTrip time.Duration // the latest

	first, sent time.Duration
	answered    int
	waiting     bool
}

// Ping posts a ping if one is due, and reports whether it did. The caller flushes at once.
func (p *Pinger) Ping(o *Outbox, now, interval time.Duration) bool {
	if (p.waiting || p.answered >= openingPings) && now-p.sent < interval {
		return false
	}
	o.Post(&protocol.Ping{Now: now, RoundTrip: p.RoundTrip})
	if p.answered == 0 && !p.waiting {
		p.first = now
	}
	p.sent, p.waiting = now, true
	return true
}

// Pong takes an answer, unless that is to a ping of the client's last room, whose node has another clock.
func (p *Pinger) Pong(pong *protocol.Pong, now time.Duration) {
	const longest = time.Minute
	if pong.Sent < p.first.Truncate(time.Microsecond) || pong.Sent > p.sent {
		return
	}
	p.RoundTrip = min(max(now-pong.Sent-pong.Held, time.Microsecond), longest)
	p.answered, p.waiting = p.answered+1, false
}
