package bulletml

import (
	"math"

	"gamebox/internal/sim"
)

// never is a tick that no field reaches.
const never = math.MaxInt32

// ramp is a quantity that changes evenly up to a tick, and then stays.
// It is worked out back from its end, so it lands exactly.
type ramp struct {
	end, slope Fixed
	until      int64
}

func (r *ramp) at(tick int32) Fixed { return r.end - r.slope*Fixed(max(0, r.until-int64(tick))) }

// thread is one running script. It has no padding and no pointers, so it is copied and hashed as memory.
type thread struct {
	clock      int32    // the tick of its next command
	rampsUntil int32    // the last tick on which any ramp acts
	heading    rotation // of a bullet's direction

	// A bullet's direction, speed and extra velocity are these. An emitter's threads write theirs to the emitter.
	turn, pace, driftX, driftY ramp

	lastDirection, lastSpeed Fixed // what a sequence follows on from, or unset
	rank                     Fixed

	next    int32  // in the code
	frame   uint16 // where the routine's frame starts in the stack
	pattern uint16
	tag     uint16
	target  Target
	drifts  bool    // it has run an accel
	spare   [4]byte //nolint:unused // padding, as in Emitter
}

const unset Fixed = math.MinInt64

// alarm says when a thread next needs a visit, and whose it is. These are kept apart from the threads
// so that passing over those asleep reads little memory.
type alarm struct {
	tick     int32
	owner    int32 // a bullet's index, or an emitter's id
	steering steering
}

// pool holds threads, with no gaps. Each has the same number of words of stack.
type pool struct {
	alarms  []alarm
	threads []thread
	glides  []glide
	curves  []curve
	stacks  []Fixed
	words   int
}

func (p *pool) stack(i int) []Fixed { return p.stacks[i*p.words : (i+1)*p.words] }

// add returns a zeroed thread and its stack.
func (p *pool) add(a alarm) (*thread, []Fixed) {
	i := len(p.alarms)
	p.alarms, p.threads = append(p.alarms, a), append(p.threads, thread{})
	p.glides, p.curves = append(p.glides, glide{}), append(p.curves, curve{})
	for range p.words {
		p.stacks = append(p.stacks, 0)
	}
	return &p.threads[i], p.stack(i)
}

func (p *pool) move(to, from int) {
	p.alarms[to], p.threads[to] = p.alarms[from], p.threads[from]
	p.glides[to], p.curves[to] = p.glides[from], p.curves[from]
	copy(p.stack(to), p.stack(from))
}

func (p *pool) truncate(n int) {
	p.alarms, p.threads, p.stacks = p.alarms[:n], p.threads[:n], p.stacks[:n*p.words]
	p.glides, p.curves = p.glides[:n], p.curves[:n]
}

// drop puts the last thread in the place of one.
func (p *pool) drop(i int) {
	last := len(p.alarms) - 1
	p.move(i, last)
	p.truncate(last)
}

func (p *pool) copyFrom(from *pool) {
	p.alarms = append(p.alarms[:0], from.alarms...)
	p.threads = append(p.threads[:0], from.threads...)
	p.glides, p.curves = append(p.glides[:0], from.glides...), append(p.curves[:0], from.curves...)
	p.stacks, p.words = append(p.stacks[:0], from.stacks...), from.words
}

func (p *pool) reserve(n int) {
	reserve(&p.alarms, n)
	reserve(&p.threads, n)
	reserve(&p.glides, n)
	reserve(&p.curves, n)
	reserve(&p.stacks, n*p.words)
}

func (p *pool) hash() uint64 {
	return sim.Hash(&[...]uint64{
		sim.HashAll(p.alarms), sim.HashAll(p.threads), sim.HashAll(p.glides), sim.HashAll(p.curves),
		sim.HashAll(p.stacks),
	})
}
