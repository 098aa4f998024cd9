package maps

import (
	"slices"
	"strings"
	"unicode"

	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	tileLetters  = TileLetters + "012" // the Tile is the index, modulo 3
	startLetters = StartLetters + "S"
	separators   = " \t,;[]{}\"'\u00a0，"

	// maxLines bounds the memory that a file of very short lines can take.
	maxLines = sim.MaxLevels * (MaxRows + 8)

	fewestRows = 3
)

// line is a line that is neither blank nor a comment.
type line struct {
	raw        string
	cells      string // what is left without separators
	number     int    // from 1
	afterBlank bool
}

func (l line) errorf(english, chinese string, args ...any) error {
	return locale.Errorf("line %d: %w", "第 %d 行：%w", l.number, locale.Errorf(english, chinese, args...))
}

func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(separators, r) }

func linesOf(text string) ([]line, error) {
	if len(text) > sim.MaxFileBytes {
		return nil, locale.Errorf("the file is over the limit of %d MiB",
			"文件超过 %d MiB 的上限", sim.MaxFileBytes>>20)
	}
	var lines []line
	afterBlank := false
	for number, raw := range sim.Lines(text) {
		l := line{raw: raw, cells: strings.Join(strings.FieldsFunc(raw, isSeparator), ""), number: number}
		switch {
		case l.cells == "":
			afterBlank = true
		case strings.HasPrefix(l.cells, "//"):
		case len(lines) == maxLines:
			return nil, l.errorf("a file takes at most %d lines that are not blank",
				"一个文件最多 %d 个非空行", maxLines)
		default:
			l.afterBlank, afterBlank = afterBlank, false
			lines = append(lines, l)
		}
	}
	return lines, nil
}

// header splits a line of the form "key: value".
func (l line) header() (key, value string, ok bool) {
	key, value, ok = strings.Cut(strings.Replace(l.raw, "：", ":", 1), ":")
	key = strings.ToLower(strings.TrimSpace(key))
	ok = ok && key != "" && unicode.IsLetter(rune(key[0])) && !strings.ContainsAny(key, ".#@")
	return key, strings.TrimSpace(value), ok
}

func (l line) isHeader() bool {
	_, _, ok := l.header()
	return ok
}

// looksLikeRow tells a row, even a faulty one, from a title.
func (l line) looksLikeRow() bool {
	tiles := 0
	for _, letter := range l.cells {
		if strings.ContainsRune(tileLetters, letter) {
			tiles++
		}
	}
	return 2*tiles >= len(l.cells) && !l.isHeader()
}

func (l line) hasStart() bool { return strings.ContainsAny(strings.ToUpper(l.cells), startLetters) }

// section is the lines of one map.
type section struct{ head, rows []line }

func (s section) first() line {
	if len(s.head) > 0 {
		return s.head[0]
	}
	return s.rows[0]
}

// split finds the maps of a file: at least one, or an error.
func split(text string) ([]section, error) {
	lines, err := linesOf(text)
	if err != nil {
		return nil, err
	}
	var sections []section
	for len(lines) > 0 {
		if len(sections) == sim.MaxLevels {
			return nil, lines[0].errorf("a file takes at most %d maps", "一个文件最多 %d 张地图", sim.MaxLevels)
		}
		head := headLength(lines)
		end := head + gridLength(lines[head:])
		sections = append(sections, section{lines[:head], lines[head:end]})
		lines = lines[end:]
	}
	if !slices.ContainsFunc(sections, func(s section) bool { return len(s.rows) > 0 || s.isRandom() }) {
		return nil, locale.Errorf("line 1: no map here: expected rows of %s",
			"第 1 行：没有地图，地图的每行应由 %s 组成", tilesHint)
	}
	return sections, nil
}

func (s section) isRandom() bool {
	return slices.ContainsFunc(s.head, func(l line) bool {
		key, _, ok := l.header()
		return ok && key == seedKey
	})
}

// headLength counts the lines before the first row. A random map has no rows, and ends at a blank line.
func headLength(lines []line) int {
	random := false
	for i, l := range lines {
		// A line of one word, as wide as the row under it, is a row with faults and not a title.
		faulty := i+1 < len(lines) && len(l.cells) == len(lines[i+1].cells) && !l.isHeader() &&
			len(l.raw) == len(lines[i+1].raw) && !strings.Contains(l.raw, " ") && lines[i+1].looksLikeRow()
		if l.looksLikeRow() || faulty || random && l.afterBlank {
			return i
		}
		random = random || section{head: lines[i : i+1]}.isRandom()
	}
	return len(lines)
}

// gridLength counts the rows of the first map. It passes over a blank line unless what follows is a map by itself.
func gridLength(lines []line) int {
	if len(lines) == 0 || lines[0].isHeader() || lines[0].afterBlank && !lines[0].looksLikeRow() {
		return 0
	}
	count := runLength(lines)
	started := slices.ContainsFunc(lines[:count], line.hasStart)
	for count < len(lines) && lines[count].looksLikeRow() {
		next := lines[count : count+runLength(lines[count:])]
		starts := slices.ContainsFunc(next, line.hasStart)
		if min(count, len(next)) >= fewestRows && (started && starts || len(next[0].cells) != len(lines[0].cells)) {
			break
		}
		count, started = count+len(next), started || starts
	}
	return count
}

// runLength counts the lines before a blank line or a header.
func runLength(lines []line) int {
	for i := 1; i < len(lines); i++ {
		if lines[i].afterBlank || lines[i].isHeader() {
			return i
		}
	}
	return len(lines)
}
