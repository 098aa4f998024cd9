package bulletml

import (
	"cmp"
	"slices"
)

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
	spare   byte //nolint:unused // padding, named since the compiler need not copy a blank field
}

// EmitterID names an emitter. An id is never used again, and 0 is none.
type EmitterID int32

type emitter struct {
	Emitter
	pose
	id      EmitterID
	threads int32
	wake    int64 // it has nothing to do before this tick
}

// Start adds an emitter, which first fires in the next Step. It returns 0 if the field has no room for it.
func (f *Field) Start(e Emitter) EmitterID {
	tops := f.Patterns[e.Pattern].tops
	if len(f.emitters) >= MaxEmitters || len(f.tops.alarms)+len(tops) > MaxRunningTops {
		return 0
	}
	f.lastEmitter++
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
