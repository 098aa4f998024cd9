package collection

import (
	"cmp"
	"slices"
	"strings"
)

// movesPerLine is where other programs wrap a solution.
const movesPerLine = 70

// Text is the collection as a .sok file, which Read gives back whole.
func (c *Collection) Text() string {
	texts := make([]string, len(c.Levels))
	for i := range c.Levels {
		texts[i] = c.Levels[i].Text()
	}
	return c.header() + strings.Join(texts, "\n")
}

func (c *Collection) header() string {
	var out page
	out.pair("Collection", c.Title)
	out.pair("Author", c.Author)
	out.notes(c.Notes)
	if out.Len() > 0 {
		out.line("")
	}
	return out.String()
}

// Text is one level of a .sok file, with its notes and records.
func (l *Level) Text() string {
	var out page
	out.title(l.Title)
	out.line("")
	for _, row := range l.Rows {
		out.line(cmp.Or(row, "-"))
	}
	if l.needsTitleKey() || l.Author != "" || len(l.Notes) > 0 {
		out.line("")
	}
	if l.needsTitleKey() {
		out.pair("Title", l.Title)
	}
	out.pair("Author", l.Author)
	out.notes(l.Notes)
	for _, record := range l.Records {
		out.line("")
		out.title(record.Title)
		out.moves(record.Moves)
		out.notes(record.Notes)
	}
	return out.String()
}

// needsTitleKey reports a title that would be read as a key, or lose to one among the notes.
func (l *Level) needsTitleKey() bool {
	isKey := func(note string) bool { return isTitleKey(line{text: note}) }
	return line{text: l.Title}.key() != "" || slices.ContainsFunc(l.Notes, isKey) ||
		slices.ContainsFunc(l.Records, func(r Record) bool { return slices.ContainsFunc(r.Notes, isKey) })
}

type page struct{ strings.Builder }

func (p *page) line(text string) {
	p.WriteString(text)
	p.WriteByte('\n')
}

func (p *page) pair(key, value string) {
	if value != "" {
		p.line(key + ": " + value)
	}
}

// title writes a line even for no title, or the note above would be taken for one.
func (p *page) title(text string) {
	switch l := (line{kind: prose, text: text}); {
	case l.key() != "" && l.key() != "solution", text == "":
		p.line(";")
	case only(text, "-_=~*# ") || len(text) > longestBareTitle:
		p.line("; " + text)
	default:
		p.notes([]string{text})
	}
}

// notes puts a semicolon before any that would be read as something else.
func (p *page) notes(notes []string) {
	for _, note := range notes {
		if l := readLine(note); l.kind != prose || l.text != note || strings.HasPrefix(note, "::") || note[0] == '<' {
			p.WriteString("; ")
		}
		p.line(note)
	}
}

// moves breaks a line only between two letters, so that each line is still plainly moves.
func (p *page) moves(text string) {
	for end := movesPerLine; end < len(text); end++ {
		if only(text[end-1:end+1], moveLetters) {
			p.line(text[:end])
			text, end = text[end:], movesPerLine-1
		}
	}
	p.line(text)
}
