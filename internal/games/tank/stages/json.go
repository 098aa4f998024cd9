package stages

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"unicode/utf8"

	"gamebox/internal/locale"
)

// Limits that keep a hostile file cheap to refuse. A field painted cell by cell needs under 35,000 tokens.
const (
	maxJSONDepth  = 32
	maxJSONTokens = 200_000
)

// document holds the keys of both JSON formats; those that are present tell which it is.
type document struct {
	Name  scalar
	Title scalar

	Map  []string
	Bots []string

	Version scalar
	Terrain *struct{ Regions []region }
	Spawn   *spawns
}

// scalar is a string or a number as written, and empty if absent. Tools disagree on which to write.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if data[0] == '"' || data[0] == 'n' {
		return json.Unmarshal(data, (*string)(s))
	}
	*s = scalar(data)
	return nil
}

// findJSON reports whether a file is JSON, perhaps under a bare title. What comes before
// the JSON is blanked rather than cut, so that errors name the file's own lines.
func findJSON(text string) (title, source string, ok bool) {
	for l := range linesOf(text) {
		if opensJSON(l.text) {
			return title, strings.Repeat("\n", l.number-1) + strings.Repeat(" ", l.indent) + text[l.offset:], true
		}
		if title != "" {
			break
		}
		title = l.text
	}
	return "", "", false
}

func opensJSON(text string) bool {
	rest := strings.TrimLeft(text, "[ \t")
	return rest == "" || rest[0] == '{'
}

func decodeJSON(source string) (*document, error) {
	if err := checkSize(source); err != nil {
		return nil, err
	}
	tokens, err := measureJSON(source)
	if err != nil {
		return nil, err
	}
	doc := new(document)
	err = json.Unmarshal([]byte(source), doc)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, errorAtOffset(source, syntax.Offset, fmt.Errorf("not valid JSON: %w", syntax))
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		path := cmp.Or(strings.ToLower(wrong.Field), "the top of the file")
		return nil, errorAtOffset(source, wrong.Offset,
			fmt.Errorf("%s: expected %s, found %s", path, jsonKind(wrong.Type.Kind()), wrong.Value))
	}
	if err != nil {
		return nil, err
	}
	// Every section of the rectangles format is optional, so "{}" is an empty field; other JSON is not a stage.
	if isEmpty := tokens == 2; !isEmpty && !doc.isBlocks() && !doc.isRegions() {
		return nil, errors.New(`line 1: this JSON is not a stage: it has no "map", "terrain" or "spawn"`)
	}
	return doc, nil
}

func jsonKind(kind reflect.Kind) string {
	switch kind {
	case reflect.Slice:
		return "a list"
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "true or false"
	default:
		return "an object"
	}
}

// measureJSON counts tokens, within the limits. It leaves bad syntax to Unmarshal, which places it exactly.
func measureJSON(source string) (tokens int, err error) {
	decoder := json.NewDecoder(strings.NewReader(source))
	decoder.UseNumber()
	depth := 0
	for token, bad := decoder.Token(); bad == nil; token, bad = decoder.Token() {
		switch token {
		case json.Delim('{'), json.Delim('['):
			depth++
		case json.Delim('}'), json.Delim(']'):
			depth--
		}
		if depth > maxJSONDepth {
			return 0, errorAtOffset(source, decoder.InputOffset(), fmt.Errorf("JSON nested over %d deep", maxJSONDepth))
		}
		if tokens++; tokens > maxJSONTokens {
			return 0, errorAtOffset(source, decoder.InputOffset(), fmt.Errorf("JSON of over %d tokens", maxJSONTokens))
		}
	}
	return tokens, nil
}

// errorAtOffset places a cause at the last character before a byte offset.
func errorAtOffset(source string, offset int64, cause error) error {
	before := strings.TrimRight(source[:min(int(offset), len(source))], "\r\n")
	number := 1 + strings.Count(before, "\n") + strings.Count(before, "\r") - strings.Count(before, "\r\n")
	column := utf8.RuneCountInString(before[strings.LastIndexAny(before, "\r\n")+1:])
	return locale.Errorf("line %d, column %d: %w", "第 %d 行第 %d 列：%w", number, column, cause)
}

func (d *document) isBlocks() bool  { return d.Map != nil || d.Bots != nil }
func (d *document) isRegions() bool { return d.Terrain != nil || d.Spawn != nil || d.Version != "" }

func (d *document) stage(bareTitle string) (Stage, error) {
	s := newStage()
	s.Title[locale.English] = CleanTitle(cmp.Or(string(d.Name), string(d.Title), bareTitle))
	read := s.readRegions
	if d.isBlocks() {
		read = s.readBlocks
	}
	if d.Map != nil && d.Terrain != nil {
		return s, errors.New(`map: the file also has "terrain", which belongs to another format; remove one`)
	}
	if err := read(d); err != nil {
		return s, err
	}
	if len(s.Queue) == 0 {
		s.Queue = standardQueue()
		markStandardCarriers(s.Queue)
	}
	s.Terrain.Fill(s.Base, Empty)
	return s, nil
}
