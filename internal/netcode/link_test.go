package netcode

import (
	"bytes"
	"time"

	"gamebox/internal/sim"
)

const ms = time.Millisecond

// conditions are what one client has to put up with.
type conditions struct {
	roundTrip, jitter time.Duration // jitter is added each way
	stalls            bool          // of 200 ms, about every three seconds each way
	driftPerMillion   int
	halfRate          bool // 30 frames a second, each running two ticks
	hitches           bool // a frame now and then takes up to 150 ms
}

func randomConditions(random *sim.Random) conditions {
	return conditions{
		roundTrip: time.Duration(random.Below(301)) * ms, jitter: time.Duration(random.Below(30)) * ms,
		stalls: random.OneIn(2), driftPerMillion: random.Below(4001) - 2000,
		halfRate: random.OneIn(4), hitches: random.OneIn(3),
	}
}

type packet struct {
	frame []byte
	at    time.Duration
}

// pipe is one direction of a link. Like TCP it loses nothing and keeps order.
type pipe struct {
	conditions
	random         sim.Random
	queue          []packet
	last, stallAt  time.Duration
	bytes, packets int
}

func (p *pipe) send(frame []byte, now time.Duration) {
	const stall = 200 * ms
	at := now + p.roundTrip/2 + time.Duration(p.random.Below(int(p.jitter)+1))
	if p.stalls && now >= p.stallAt {
		at, p.stallAt = at+stall, now+time.Duration(500+p.random.Below(5000))*ms
	}
	p.last = max(p.last, at)
	p.queue = append(p.queue, packet{bytes.Clone(frame), p.last})
	p.bytes, p.packets = p.bytes+len(frame), p.packets+1
}

func (p *pipe) deliver(now time.Duration, take func(packet)) {
	for len(p.queue) > 0 && p.queue[0].at <= now {
		next := p.queue[0]
		p.queue = p.queue[1:]
		take(next)
	}
}
