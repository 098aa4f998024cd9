package bulletml

import (
	"slices"
	"strings"
)

// rule is what an element may hold, in any order. Alternatives are joined by " or ".
type rule struct {
	one, optional []string // exactly one of each; at most one of each
	many          []string
	types         []string
	number        bool // it holds an expression
}

var (
	commands = []string{
		"repeat", "fire", "fireRef", "changeSpeed", "changeDirection", "accel", "wait", "vanish", "action", "actionRef",
	}
	amount    = rule{number: true, types: []string{"absolute", "relative", "sequence"}}
	reference = rule{many: []string{"param"}}
)

var grammar = map[string]rule{
	"bulletml":        {many: []string{"bullet", "fire", "action"}, types: []string{"none", "vertical", "horizontal"}},
	"bullet":          {optional: []string{"direction", "speed"}, many: []string{"action", "actionRef"}},
	"action":          {many: commands},
	"fire":            {one: []string{"bullet or bulletRef"}, optional: []string{"direction", "speed"}},
	"repeat":          {one: []string{"times"}, many: commands},
	"changeDirection": {one: []string{"direction", "term"}},
	"changeSpeed":     {one: []string{"speed", "term"}},
	"accel":           {one: []string{"term"}, optional: []string{"horizontal", "vertical"}},
	"vanish":          {},
	"bulletRef":       reference,
	"actionRef":       reference,
	"fireRef":         reference,
	"direction":       {number: true, types: []string{"aim", "absolute", "relative", "sequence"}},
	"speed":           amount,
	"horizontal":      amount,
	"vertical":        amount,
	"wait":            {number: true},
	"term":            {number: true},
	"times":           {number: true},
	"param":           {number: true},
}

// validate checks an element and all within it against the grammar.
func validate(e *element) error {
	rule := grammar[e.name]
	if e.kind != "" && rule.types != nil && !slices.Contains(rule.types, e.kind) {
		return e.faultf("<%s> has no type %.40q; it has %s", e.name, e.kind, strings.Join(rule.types, ", "))
	}
	seen := map[string]bool{}
	for _, child := range e.children {
		if !slices.Contains(rule.many, child.name) {
			single := rule.single(child.name)
			if single == "" {
				return child.faultf("<%.40s> does not belong in <%s>", child.name, e.name)
			} else if seen[single] {
				return child.faultf("<%s> has more than one %s", e.name, single)
			}
			seen[single] = true
		}
		if err := validate(child); err != nil {
			return err
		}
	}
	for _, single := range rule.one {
		if !seen[single] {
			return e.faultf("<%s> has no %s", e.name, single)
		}
	}
	return nil
}

// single finds the entry of one or optional that allows a name.
func (r rule) single(name string) string {
	for _, single := range slices.Concat(r.one, r.optional) {
		if slices.Contains(strings.Split(single, " or "), name) {
			return single
		}
	}
	return ""
}
