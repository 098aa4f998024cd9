package bulletml

// wordsPerWork is how much of a new stack takes as long to clear as a command does to run.
const wordsPerWork = 8

// fire works out the speed and direction in the order that fixes the draws of $rand. The bullet's beat the fire's.
func (m *machine) fire(in *instruction, params []Fixed) {
	fire, t, f := in.fire, m.thread, m.field
	if in.args != nil {
		params = m.fill(f.fireArgs[:], in.args, params)
	}
	speed, direction := m.launch(&fire.launch, params, unset, unset)
	if fire.byName {
		params = m.fill(f.bulletArgs[:], fire.args, params)
	}
	speed, direction = m.launch(&fire.bullet.launch, params, speed, direction)
	if speed == unset {
		speed, t.lastSpeed = m.unit, m.unit
	}
	if direction == unset {
		direction = m.aim()
		t.lastDirection = direction
	}

	script := fire.bullet.script
	if len(f.bullets) >= f.MaxBullets || script != nil && len(f.scripts.alarms) >= f.maxScripts {
		f.overran(BulletBudget, t, in)
		return
	}
	heading := rotationOf(direction)
	if script != nil {
		child, stack := f.scripts.add(alarm{tick: m.now + 1, owner: int32(len(f.bullets))})
		child.clock, child.next, child.turn.end, child.pace.end = m.now+1, script.start, direction, speed
		child.heading = heading
		m.work -= len(stack) / wordsPerWork
		child.lastDirection, child.lastSpeed = unset, unset
		child.rank, child.pattern, child.tag, child.target = t.rank, t.pattern, t.tag, t.target
		for i := range script.params {
			stack[i] = params[i]
		}
	}
	f.fired++
	f.bullets = append(f.bullets, Bullet{
		Pos: m.pos, Vel: heading.along(speed),
		Born: m.now, Tag: t.tag, Look: f.looks[t.pattern][fire.bullet.kind],
	})
}

func (m *machine) launch(l *launch, params []Fixed, speed, direction Fixed) (Fixed, Fixed) {
	if l.speed.basis != omitted {
		speed = m.nextSpeed(&l.speed, params)
	}
	if l.direction.basis != omitted {
		direction = m.nextDirection(&l.direction, params)
	}
	return speed, direction
}
