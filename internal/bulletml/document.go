package bulletml

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limits on a file, past which Compile refuses it.
const (
	MaxFileBytes = 1 << 20
	MaxNesting   = 128 // of elements, and of brackets in an expression
)

// Error is a fault in a pattern.
type Error struct {
	Line  int
	Cause string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

// element is one element of a document.
type element struct {
	name, label, kind string // kind is the type attribute
	text              []byte
	line              int
	children          []*element
}

func (e *element) faultf(format string, args ...any) error {
	return &Error{e.line, fmt.Sprintf(format, args...)}
}

// child finds the first child that has one of the names, or nil.
func (e *element) child(names ...string) *element {
	for _, child := range e.children {
		if slices.Contains(names, child.name) {
			return child
		}
	}
	return nil
}

// Text turns a file into UTF-8, as a replay must hold it. Compile does this by itself.
//
// Only labels and comments can hold more than ASCII, and labels need only be told apart. So Shift_JIS and the other
// legacy encodings are all read as a character a byte, which needs no tables.
func Text(file string) string {
	fallback := encoding.Nop
	if strings.HasPrefix(file, "<\x00") {
		fallback = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	} else if strings.HasPrefix(file, "\x00<") {
		fallback = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	// These decoders replace what they cannot read, and never fail.
	text, _, _ := transform.String(unicode.BOMOverride(fallback.NewDecoder()), file)
	if utf8.ValidString(text) {
		return text
	}
	letters := make([]rune, len(text))
	for i := range letters {
		letters[i] = rune(text[i])
	}
	return string(letters)
}

// withoutComments keeps only the line ends of each comment. People rule them off with dashes, which XML forbids.
func withoutComments(text string) string {
	var out strings.Builder
	for {
		before, rest, _ := strings.Cut(text, "<!--")
		comment, after, closed := strings.Cut(rest, "-->")
		if !closed {
			return out.String() + text
		}
		out.WriteString(before + strings.Repeat("\n", strings.Count(comment, "\n")))
		text = after
	}
}

// readDocument returns the root element. A DOCTYPE is passed over: nothing is fetched, and no entity is defined.
func readDocument(file string) (*element, error) {
	if len(file) > MaxFileBytes {
		return nil, fmt.Errorf("the pattern is over the limit of %d MiB", MaxFileBytes>>20)
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(Text(file))
	decoder := xml.NewDecoder(strings.NewReader(withoutComments(strings.TrimRight(text, "\x1a\x00"))))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	document := &element{line: 1}
	open := []*element{document}
	for {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return rootOf(document)
		} else if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return nil, &Error{syntax.Line, fmt.Sprintf("not valid XML: %.120s", syntax.Msg)}
		} else if err != nil {
			return nil, &Error{line, fmt.Sprintf("%.120s", err)}
		}
		parent := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			e := newElement(token, line)
			if len(open) > MaxNesting {
				return nil, e.faultf("elements are nested past the limit of %d", MaxNesting)
			}
			parent.children, open = append(parent.children, e), append(open, e)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			parent.text = append(parent.text, token...)
		}
	}
}

func newElement(start xml.StartElement, line int) *element {
	e := &element{name: start.Name.Local, line: line}
	for name := range grammar {
		if strings.EqualFold(name, e.name) {
			e.name = name
		}
	}
	for _, attribute := range start.Attr {
		switch strings.ToLower(attribute.Name.Local) {
		case "label":
			e.label = attribute.Value
		case "type":
			e.kind = strings.ToLower(strings.TrimSpace(attribute.Value))
		}
	}
	return e
}

func rootOf(document *element) (*element, error) {
	switch roots := document.children; {
	case len(roots) == 0:
		return nil, document.faultf("this is not BulletML: it has no <bulletml> element")
	case roots[0].name != "bulletml":
		return nil, roots[0].faultf("this is not BulletML: it starts with <%.40s>, not <bulletml>", roots[0].name)
	case len(roots) > 1:
		return nil, roots[1].faultf("<%.40s> comes after the end of <bulletml>", roots[1].name)
	}
	return document.children[0], validate(document.children[0])
}
