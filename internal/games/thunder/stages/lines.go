package stages

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// Limits on a stage. With sim.MaxLevels of them, a match's patterns can still be numbered in 16 bits.
const (
	maxRows     = 2000
	maxPatterns = 64
)

// MaxEntries is the most enemies in a file or a match, so that a few lines cannot ask for much memory.
const MaxEntries = 100_000

// draft is a stage as its lines give it, before its patterns are found.
type draft struct {
	title   locale.Text
	scenery Scenery
	from    int32
	rows    []draftRow
	blocks  []block

	first  int      // the number of its first line in the file
	lines  []string // all of them
	begun  bool     // a line has said something
	titled bool     // it has had its stage line
	err    error    // the first fault
}

type draftRow struct {
	Row
	pattern string
	line    int
}

// block is a pattern held in a stage's text.
type block struct {
	name  string
	line  int // of its name; the XML begins on the next
	lines []string
}

func atLine(line int, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("line %d: %w", line, err)
}

var endOfPattern = regexp.MustCompile(`</(\w+:)?bulletml\s*>`)

// split divides a file into stages. It stops after one more than most.
func split(text string, most int) []*draft {
	d, open := &draft{first: 1}, false
	drafts := []*draft{d}
	for number, line := range sim.Lines(text) {
		word, rest := firstWord(line)
		if open {
			last := &d.blocks[len(d.blocks)-1]
			last.lines, d.lines = append(last.lines, line), append(d.lines, line)
			open = !strings.Contains(line, "bulletml") || !endOfPattern.MatchString(line)
			continue
		}
		if word == "stage" && (d.titled || len(d.rows) > 0 || d.err != nil) {
			if len(drafts) > most {
				break
			}
			d = &draft{first: number}
			drafts = append(drafts, d)
		}
		d.lines = append(d.lines, line)
		if word != "" && d.err == nil {
			d.begun, d.err = true, atLine(number, d.read(word, rest, number))
			open = word == "pattern" && d.err == nil
		}
	}
	if open {
		d.err = atLine(d.blocks[len(d.blocks)-1].line, errors.New("the pattern has no closing </bulletml>"))
	}
	return drafts
}

// firstWord splits a line, less its comment. A word that starts with # starts one,
// unless it is a number, as in "Raid #2".
func firstWord(line string) (word, rest string) {
	words := strings.Fields(line)
	for i, word := range words {
		if word == "#" || word[0] == '#' && (i == 0 || !isDigit(word[1])) {
			words = words[:i]
			break
		}
	}
	if len(words) == 0 {
		return "", ""
	}
	return strings.TrimSuffix(strings.ToLower(words[0]), ":"), strings.Join(words[1:], " ")
}

func isDigit(letter byte) bool { return letter >= '0' && letter <= '9' }

func (d *draft) read(word, rest string, line int) (err error) {
	switch lower := strings.ToLower(rest); {
	case word == "stage":
		d.titled = true
		d.title, err = readTitle(rest)
	case word == "scenery":
		err = readWord(&d.scenery, word, lower, sceneryNames)
	case word == "from":
		err = readTime(&d.from, word, lower, maxTime)
	case word == "pattern":
		err = d.openBlock(lower, line)
	case word == "time": // the heads of the columns
	case len(d.rows) == maxRows:
		err = fmt.Errorf("a stage has at most %d rows", maxRows)
	case isDigit(word[0]):
		row := draftRow{line: line}
		row.Row, row.pattern, err = readRow(word + " " + rest)
		d.rows = append(d.rows, row)
	default:
		err = fmt.Errorf("%.40q is not a time, nor stage, scenery, from or pattern; a comment starts with #",
			word)
	}
	return err
}

func (d *draft) openBlock(name string, line int) error {
	switch other := d.block(name); {
	case name == "" || name == noPattern || strings.ContainsAny(name, " <="):
		return errors.New("a pattern's name is one word, and its BulletML starts on the next line")
	case other != nil:
		return fmt.Errorf("line %d has a pattern %.40q already", other.line, name)
	case len(d.blocks) == maxPatterns:
		return errTooManyPatterns
	}
	d.blocks = append(d.blocks, block{name: name, line: line})
	return nil
}

var errTooManyPatterns = fmt.Errorf("a stage has at most %d patterns, counting the built-in ones it names", maxPatterns)

func (d *draft) block(name string) *block {
	for i := range d.blocks {
		if d.blocks[i].name == name {
			return &d.blocks[i]
		}
	}
	return nil
}
