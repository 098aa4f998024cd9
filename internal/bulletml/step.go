package bulletml

import "slices"

// Step plays one tick: the emitters run, then the bullets' scripts, and then every bullet moves.
// One that was fired in this tick stays where it was fired until the next.
func (f *Field) Step() {
	m := machine{field: f, now: f.tick, work: f.MaxWork}
	moving := len(f.bullets)
	m.runEmitters()
	m.runBullets()
	if len(f.doomed) > 0 {
		moving -= len(f.doomed)
		slices.Sort(f.doomed)
		f.sweep()
	}
	f.move(f.bullets[:moving])
	f.tick++
}

func (m *machine) runBullets() {
	scripts := &m.field.scripts
	for i := 0; i < len(scripts.alarms); {
		if scripts.alarms[i].tick > m.now || m.runBullet(i) {
			i++
		} else {
			scripts.drop(i)
		}
	}
}

// runBullet reports whether the script has more to do.
func (m *machine) runBullet(i int) bool {
	f, now := m.field, m.now
	t, owner := &f.scripts.threads[i], f.scripts.alarms[i].owner
	m.pose = pose{t.turn.at(now), t.pace.at(now), Vec{t.driftX.at(now), t.driftY.at(now)}}
	if t.rampsUntil >= now {
		f.bullets[owner].Vel = Polar(m.direction.angle(), m.speed).Add(m.drift)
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
		copy(f.scripts.stack(i), stack)
		if m.vanished {
			f.doomed = append(f.doomed, owner)
			return false
		}
		if t.next == finished {
			t.clock = never
		}
	}
	if t.rampsUntil <= now {
		f.scripts.alarms[i].tick = t.clock
	}
	return t.rampsUntil > now || t.clock != never
}

func (f *Field) move(bullets []Bullet) {
	switch box := f.Box; f.Edge {
	case Cull:
		for i := range bullets {
			b := &bullets[i]
			if b.Pos = b.Pos.Add(b.Vel); !box.Holds(b.Pos) {
				f.doomed = append(f.doomed, int32(i))
			}
		}
		f.sweep()
	case Bounce:
		for i := range bullets {
			b := &bullets[i]
			if b.Pos = b.Pos.Add(b.Vel); !box.Holds(b.Pos) {
				b.Bounce(box)
			}
		}
	default:
		for i := range bullets {
			b := &bullets[i]
			b.Pos = b.Pos.Add(b.Vel)
		}
	}
}

// Bounce reflects a bullet that has just moved out through an edge. A bot can call it on its own copy.
func (b *Bullet) Bounce(box Box) {
	bounce(&b.Pos.X, &b.Vel.X, box.Min.X, box.Max.X)
	bounce(&b.Pos.Y, &b.Vel.Y, box.Min.Y, box.Max.Y)
}

func bounce(pos, vel *Fixed, low, high Fixed) {
	if *pos < low && *vel < 0 {
		*pos, *vel = 2*low-*pos, -*vel
	} else if *pos > high && *vel > 0 {
		*pos, *vel = 2*high-*pos, -*vel
	}
}
