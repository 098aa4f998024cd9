package levels

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gamebox/internal/games/match3/grid"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// maxLines bounds the memory that a file of very short lines can take.
const maxLines = sim.MaxLevels * 32

var errNoLevel = locale.Errorf(`line 1: no level here: expected lines such as "moves: 20", and then rows of %s`,
	"第 1 行：没有关卡，应先写 moves: 20 等设置，再写由 %s 组成的行", cellsHint)

// Parse reads one level. The rules can play any that it returns.
func Parse(text string) (Level, error) {
	sections, err := split(text)
	if err != nil {
		return Level{}, err
	}
	if len(sections) > 1 {
		return Level{}, sections[1].first().errorf("a second level begins where only one is expected",
			"这里只能有一关")
	}
	return sections[0].parse()
}

// Read reads a file of levels. One that cannot be played comes back with its Err.
func Read(text string) ([]sim.Level, error) {
	sections, err := split(text)
	var all []sim.Level
	for _, section := range sections {
		all = append(all, listed(section.parse()))
	}
	return all, err
}

func listed(l Level, err error) sim.Level {
	if err != nil {
		return sim.Level{Title: l.Title, Err: err}
	}
	return sim.Level{Title: l.Title, Text: l.Text(), Rows: l.rows()}
}

// line is a line that is neither blank nor a comment.
type line struct {
	raw        string
	number     int    // from 1
	key, value string // if it has the form "key: value"
}

func (l line) errorf(english, chinese string, args ...any) error {
	return locale.Errorf("line %d: %w", "第 %d 行：%w", l.number, locale.Errorf(english, chinese, args...))
}

// Cells may be set apart, as a spreadsheet does.
func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;"，`, r) }

// looksLikeRow tells a row, even a faulty one, from a title.
func (l line) looksLikeRow() bool {
	cells, others := 0, 0
	for _, letter := range l.raw {
		if strings.ContainsRune(cellLetters, letter) {
			cells++
		} else if !isSeparator(letter) {
			others++
		}
	}
	return l.key == "" && cells > 0 && cells >= others
}

func linesOf(text string) (lines []line, err error) {
	if len(text) > sim.MaxFileBytes {
		return nil, locale.Errorf("the file is over the limit of %d MiB",
			"文件超过 %d MiB 的上限", sim.MaxFileBytes>>20)
	}
	for number, raw := range sim.Lines(text) {
		content := strings.TrimSpace(raw)
		if strings.TrimFunc(content, isSeparator) == "" || strings.HasPrefix(content, "//") {
			continue
		}
		l := line{raw: raw, number: number}
		if len(lines) == maxLines {
			return nil, l.errorf("a file takes at most %d lines that are not blank",
				"一个文件最多 %d 个非空行", maxLines)
		}
		if at := strings.IndexAny(content, ":："); at > 0 && unicode.IsLetter(rune(content[0])) {
			_, colon := utf8.DecodeRuneInString(content[at:])
			l.key, l.value = strings.ToLower(strings.TrimSpace(content[:at])), strings.TrimSpace(content[at+colon:])
		}
		lines = append(lines, l)
	}
	return lines, nil
}

// section is the lines of one level.
type section struct{ head, rows []line }

func (s section) first() line {
	if len(s.head) > 0 {
		return s.head[0]
	}
	return s.rows[0]
}

// split finds the levels of a file: at least one, or an error.
func split(text string) (sections []section, err error) {
	lines, err := linesOf(text)
	if err != nil {
		return nil, err
	}
	for len(lines) > 0 {
		if len(sections) == sim.MaxLevels {
			return nil, lines[0].errorf("a file takes at most %d levels", "一个文件最多 %d 关", sim.MaxLevels)
		}
		head := headLength(lines)
		end := head + rowCount(lines[head:])
		if head == len(lines) && len(sections) > 0 && !slices.ContainsFunc(lines, line.isHeader) {
			break // remarks after the last level
		}
		sections = append(sections, section{lines[:head], lines[head:end]})
		lines = lines[end:]
	}
	if !slices.ContainsFunc(sections, func(s section) bool { return len(s.rows) > 0 }) {
		return nil, errNoLevel
	}
	return sections, nil
}

// headLength counts the lines before the board, which begins at the first line with no key after a header.
// Lines before any header are a title, unless they are all that there is.
func headLength(lines []line) int {
	first := slices.IndexFunc(lines, line.isHeader)
	if first < 0 {
		return firstOf(lines, line.looksLikeRow)
	}
	return first + firstOf(lines[first:], func(l line) bool { return l.key == "" })
}

func (l line) isHeader() bool { return headers[l.key] != nil }

// firstOf is the place of the first line that passes a test, or the end.
func firstOf(lines []line, test func(line) bool) int {
	if i := slices.IndexFunc(lines, test); i >= 0 {
		return i
	}
	return len(lines)
}

// rowCount counts the lines before the next level's first header or its title.
func rowCount(lines []line) int {
	for i, l := range lines {
		apart := i > 0 && l.number > lines[i-1].number+1
		if l.key != "" || !l.looksLikeRow() && (apart || i >= grid.Size) {
			return i
		}
	}
	return len(lines)
}
