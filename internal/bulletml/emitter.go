package bulletml

import (
	"cmp"
	"slices"

	"gamebox/internal/sim"
)

// Target is the seat that a script aims at, or Nearest. If that seat is absent it aims at the nearest too.
type Target int8

// Nearest is whichever seat is nearest to the shooter at each shot.
const Nearest Target = -1

// Emitter runs the top actions of a pattern. It stays where the host puts it, and starts out facing down.
// Its bullets keep the Rank, Target and Tag that it had when it fired them.
type Emitter struct {
	Pos     Vec
	Rank    Fixed  // $rank, from 0 to One
	Pattern uint16 // an index into Config.Patterns
	Tag     uint16
	Target  Target
	Loop    bool // start again on the tick that the last wait ends. Otherwise it is removed then
	Paused  bool // its scripts stand still
	_       byte
}

// EmitterID names an emitter. An id is never used again, and 0 is none.
type EmitterID int32

type emitter struct {
	Emitter
	pose
	id      EmitterID
	threads int32
}

// Start adds an emitter, which first fires in the next Step. It returns 0 if there are MaxEmitters already.
func (f *Field) Start(e Emitter) EmitterID {
	if len(f.emitters) >= MaxEmitters {
		return 0
	}
	f.lastEmitter++
	tops := f.Patterns[e.Pattern].tops
	f.emitters = append(f.emitters, emitter{Emitter: e, id: f.lastEmitter, threads: int32(len(tops))})
	for range tops {
		f.tops.add(alarm{owner: int32(f.lastEmitter)})
	}
	f.rewind(&f.emitters[len(f.emitters)-1], len(f.tops.alarms)-len(tops), e.Pattern)
	return f.lastEmitter
}

// rewind sets an emitter's threads, which start at first, to their beginnings.
func (f *Field) rewind(e *emitter, first int, pattern uint16) {
	e.pose = pose{direction: halfTurn}
	for i, top := range f.Patterns[pattern].tops {
		f.tops.threads[first+i] = thread{
			clock: f.tick, next: top.start, pattern: pattern, lastDirection: unset, lastSpeed: unset,
			rampsUntil: -1, turn: idle, pace: idle, driftX: idle, driftY: idle,
		}
		stack := f.tops.stack(first + i)
		for param := range top.params {
			stack[param] = One
		}
	}
}

var idle = ramp{until: -1}

func (f *Field) findEmitter(id EmitterID) (int, bool) {
	return slices.BinarySearchFunc(f.emitters, id, func(e emitter, id EmitterID) int { return cmp.Compare(e.id, id) })
}

// Emitter returns an emitter for the host to move or change, or nil once it has finished or been stopped.
// The pointer is good until the next Start, Stop or Step. To change its Pattern, stop it and start another.
func (f *Field) Emitter(id EmitterID) *Emitter {
	if i, ok := f.findEmitter(id); ok {
		return &f.emitters[i].Emitter
	}
	return nil
}

// Move moves an emitter, and reports whether it is still there.
func (f *Field) Move(id EmitterID, to Vec) bool {
	e := f.Emitter(id)
	if e != nil {
		e.Pos = to
	}
	return e != nil
}

// Stop removes an emitter, if it is still there. Its bullets fly on.
func (f *Field) Stop(id EmitterID) {
	i, ok := f.findEmitter(id)
	if !ok {
		return
	}
	f.emitters = slices.Delete(f.emitters, i, i+1)
	kept := 0
	for i, alarm := range f.tops.alarms {
		if alarm.owner != int32(id) {
			f.tops.move(kept, i)
			kept++
		}
	}
	f.tops.truncate(kept)
}

// StopAll removes every emitter.
func (f *Field) StopAll() {
	f.emitters = f.emitters[:0]
	f.tops.truncate(0)
}

// SetTarget says where a seat is, from now on.
func (f *Field) SetTarget(seat int, at Vec) { f.targets[seat], f.present[seat] = at, true }

// DropTarget makes a seat absent until the next SetTarget. With none present, scripts aim where the last one was.
func (f *Field) DropTarget(seat int) {
	if f.present[seat] {
		f.present[seat], f.lastPresent = false, int32(seat)
	}
}

func (f *Field) targetFrom(from Vec, target Target) Vec {
	if uint8(target) < sim.MaxSeats && f.present[target] {
		return f.targets[target]
	}
	best, least := f.targets[f.lastPresent], Fixed(-1)
	for seat, present := range f.present {
		if !present {
			continue
		}
		if distance := f.targets[seat].Sub(from).squared(); least < 0 || distance < least {
			best, least = f.targets[seat], distance
		}
	}
	return best
}

func (m *machine) runEmitters() {
	f := m.field
	for i, first := 0, 0; i < len(f.emitters); {
		e := &f.emitters[i]
		if m.runEmitter(e, first) {
			i, first = i+1, first+int(e.threads)
		} else {
			f.Stop(e.id)
		}
	}
}

// runEmitter reports whether the emitter is to stay.
func (m *machine) runEmitter(e *emitter, first int) bool {
	f := m.field
	threads := f.tops.threads[first : first+int(e.threads)]
	if e.Paused {
		for i := range threads {
			threads[i].putOff()
		}
		return true
	}
	if e.Loop && len(threads) > 0 && ended(threads, m.now) {
		f.rewind(e, first, threads[0].pattern)
	}
	m.vanished, m.cutOff = false, false
	for i := range threads {
		t := &threads[i]
		if t.rampsUntil >= m.now {
			e.follow(t, m.now)
		}
		if t.clock <= m.now && t.next != finished {
			t.rank, t.target, t.tag = e.Rank, e.Target, e.Tag
			m.pose, m.pos = e.pose, e.Pos
			m.run(t, f.tops.stack(first+i))
		}
	}
	if m.cutOff {
		return false
	}
	if m.vanished {
		for i := range threads {
			threads[i].next, threads[i].clock = finished, m.now
		}
	}
	return e.Loop || !ended(threads, m.now+1)
}

func ended(threads []thread, tick int32) bool {
	for i := range threads {
		if threads[i].next != finished || threads[i].clock > tick {
			return false
		}
	}
	return true
}

// follow applies those of a thread's ramps that are acting.
func (p *pose) follow(t *thread, now int32) {
	if t.turn.until >= int64(now) {
		p.direction = t.turn.at(now).wrapped()
	}
	if t.pace.until >= int64(now) {
		p.speed = t.pace.at(now)
	}
	if t.driftX.until >= int64(now) {
		p.drift.X = t.driftX.at(now)
	}
	if t.driftY.until >= int64(now) {
		p.drift.Y = t.driftY.at(now)
	}
}

// putOff makes everything that a thread is to do happen a tick later.
func (t *thread) putOff() {
	t.clock++
	t.rampsUntil++
	for _, r := range [...]*ramp{&t.turn, &t.pace, &t.driftX, &t.driftY} {
		r.until++
	}
}
