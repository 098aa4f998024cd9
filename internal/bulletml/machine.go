package bulletml

// machine runs the scripts of one tick. It keeps nothing from one tick to the next.
type machine struct {
	field *Field
	unit  Fixed // of speed
	now   int32
	work  int // what is left of the tick's budget

	// The script in hand, and its owner as the tick's ramps left it.
	thread *thread
	pose
	pos      Vec
	vanished bool
	cutOff   bool // it was stopped by the budget
}

// pose is how a bullet or an emitter is moving.
type pose struct {
	direction, speed Fixed
	drift            Vec
}

// run carries out a thread's commands until it waits or ends.
func (m *machine) run(t *thread, stack []Fixed) {
	code := m.field.Patterns[t.pattern].code
	if m.work <= 0 {
		m.field.overran(WorkBudget, t, &code[t.next])
		return // its turn comes again next tick
	}
	m.thread = t
	next, frame := t.next, stack[t.frame:]
	for {
		in := &code[next]
		if in.op >= opPass && t.clock > m.now {
			break
		}
		if m.work--; m.work < 0 {
			m.field.overran(WorkBudget, t, in)
			t.next, m.cutOff = finished, true
			return
		}
		next++
		switch in.op {
		case opEnd, opReturn:
			if in.op == opEnd || t.frame == 0 {
				t.next = finished
				return
			}
			next = int32(stack[t.frame-1])
			t.frame -= code[next-1].word + 1
			frame = stack[t.frame:]
		case opLoop:
			if frame[in.word]--; frame[in.word] > 0 {
				next = in.next
			}
		case opPause:
			t.next = next
			return
		case opRepeat:
			frame[in.word] = Fixed(m.count(&in.count, frame))
		case opCall:
			m.fill(frame[in.word+1:], in.args, frame)
			frame[in.word] = Fixed(next)
			t.frame += in.word + 1
			next, frame = in.routine.start, stack[t.frame:]
		case opJump:
			copy(stack, m.fill(m.field.fireArgs[:], in.args, frame))
			next, frame, t.frame = in.routine.start, stack, 0
		case opWait:
			t.clock += max(0, m.count(&in.count, frame))
		case opFire:
			m.fire(in, frame)
		case opVanish:
			m.vanished = true
		case opTurn:
			m.changeDirection(in, frame)
		case opPace:
			m.changeSpeed(in, frame)
		case opAccel:
			term := m.count(&in.count, frame)
			m.accelerate(&t.driftX, m.drift.X, term, &in.amount, frame)
			m.accelerate(&t.driftY, m.drift.Y, term, &in.down, frame)
		}
	}
	t.next = next
}

// fill works out the params of a reference.
func (m *machine) fill(to []Fixed, args []expression, params []Fixed) []Fixed {
	for i := range args {
		to[i] = m.value(&args[i], params)
	}
	return to[:len(args)]
}

// pixels puts a speed in the host's unit.
func (m *machine) pixels(speed Fixed) Fixed {
	if m.unit == One {
		return speed
	}
	return speed.Mul(m.unit)
}

// nextSpeed works out a speed as a fire does, and keeps it for the next in a sequence.
func (m *machine) nextSpeed(q *quantity, params []Fixed) Fixed {
	speed, t := m.pixels(m.value(&q.expression, params)), m.thread
	switch {
	case q.basis == relative:
		speed += m.speed
	case q.basis == sequence && t.lastSpeed == unset:
		speed = m.unit
	case q.basis == sequence:
		speed += t.lastSpeed
	}
	t.lastSpeed = speed
	return speed
}

// nextDirection does the same for a direction.
func (m *machine) nextDirection(q *quantity, params []Fixed) Fixed {
	direction, t := m.value(&q.expression, params), m.thread
	switch {
	case q.basis == aim:
		direction += m.aim()
	case q.basis == relative:
		direction += m.direction
	case q.basis == sequence && t.lastDirection == unset:
		direction = m.aim()
	case q.basis == sequence:
		direction += t.lastDirection
	}
	// Like libbulletml, keep 360 apart from 0: it decides which way a half turn goes.
	if direction > fullTurn {
		direction = fullTurn - (-direction).wrapped()
	} else if direction < 0 {
		direction = direction.wrapped()
	}
	t.lastDirection = direction
	return direction
}

func (m *machine) aim() Fixed {
	return Fixed(m.field.targetFrom(m.pos, m.thread.target).Sub(m.pos).Heading()) * 360
}
