package bulletml

// tie is how near to a half turn counts as exactly one, in spite of rounding.
const tie = One >> 20

func (m *machine) changeDirection(q *quantity, params []Fixed) {
	if q.basis == sequence {
		m.rampBy(&m.thread.turn, m.direction, m.value(&q.expression, params))
		return
	}
	turn := m.nextDirection(q, params) - m.direction
	if turn > halfTurn-tie {
		turn -= fullTurn
	} else if turn < tie-halfTurn {
		turn += fullTurn
	}
	m.rampTo(&m.thread.turn, m.direction, m.direction+turn)
}

func (m *machine) changeSpeed(q *quantity, params []Fixed) {
	if q.basis == sequence {
		m.rampBy(&m.thread.pace, m.speed, m.pixels(q, params))
	} else {
		m.rampTo(&m.thread.pace, m.speed, m.nextSpeed(q, params))
	}
}

func (m *machine) accelerate(r *ramp, from Fixed, q *quantity, params []Fixed) {
	m.thread.drifts = true
	switch value := m.pixels(q, params); q.basis {
	case sequence:
		m.rampBy(r, from, value)
	case relative:
		m.rampTo(r, from, from+value)
	default:
		m.rampTo(r, from, value)
	}
}

func (m *machine) rampBy(r *ramp, from, slope Fixed) { m.startRamp(r, from+slope*Fixed(m.term), slope) }

func (m *machine) rampTo(r *ramp, from, to Fixed) {
	m.startRamp(r, to, (to-from)/Fixed(max(m.term, 1)))
}

// startRamp counts the term from the script's clock, which may lag. The ramp first acts on the next tick.
func (m *machine) startRamp(r *ramp, end, slope Fixed) {
	t := m.thread
	until := max(t.clock+m.term, m.now+1)
	*r = ramp{end, slope, int64(until)}
	t.rampsUntil = max(t.rampsUntil, until)
}
