package sim

import (
	"fmt"
	"slices"
	"strings"
)

// Rules are a match's tuning values by key, such as "player.lives". A switch is 0 or 1.
// A key that is absent is zero, so a rule added later must mean the earlier behaviour at zero.
type Rules map[string]int

// RuleSpec declares one key of a game's rules file.
type RuleSpec struct {
	Key      string
	Min, Max int
	Switch   bool // written as true or false
}

// RuleField ties a key to the variable that a game reads it from.
type RuleField struct {
	RuleSpec
	number *int
	on     *bool
}

// Number declares a rule that is a whole number from low to high.
func Number(key string, to *int, low, high int) RuleField {
	return RuleField{RuleSpec: RuleSpec{Key: key, Min: low, Max: high}, number: to}
}

// Switch declares a rule that is on or off.
func Switch(key string, to *bool) RuleField {
	return RuleField{RuleSpec: RuleSpec{Key: key, Max: 1, Switch: true}, on: to}
}

// Specs lists what fields declare, for Game.Rules.
func Specs(fields []RuleField) []RuleSpec {
	specs := make([]RuleSpec, len(fields))
	for i, field := range fields {
		specs[i] = field.RuleSpec
	}
	return specs
}

// Fill sets each field's variable.
func (r Rules) Fill(fields []RuleField) {
	for _, field := range fields {
		if field.Switch {
			*field.on = r[field.Key] != 0
		} else {
			*field.number = r[field.Key]
		}
	}
}

// Keys lists the keys in order.
func (r Rules) Keys() []string {
	keys := make([]string, 0, len(r))
	for key := range r {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	return keys
}

func (s RuleSpec) check(value int) error {
	if value < s.Min || value > s.Max {
		return fmt.Errorf("%s is %d; it must be from %d to %d", s.Key, value, s.Min, s.Max)
	}
	return nil
}

func (g *Game) ruleSpec(key string) (RuleSpec, error) {
	var near []string
	table, name := splitKey(key)
	for _, spec := range g.Rules {
		if spec.Key == key {
			return spec, nil
		}
		if specTable, specName := splitKey(spec.Key); specName == name || specTable == table {
			near = append(near, spec.Key)
		}
	}
	if near == nil {
		return RuleSpec{}, fmt.Errorf("%s has no rule %.80q", g.ID, key)
	}
	return RuleSpec{}, fmt.Errorf("%s has no rule %.80q; it has %s", g.ID, key, strings.Join(near, ", "))
}

func splitKey(key string) (table, name string) {
	dot := strings.LastIndexByte(key, '.') + 1
	return key[:dot], key[dot:]
}

func (g *Game) checkRules(rules Rules) error {
	for _, key := range rules.Keys() {
		if _, err := g.ruleSpec(key); err != nil {
			return err
		}
	}
	for _, spec := range g.Rules {
		if err := spec.check(rules[spec.Key]); err != nil {
			return err
		}
	}
	return nil
}

// resolveRules lays a player's lines over the defaults. Within each, a line
// for this mode beats a plain one, one for its variant beats both, and one for this difficulty beats all.
func (g *Game) resolveRules(mode string, difficulty Difficulty, overrides []RuleLine) (Rules, error) {
	defaults, err := g.ReadRules(g.RulesFile)
	if err != nil {
		return nil, fmt.Errorf("the built-in rules: %w", err)
	}
	rules := make(Rules, len(g.Rules))
	tables := []string{"", PlainMode(mode)}
	if variant, _ := g.VariantOf(mode); variant.Table != "" {
		tables = append(tables, variant.Table)
	}
	tables = append(tables, difficulty.String())
	for _, lines := range [][]RuleLine{defaults, overrides} {
		for _, only := range tables {
			for _, line := range lines {
				if line.Only == only {
					rules[line.Key] = line.Value
				}
			}
		}
	}
	return rules, nil
}
