package sim

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	// The parser, unlike the decoder, gives each key's line.
	"github.com/pelletier/go-toml/v2/unstable"
)

// RuleLine is one value from a rules file.
type RuleLine struct {
	Only  string // the mode, variants' table or difficulty that it is for, as in [hard.enemy]; empty for all
	Key   string
	Value int
}

// ReadRules reads a rules file, which may hold any of the game's keys. Errors name the line.
func (g *Game) ReadRules(text string) ([]RuleLine, error) {
	r := rulesReader{game: g}
	r.parser.Reset([]byte(text))
	table := ""
	for r.parser.NextExpression() {
		node := r.parser.Expression()
		switch node.Kind {
		case unstable.Table:
			table = dottedKey(node) + "."
		case unstable.KeyValue:
			if err := r.pair(table, node); err != nil {
				return nil, err
			}
		default:
			return nil, r.atKey(node, errors.New("a table's name goes in single brackets"))
		}
	}
	if syntax, ok := errors.AsType[*unstable.ParserError](r.parser.Error()); ok {
		place, cause := r.parser.Range(syntax.Highlight), syntax.Message
		// The parser would name only the first byte of a pasted no-break space or a full-width sign.
		if letter, size := utf8.DecodeRuneInString(text[place.Offset:]); size > 1 {
			cause = fmt.Sprintf("unexpected character %#U; outside comments, type plain ASCII", letter)
		}
		return nil, r.at(place, fmt.Errorf("not valid TOML: %s", cause))
	}
	return r.lines, r.parser.Error()
}

type rulesReader struct {
	game   *Game
	parser unstable.Parser
	lines  []RuleLine
}

func (r *rulesReader) at(place unstable.Range, err error) error {
	return fmt.Errorf("line %d: %w", r.parser.Shape(place).Start.Line, err)
}

func (r *rulesReader) atKey(node *unstable.Node, err error) error {
	key := node.Key()
	key.Next()
	return r.at(key.Node().Raw, err)
}

func dottedKey(node *unstable.Node) string {
	var parts []string
	for key := node.Key(); key.Next(); {
		parts = append(parts, string(key.Node().Data))
	}
	return strings.ToLower(strings.Join(parts, "."))
}

func (r *rulesReader) pair(table string, node *unstable.Node) error {
	key, value := table+dottedKey(node), node.Value()
	if value.Kind == unstable.InlineTable {
		for child := value.Children(); child.Next(); {
			if err := r.pair(key+".", child.Node()); err != nil {
				return err
			}
		}
	} else if err := r.set(key, value); err != nil {
		return r.atKey(node, err)
	}
	return nil
}

func (r *rulesReader) set(key string, value *unstable.Node) error {
	line := RuleLine{Key: key}
	if first, rest, ok := strings.Cut(line.Key, "."); ok && r.isScope(first) {
		line.Only, line.Key = first, rest
	}
	spec, err := r.game.ruleSpec(line.Key)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(r.lines, func(l RuleLine) bool { return l.Only == line.Only && l.Key == line.Key }) {
		return fmt.Errorf("%s is set twice", line.Key)
	}
	if line.Value, err = spec.read(value); err != nil {
		return err
	}
	r.lines = append(r.lines, line)
	return nil
}

func (r *rulesReader) isScope(name string) bool {
	return slices.Contains(difficultyNames, name) ||
		slices.ContainsFunc(r.game.Modes, func(m Mode) bool { return m.ID == name }) ||
		name != "" && slices.ContainsFunc(r.game.Variants, func(v Variant) bool { return v.Table == name })
}

func (s RuleSpec) read(value *unstable.Node) (int, error) {
	if s.Switch {
		if value.Kind != unstable.Bool {
			return 0, fmt.Errorf("%s must be true or false, without quotes", s.Key)
		}
		return slices.Index([]string{"false", "true"}, string(value.Data)), nil
	}
	number, err := strconv.ParseInt(string(value.Data), 0, 64)
	if value.Kind != unstable.Integer || err != nil {
		return 0, fmt.Errorf("%s must be a whole number from %d to %d, without quotes", s.Key, s.Min, s.Max)
	}
	return int(number), s.check(int(number))
}
