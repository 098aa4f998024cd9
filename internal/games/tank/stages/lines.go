package stages

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// maxLines bounds the memory that a file of very short lines can take. Blank lines are free.
const maxLines = sim.MaxLevels * 64

// line is a line that is not blank, without the space around it.
type line struct {
	text       string
	number     int  // from 1
	indent     int  // characters cut from its start
	offset     int  // where it begins in the file, in bytes
	afterBlank bool // a blank line comes before it
}

func (l line) errorf(english, chinese string, args ...any) error {
	return locale.Errorf("line %d: %w", "第 %d 行：%w", l.number, locale.Errorf(english, chinese, args...))
}

// errorAt places a cause at a byte of the line's text.
func (l line) errorAt(index int, cause error) error {
	column := l.indent + utf8.RuneCountInString(l.text[:index]) + 1
	return locale.Errorf("line %d, column %d: %w", "第 %d 行第 %d 列：%w", l.number, column, cause)
}

// isPadding counts a byte-order mark as space: joining files leaves one at the start of each.
func isPadding(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' }

// linesOf yields the lines that are not blank, whether they end in LF, CRLF or CR.
func linesOf(text string) iter.Seq[line] {
	return func(yield func(line) bool) {
		previous := 0
		for number, start := 1, 0; start < len(text); number++ {
			end := start
			for end < len(text) && text[end] != '\n' && text[end] != '\r' {
				end++
			}
			raw := strings.TrimRightFunc(strings.TrimPrefix(text[start:end], "\ufeff"), isPadding)
			if content := strings.TrimLeftFunc(raw, isPadding); content != "" {
				indent := utf8.RuneCountInString(raw[:len(raw)-len(content)])
				offset := end - len(strings.TrimLeftFunc(text[start:end], isPadding))
				if !yield(line{content, number, indent, offset, number > previous+1}) {
					return
				}
				previous = number
			}
			if start = end + 1; strings.HasPrefix(text[end:], "\r\n") {
				start++
			}
		}
	}
}

// section is the lines of one stage.
type section struct{ head, rows []line }

func (s section) first() line {
	if len(s.head) > 0 {
		return s.head[0]
	}
	return s.rows[0]
}

// resemblesGrid tells a stage, even a faulty one, from prose with a ruled line or a table in it.
func (s section) resemblesGrid() bool {
	const fewestRows = 3
	rows := 0
	for _, l := range s.rows {
		if l.looksLikeRow() {
			rows++
		}
	}
	return rows >= fewestRows
}

// splitStages finds the stages of a file in our format: at least one, or an error.
func splitStages(text string) ([]section, error) {
	if err := checkSize(text); err != nil {
		return nil, err
	}
	lines := make([]line, 0, Tiles+len(headerKeys))
	for l := range linesOf(text) {
		if len(lines) == maxLines {
			return nil, l.errorf("a file takes at most %d lines that are not blank",
				"一个文件最多 %d 个非空行", maxLines)
		}
		lines = append(lines, l)
	}
	var sections []section
	for len(lines) > 0 {
		if len(sections) == sim.MaxLevels {
			return nil, lines[0].errorf("a file takes at most %d stages", "一个文件最多 %d 关", sim.MaxLevels)
		}
		head := 0
		for head < len(lines) && !lines[head].looksLikeRow() {
			head++
		}
		end := head + countRows(lines[head:])
		sections = append(sections, section{lines[:head], lines[head:end]})
		lines = lines[end:]
	}
	if !slices.ContainsFunc(sections, section.resemblesGrid) {
		return nil, errNoStage
	}
	return sections, nil
}

// countRows counts the lines that belong to the first grid. Blank lines inside it are
// passed over only if that makes it whole, so a short stage never swallows the next one.
func countRows(lines []line) int {
	first := runLength(lines)
	count := first
	for count < Tiles && count < len(lines) && lines[count].looksLikeRow() {
		count += runLength(lines[count:min(len(lines), Tiles+1)])
	}
	if count == Tiles || count < Tiles && count == len(lines) {
		return count
	}
	return first
}

// runLength counts the lines before a blank line, a header, or a title that follows a whole grid.
func runLength(lines []line) int {
	for i := 1; i < len(lines); i++ {
		l := lines[i]
		if _, isHeader := l.header(); l.afterBlank || isHeader || i >= Tiles && !l.looksLikeRow() {
			return i
		}
	}
	return len(lines)
}

// looksLikeRow tells a row, even a faulty one, from a title or a header.
func (l line) looksLikeRow() bool {
	if _, isHeader := l.header(); isHeader {
		return false
	}
	signs, masks, spaces := 0, 0, 0
	for i := range len(l.text) {
		tile, ok := tileOf(l.text[i])
		switch {
		case l.text[i] == ' ':
			spaces++
		case ok && tile.IsBrick() && tile != Brick:
			masks++
		case ok:
			signs++
		}
	}
	return 2*signs > len(l.text)-spaces || signs+masks >= Tiles-1 && spaces == 0
}
