package bulletml

func (m *machine) runEmitters() {
	f := m.field
	for i, first := 0, 0; i < len(f.emitters); {
		e := &f.emitters[i]
		if e.wake > int64(m.now) && !e.Paused || m.runEmitter(e, first) {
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
	e.wake = wakeOf(threads, m.now)
	return e.Loop || !ended(threads, m.now+1)
}

// wakeOf is the next tick on which an emitter has a ramp or a command, or may have ended.
func wakeOf(threads []thread, now int32) int64 {
	wake := int32(never)
	for i := range threads {
		if t := &threads[i]; t.rampsUntil > now {
			return 0
		} else if t.next != finished {
			wake = min(wake, t.clock)
		} else if t.clock > now {
			wake = min(wake, t.clock-1)
		}
	}
	if wake == never {
		return 0
	}
	return int64(wake)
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
