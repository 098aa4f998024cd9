package collection

import (
	"slices"
	"strings"
)

// kind is what a line of a text file looks like, taken alone.
type kind uint8

const (
	blank    kind = iota
	prose         // a title or a note
	remark        // the same after a semicolon
	row           // board characters, with a wall at each end
	looseRow      // board characters, which belong to a board only between its rows
	moves
)

const (
	moveLetters = "lurdLURD"
	moveMarks   = runLengths + " *[]{}"
	tabSpaces   = "        "
)

type line struct {
	kind    kind
	number  int
	written string // with its indent, which matters in a board
	text    string // without that, or a remark's semicolon
	quoted  bool   // inside a Comment block, where it can only be a note
}

var plainSpacing = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\ufeff", "", "\x1a", "")

func splitLines(text string) []line {
	text = plainSpacing.Replace(text)
	lines := make([]line, 0, min(strings.Count(text, "\n")+1, len(text)/8))
	number := 0
	for written := range strings.SplitSeq(text, "\n") {
		number++
		l := readLine(written)
		l.number = number
		again := l.kind == blank && len(lines) > 0 && lines[len(lines)-1].kind == blank
		if !again && (l.kind == remark || !strings.HasPrefix(l.text, "::")) {
			lines = append(lines, l)
		}
	}
	return lines
}

func readLine(written string) line {
	// Mail quotes with ">", and quotes again with "> >".
	margin := len(written) - len(strings.TrimLeft(written, "> \t"))
	written = written[strings.LastIndexByte(written[:margin], '>')+1:]
	l := line{kind: prose, text: strings.TrimSpace(written)}
	switch text := l.text; {
	case text == "":
		l.kind = blank
	case text[0] == ';':
		l.kind, l.text = remark, strings.TrimSpace(text[1:])
	case only(text, rowLetters) && wellCounted(text):
		l.kind = looseRow
		if ends := strings.Trim(text, floors+runLengths+"|"); ends != "" &&
			isOneOf(ends[0], edges) && isOneOf(ends[len(ends)-1], edges) {
			l.kind = row
		}
		indent := written[:len(written)-len(strings.TrimLeft(written, " \t"))]
		l.written = strings.ReplaceAll(indent, "\t", tabSpaces) + text
	case isMoves(text):
		l.kind = moves
	}
	return l
}

func isMoves(text string) bool {
	return only(text, moveLetters+moveMarks) && strings.ContainsAny(text, moveLetters)
}

// knownKeys are the keys that are never a bare title.
var knownKeys = []string{
	"title", "author", "collection", "set", "copyright", "email", "e-mail", "date", "id", "description", "homepage",
	"website", "web site", "url", "license", "licence", "solver", "optimizer", "time", "comment", "comment-end",
	"comment_end", "solution", "difficulty",
}

// pair reads "Key: value". The key is in lower case, and empty unless it is a known one.
func (l line) pair() (key, value string) {
	key, value, found := strings.Cut(l.text, ":")
	if !found || l.quoted {
		return "", ""
	}
	if key = strings.ToLower(strings.TrimSpace(key)); !slices.Contains(knownKeys, key) {
		return "", ""
	}
	return key, strings.TrimSpace(value)
}

func (l line) key() string {
	key, _ := l.pair()
	return key
}

// canBeTitle is false for a ruler, too.
func (l line) canBeTitle() bool {
	return l.kind != blank && !l.quoted && l.key() == "" && (l.kind == remark || !only(l.text, "-_=~*# "))
}

// nextBoard finds the first board: lines[start:end]. With none, both are len(lines).
func nextBoard(lines []line) (start, end int) {
	for start < len(lines) {
		if !lines[start].bounds() {
			start++
			continue
		}
		hasWall, hasPiece, next := false, false, start
		for ; next < len(lines) && (lines[next].kind == row || lines[next].kind == looseRow); next++ {
			if lines[next].bounds() {
				end = next + 1
			}
		}
		for _, l := range lines[start:end] {
			hasWall = hasWall || strings.ContainsAny(l.text, walls)
			hasPiece = hasPiece || strings.ContainsAny(l.text, pieces)
		}
		if hasWall && hasPiece {
			return start, end
		}
		start = next
	}
	return start, start
}

// bounds reports a line that can be a board's first or last. A row with a gap at its end is one,
// so that an open board is refused for being open.
func (l line) bounds() bool {
	return l.kind == row || l.kind == looseRow && strings.Contains(l.text, "#") && strings.ContainsAny(l.text, "@+$")
}

// quoteComments marks the lines of each Comment block. One that is never closed is a single line.
func quoteComments(lines []line) {
	opened := -1
	for i, l := range lines {
		switch key := l.key(); {
		case key == "comment" && opened < 0:
			opened = i
		case (key == "comment-end" || key == "comment_end") && opened >= 0:
			for j := opened; j <= i; j++ {
				lines[j].quoted = true
			}
			opened = -1
		}
	}
}
