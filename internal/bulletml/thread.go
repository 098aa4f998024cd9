package bulletml

import "math"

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
	clock      int32 // the tick of its next command
	rampsUntil int32 // the last tick on which any ramp acts

	// A bullet's direction, speed and extra velocity are these. An emitter's threads write theirs to the emitter.
	turn, pace, driftX, driftY ramp

	lastDirection, lastSpeed Fixed // what a sequence follows on from, or unset
	rank                     Fixed

	next    int32  // in the code
	frame   uint16 // where the routine's frame starts in the stack
	pattern uint16
	tag     uint16
	target  Target
	_       [5]byte
}

const unset Fixed = math.MinInt64

// alarm says when a thread next needs a visit, and whose it is. These are kept apart from the threads
// so that passing over those asleep reads little memory.
type alarm struct {
	tick  int32
	owner int32 // a bullet's index, or an emitter's id
}

// pool holds threads, with no gaps. Each has the same number of words of stack.
type pool struct {
	alarms  []alarm
	threads []thread
	stacks  []Fixed
	words   int
}

func (p *pool) stack(i int) []Fixed { return p.stacks[i*p.words : (i+1)*p.words] }

// add returns a zeroed thread and its stack.
func (p *pool) add(a alarm) (*thread, []Fixed) {
	i := len(p.alarms)
	p.alarms, p.threads = append(p.alarms, a), append(p.threads, thread{})
	for range p.words {
		p.stacks = append(p.stacks, 0)
	}
	return &p.threads[i], p.stack(i)
}

func (p *pool) move(to, from int) {
	p.alarms[to], p.threads[to] = p.alarms[from], p.threads[from]
	copy(p.stack(to), p.stack(from))
}

func (p *pool) truncate(n int) {
	p.alarms, p.threads, p.stacks = p.alarms[:n], p.threads[:n], p.stacks[:n*p.words]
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
	p.stacks, p.words = append(p.stacks[:0], from.stacks...), from.words
}
