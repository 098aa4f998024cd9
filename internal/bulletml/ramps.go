package bulletml

// tie is how near to a half turn counts as exactly one, in spite of rounding.
const tie = One >> 20

func (m *machine) changeDirection(in *instruction, params []Fixed) {
	term, r := m.count(&in.count, params), &m.thread.turn
	if in.amount.basis == sequence {
		m.rampBy(r, term, m.direction, m.value(&in.amount.expression, params))
		return
	}
	turn := m.nextDirection(&in.amount, params) - m.direction
	if turn > halfTurn-tie {
		turn -= fullTurn
	} else if turn < tie-halfTurn {
		turn += fullTurn
	}
	m.rampTo(r, term, m.direction, m.direction+turn)
}

func (m *machine) changeSpeed(in *instruction, params []Fixed) {
	term, r := m.count(&in.count, params), &m.thread.pace
	if in.amount.basis == sequence {
		m.rampBy(r, term, m.speed, m.pixels(m.value(&in.amount.expression, params)))
	} else {
		m.rampTo(r, term, m.speed, m.nextSpeed(&in.amount, params))
	}
}

// accelerate starts the ramp of one axis. An axis that is left out keeps the one that it has.
func (m *machine) accelerate(r *ramp, from Fixed, term int32, q *quantity, params []Fixed) {
	m.thread.drifts = true
	switch value := m.pixels(m.value(&q.expression, params)); q.basis {
	case sequence:
		m.rampBy(r, term, from, value)
	case relative:
		m.rampTo(r, term, from, from+value)
	case absolute:
		m.rampTo(r, term, from, value)
	}
}

func (m *machine) rampBy(r *ramp, term int32, from, slope Fixed) {
	m.startRamp(r, term, from+slope*Fixed(term), slope)
}

func (m *machine) rampTo(r *ramp, term int32, from, to Fixed) {
	m.startRamp(r, term, to, (to-from)/Fixed(max(term, 1)))
}

// startRamp counts the term from the script's clock, which may lag. The ramp first acts on the next tick.
func (m *machine) startRamp(r *ramp, term int32, end, slope Fixed) {
	t := m.thread
	until := max(t.clock+term, m.now+1)
	r.end, r.slope, r.until = end, slope, int64(until)
	t.rampsUntil = max(t.rampsUntil, until)
}
