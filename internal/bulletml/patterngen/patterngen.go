// Package patterngen writes random, valid BulletML, for tests and for comparing runners. It knows no runner.
package patterngen

import (
	"fmt"
	"strings"

	"gamebox/internal/sim"
)

// labelled is how many actions, fires and bullets have a label. Each names only those numbered after it,
// so that a pattern fires a bounded number. The exception is an action that waits and then enters itself.
const labelled = 4

type writer struct {
	random sim.Random
	level  int // the first label that may be named
}

// Pattern returns the same document for the same seed.
func Pattern(seed uint64) string {
	w := writer{random: sim.Random(seed)}
	var parts []string
	for i := range 1 + w.random.Below(3) {
		parts = append(parts, tag("action", label("top", i), w.commands(3)+w.fire(2, "")+w.commands(2)))
	}
	for i := range labelled {
		w.level = i + 1
		again := ""
		if i == 0 && w.random.OneIn(3) {
			again = "<wait>25</wait>" + tag("actionRef", label("x", i), w.params()) + w.commands(0)
		}
		parts = append(parts,
			tag("action", label("x", i), w.commands(1)+again), w.fire(1, label("x", i)), w.bullet(1, label("x", i)))
	}
	return tag("bulletml", w.kind("none", "vertical", "horizontal"), "\n"+strings.Join(parts, "\n")+"\n")
}

func tag(name, attributes, inside string) string {
	return "<" + name + attributes + ">" + inside + "</" + name + ">"
}

func label(name string, i int) string { return fmt.Sprintf(` label="%s%d"`, name, i) }

func (w *writer) pick(choices ...string) string { return choices[w.random.Below(len(choices))] }

func (w *writer) maybe(text string) string { return w.pick(text, text, "") }

func (w *writer) kind(kinds ...string) string { return w.maybe(` type="` + w.pick(kinds...) + `"`) }

func (w *writer) several(most int, write func() string) string {
	var out strings.Builder
	for range w.random.Below(most + 1) {
		out.WriteString(write())
	}
	return out.String()
}

// number is an expression of about the size given.
func (w *writer) number(size int) string {
	whole := fmt.Sprint(w.random.Below(size + 1))
	decimal := fmt.Sprintf("%d.%02d", w.random.Below(size), w.random.Below(100))
	variable := w.pick("$rank", "$rand", "$1", "$2", "$3")
	return w.pick(whole, whole, decimal, "-"+decimal, variable, whole+"+"+variable, variable+"*-1.5+"+decimal,
		decimal+"*$rank-$rand", "("+whole+" + "+variable+")/(1+$rand)", whole+"-(2-"+variable+")*$rank/3")
}

func (w *writer) direction() string {
	value := w.pick(w.number(400), w.number(30), w.number(5), w.pick("0", "90", "-90", "180", "270", "360", "-720"))
	return tag("direction", w.kind("aim", "absolute", "relative", "sequence"), value)
}

func (w *writer) amount(name string) string {
	return tag(name, w.kind("absolute", "relative", "sequence"), w.number(2))
}

func (w *writer) term() string { return tag("term", "", w.number(20)) }

func (w *writer) params() string {
	return w.several(3, func() string { return tag("param", "", w.number(3)) })
}

// reference names a later definition, or gives the inline element instead.
func (w *writer) reference(name, inline string) string {
	if w.level == labelled || w.random.OneIn(2) {
		return inline
	}
	return tag(name+"Ref", label("x", w.level+w.random.Below(labelled-w.level)), w.params())
}

func (w *writer) action(depth int) string {
	return w.reference("action", tag("action", "", w.commands(depth-1)))
}

func (w *writer) fire(depth int, attributes string) string {
	bullet := w.reference("bullet", w.bullet(depth, ""))
	return tag("fire", attributes, w.maybe(w.direction())+w.maybe(w.amount("speed"))+bullet)
}

func (w *writer) bullet(depth int, attributes string) string {
	actions := w.several(3, func() string { return w.action(depth) })
	return tag("bullet", attributes, w.pick(w.direction(), "", "")+w.pick(w.amount("speed"), "", "")+actions)
}

func (w *writer) commands(depth int) string {
	if depth < 0 {
		return ""
	}
	return w.several(5, func() string { return w.command(depth) })
}

func (w *writer) command(depth int) string {
	switch w.random.Below(12) {
	case 0, 1:
		return w.reference("fire", w.fire(depth, ""))
	case 2:
		// libbulletml skips whatever comes before a body's first inline action, so a longer body starts with one.
		body := w.pick(w.action(depth), tag("action", "", w.commands(depth-1))+w.action(0)+w.commands(0))
		return tag("repeat", "", tag("times", "", w.number(3))+body)
	case 3:
		return w.action(depth)
	case 4, 5:
		return tag("changeDirection", "", w.direction()+w.term())
	case 6:
		return tag("changeSpeed", "", w.amount("speed")+w.term())
	case 7:
		return tag("accel", "", w.maybe(w.amount("horizontal"))+w.maybe(w.amount("vertical"))+w.term())
	case 8:
		return w.pick("<vanish/>", "", "", "")
	}
	return tag("wait", "", w.number(12))
}
