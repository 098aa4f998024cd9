package bulletml

// expression is a first value and the steps that are applied to it, left to right. A constant has no steps.
type expression struct {
	first Fixed
	steps []step
}

// step combines the value so far with an operand.
type step struct {
	operator operator
	source   source
	param    uint8       // for fromParam, from 0
	number   Fixed       // for fromNumber
	inner    *expression // for fromInner
}

type operator uint8

const (
	add operator = iota
	subtract
	multiply
	divide
	remainder
)

type source uint8

const (
	fromNumber source = iota
	fromParam
	fromRank
	fromRand
	fromInner
)

// maxParams is how many params an expression can name: $1 to $9.
const maxParams = 9

func (o operator) apply(a, b Fixed) Fixed {
	switch o {
	case add:
		return a.plus(b)
	case subtract:
		return a.plus(-b)
	case multiply:
		return a.Mul(b)
	case divide:
		return a.Div(b)
	}
	if b == 0 {
		return 0
	}
	return a % b
}

// then appends a step to an expression, and folds constants.
func (e expression) then(o operator, operand expression) expression {
	switch constant := len(operand.steps) == 0; {
	case constant && len(e.steps) == 0:
		return expression{first: o.apply(e.first, operand.first)}
	case constant && o == add && len(e.steps) == 1 && e.steps[0].operator == add:
		e.first = e.first.plus(operand.first)
	case constant:
		e.steps = append(e.steps, step{operator: o, number: operand.first})
	case operand.first == 0 && len(operand.steps) == 1 && operand.steps[0].operator == add:
		variable := operand.steps[0]
		variable.operator = o
		e.steps = append(e.steps, variable)
	case len(e.steps) == 0 && (o == add || o == multiply):
		return operand.then(o, e)
	default:
		e.steps = append(e.steps, step{operator: o, source: fromInner, inner: &operand})
	}
	return e
}

// params is the highest param that the expression names.
func (e *expression) params() (highest int) {
	for _, s := range e.steps {
		switch s.source {
		case fromParam:
			highest = max(highest, int(s.param)+1)
		case fromInner:
			highest = max(highest, s.inner.params())
		}
	}
	return highest
}

func (m *machine) value(e *expression, params []Fixed) Fixed {
	if len(e.steps) == 0 {
		return e.first
	}
	return m.compute(e, params)
}

func (m *machine) count(c *count, params []Fixed) int32 {
	if c.varying == nil {
		return c.constant
	}
	return m.computeCount(c.varying, params)
}

func (m *machine) computeCount(e *expression, params []Fixed) int32 {
	return m.compute(e, params).count()
}

func (m *machine) compute(e *expression, params []Fixed) Fixed {
	value := e.first
	m.work -= len(e.steps)
	for i := range e.steps {
		s := &e.steps[i]
		operand := s.number
		switch s.source {
		case fromParam:
			operand = params[s.param]
		case fromRank:
			operand = m.thread.rank
		case fromRand:
			operand = m.field.rand()
		case fromInner:
			operand = m.compute(s.inner, params)
		}
		if s.operator == add {
			value = value.plus(operand)
		} else {
			value = s.operator.apply(value, operand)
		}
	}
	return value
}
