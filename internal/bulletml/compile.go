package bulletml

import (
	"cmp"
	"slices"
	"strings"
)

// More limits on a file, past which Compile refuses it.
const (
	MaxTops       = 256
	MaxCommands   = 1 << 17
	MaxStackWords = 512 // an open repeat takes one; an open reference one, and one for each param that it uses
)

// Compile reads a BulletML file, in any encoding that Text accepts. A fault with a place is an *Error.
func Compile(file string) (*Pattern, error) {
	root, err := readDocument(file)
	if err != nil {
		return nil, err
	}
	c := compiler{
		horizontal: root.kind == "horizontal", labels: map[label]*element{}, params: map[*element]int{},
		numbers: map[*element]expression{}, routines: map[*element]*routine{},
		fires: map[*element]*fire{}, bullets: map[*element]*bullet{},
	}
	c.emit(root, instruction{op: opEnd}) // at finished
	c.survey(root, root)
	c.checkReferences(root)
	// Writing one routine can queue more.
	for i := 0; i < len(c.queue) && c.err == nil; i++ {
		c.writeRoutine(c.queue[i])
	}
	if c.err == nil {
		c.measureStacks()
	}
	if c.err != nil {
		return nil, c.err
	}
	pattern := c.Pattern
	return &pattern, nil
}

// finished is the place in every pattern's code of a script that has ended.
const finished = 0

// label is a name in one of the three name spaces.
type label struct{ element, name string }

type compiler struct {
	Pattern
	horizontal bool
	err        error // the first

	labels   map[label]*element
	params   map[*element]int // the highest that is named within each
	numbers  map[*element]expression
	routines map[*element]*routine
	fires    map[*element]*fire
	bullets  map[*element]*bullet
	queue    []*element // of routines, in the order that they were first needed
}

func (c *compiler) failf(e *element, format string, args ...any) {
	if c.err == nil {
		c.err = e.faultf(format, args...)
	}
}

// survey notes the labels, expressions, bullets and top actions, in document order.
func (c *compiler) survey(e, parent *element) {
	if e.label != "" {
		c.labels[label{e.name, e.label}] = e
	}
	if grammar[e.name].number {
		number, err := parseExpression(string(e.text))
		if err != nil {
			c.failf(e, "in <%s>, %v", e.name, err)
		}
		c.numbers[e], c.params[e] = number, number.params()
	}
	if e.name == "bullet" {
		c.bullets[e] = &bullet{kind: len(c.kinds)}
		kind := Kind{cmp.Or(e.label, parent.label), len(c.kinds), e.child("action", "actionRef") != nil}
		c.kinds = append(c.kinds, kind)
	}
	if e.name == "action" && strings.HasPrefix(e.label, "top") {
		if c.tops = append(c.tops, c.routine(e)); len(c.tops) > MaxTops {
			c.failf(e, "there are more than %d top actions", MaxTops)
		}
	}
	for _, child := range e.children {
		c.survey(child, e)
		c.params[e] = max(c.params[e], c.params[child])
	}
}

func (c *compiler) checkReferences(e *element) {
	if name, ok := strings.CutSuffix(e.name, "Ref"); ok && e.label == "" {
		c.failf(e, "<%s> has no label", e.name)
	} else if ok && c.target(e) == nil {
		c.failf(e, "there is no <%s> with the label %.40q", name, e.label)
	}
	for _, child := range e.children {
		c.checkReferences(child)
	}
}

// target is what a reference names. Any other element is its own.
func (c *compiler) target(e *element) *element {
	if name, ok := strings.CutSuffix(e.name, "Ref"); ok {
		return c.labels[label{name, e.label}]
	}
	return e
}

// args lists a value for each param that a reference's target uses. One that is not passed is 1.
func (c *compiler) args(reference *element) []expression {
	args := make([]expression, c.params[c.target(reference)])
	for i := range args {
		if args[i].first = One; i < len(reference.children) {
			args[i] = c.numbers[reference.children[i]]
		}
	}
	return args
}

func (c *compiler) routine(e *element) *routine {
	if c.routines[e] == nil {
		c.routines[e], c.queue = &routine{}, append(c.queue, e)
	}
	return c.routines[e]
}

func (c *compiler) fire(e *element) *fire {
	if c.fires[e] != nil {
		return c.fires[e]
	}
	shot := e.child("bullet", "bulletRef")
	definition := c.target(shot)
	f := &fire{launch: c.launch(e), bullet: c.bullets[definition], byName: shot != definition}
	if f.byName {
		f.args = c.args(shot)
	}
	f.bullet.launch = c.launch(definition)
	if c.kinds[f.bullet.kind].Scripted {
		f.bullet.script = c.routine(definition)
	}
	c.fires[e] = f
	return f
}

func (c *compiler) launch(e *element) launch {
	return launch{speed: c.quantity(e.child("speed")), direction: c.quantity(e.child("direction"))}
}

func (c *compiler) count(e *element) count {
	number := c.numbers[e]
	if len(number.steps) == 0 {
		return count{constant: number.first.count()}
	}
	return count{varying: &number}
}

var bases = map[string]basis{"absolute": absolute, "aim": aim, "relative": relative, "sequence": sequence}

func (c *compiler) quantity(e *element) quantity {
	if e == nil {
		return quantity{}
	}
	q := quantity{c.numbers[e], cmp.Or(bases[e.kind], absolute)}
	q.steps = slices.Clip(q.steps) // the element may be compiled again
	switch {
	case e.name == "direction" && e.kind == "":
		q.basis = aim
	case c.horizontal && e.name == "direction" && q.basis == absolute:
		q.expression = q.then(subtract, expression{first: 90 * One})
	case c.horizontal && e.name == "horizontal":
		q.expression = q.then(multiply, expression{first: -One})
	}
	return q
}
