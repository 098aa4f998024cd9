package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	// The parser, unlike the decoder, gives each key's line.
	"github.com/pelletier/go-toml/v2/unstable"
)

// setting is a value as it would follow its flag, and where it was given.
type setting struct{ value, origin string }

// readSettings reads TOML that has only some keys, in any case and with _ for -. No error quotes a value.
func readSettings(text string, names []string) (map[string]setting, error) {
	var parser unstable.Parser
	settings := map[string]setting{}
	lineOf := func(place unstable.Range) string { return fmt.Sprint("line ", parser.Shape(place).Start.Line) }
	for parser.Reset([]byte(text)); parser.NextExpression(); {
		var parts []string
		node, line := parser.Expression(), ""
		for key := node.Key(); key.Next(); {
			parts, line = append(parts, string(key.Node().Data)), lineOf(key.Node().Raw)
		}
		written := strings.Join(parts, ".")
		name := strings.ReplaceAll(strings.ToLower(written), "_", "-")
		switch _, twice := settings[name]; {
		case node.Kind != unstable.KeyValue:
			return nil, fmt.Errorf("%s: settings go under no heading; remove [%s]", line, written)
		case !slices.Contains(names, name):
			return nil, fmt.Errorf("%s: there is no setting %q; there are %s", line, written, strings.Join(names, ", "))
		case twice:
			return nil, fmt.Errorf("%s: %s is set twice", line, name)
		}
		value, err := flagText(node.Value())
		if err != nil {
			return nil, fmt.Errorf("%s: %s %w", line, name, err)
		}
		settings[name] = setting{value, line + ": " + name}
	}
	if syntax, is := errors.AsType[*unstable.ParserError](parser.Error()); is {
		place := parser.Range(syntax.Highlight)
		if letter, size := utf8.DecodeRuneInString(text[place.Offset:]); size > 1 {
			return nil, fmt.Errorf("%s: %#U is out of place; outside quotes, type plain ASCII", lineOf(place), letter)
		}
		return nil, fmt.Errorf(`%s: not valid TOML (%s); write name = 'value'`, lineOf(place), syntax.Message)
	}
	return settings, parser.Error()
}

func flagText(value *unstable.Node) (string, error) {
	switch text := string(value.Data); value.Kind {
	case unstable.String:
		if strings.ContainsFunc(text, unicode.IsControl) {
			return "", errors.New("has a control character; put a path with backslashes in 'single quotes'")
		}
		return strings.TrimSpace(text), nil
	case unstable.Integer:
		return strings.ReplaceAll(text, "_", ""), nil
	case unstable.Array:
		var items []string
		for item := value.Children(); item.Next(); {
			text, err := flagText(item.Node())
			if err != nil {
				return "", err
			}
			items = append(items, text)
		}
		return strings.Join(items, ","), nil
	}
	return "", errors.New("must be text in quotes, a whole number or a list")
}
