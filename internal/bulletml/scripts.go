package bulletml

import "slices"

func (m *machine) runBullets() {
	f := m.field
	f.due = slices.Grow(f.due[:0], len(f.scripts.alarms))
	due := f.due[:f.scripts.steer(f.bullets, m.now, f.due[:len(f.scripts.alarms)])]
	// Those that end are listed over those already run, and dropped from the back so that the list stays true.
	ended := due[:0]
	for _, i := range due {
		if !m.runBullet(int(i)) {
			ended = append(ended, i)
		}
	}
	for _, i := range slices.Backward(ended) {
		f.scripts.drop(int(i))
	}
}

// runBullet plays the tick of a bullet's alarm, and reports whether its script has more to do.
func (m *machine) runBullet(i int) bool {
	f, now := m.field, m.now
	t, owner := &f.scripts.threads[i], f.scripts.alarms[i].owner
	m.direction, m.speed, m.drift = t.turn.at(now), t.pace.at(now), Vec{}
	if t.drifts {
		m.drift = Vec{t.driftX.at(now), t.driftY.at(now)}
	}
	if t.turn.until >= int64(now) {
		t.heading = rotationOf(m.direction)
	}
	if t.rampsUntil >= now {
		f.bullets[owner].Vel = t.heading.along(m.speed).Add(m.drift)
	}
	if t.clock <= now {
		if t.turn.until != 0 {
			m.direction = m.direction.wrapped()
		}
		stack := f.scripts.stack(i)
		m.pos, m.vanished = f.bullets[owner].Pos, false
		m.run(t, stack)
		// Firing may have moved the pool to larger memory.
		if moved := &f.scripts.threads[i]; moved != t {
			*moved, t = *t, moved
		}
		if len(stack) > 0 && &stack[0] != &f.scripts.stacks[i*len(stack)] {
			copy(f.scripts.stack(i), stack)
		}
		if m.vanished {
			f.doomed = append(f.doomed, owner)
			return false
		}
		if t.next == finished {
			t.clock = never
		}
	}
	return f.scripts.plan(i, now)
}
