package collection

import (
	"slices"
	"strings"

	"gamebox/internal/games/sokoban/board"
)

// longestBareTitle tells a second name from a paragraph, above a level that has a Title key.
const longestBareTitle = 60

// readText reads the plain formats. Gaps holds the text around the boards: gaps[i] is above level i.
func readText(text string) (*Collection, error) {
	c := new(Collection)
	var gaps [][]line
	for lines := splitLines(text); ; {
		start, end := nextBoard(lines)
		quoteComments(lines[:start])
		gaps = append(gaps, lines[:start])
		if start == end {
			break
		}
		written := make([]string, end-start)
		for i := range written {
			written[i] = lines[start+i].written
		}
		if err := c.add(written, lines[start].number); err != nil {
			return nil, err
		}
		lines = lines[end:]
	}
	c.shareOut(gaps)
	return c, nil
}

// shareOut gives each line between the boards to the level above it or below it.
func (c *Collection) shareOut(gaps [][]line) {
	below, keysAbove := titlesAreBelow(gaps), keysAreAbove(gaps)
	for i := len(c.Levels) - 1; i >= 0; i-- {
		level, after := &c.Levels[i], gaps[i+1]
		var heading []line
		switch {
		case below && len(after) > 0 && after[0].kind == remark && after[0].canBeTitle():
			heading, after = after[:1], after[1:]
		case keysAbove:
			start, end := lastParagraph(gaps[i])
			heading, gaps[i] = gaps[i][start:end], gaps[i][:start]
		case !below:
			start, end := c.heading(i, gaps[i], slices.ContainsFunc(after, isTitleKey))
			heading, gaps[i] = gaps[i][start:end], gaps[i][:start]
		}
		level.describe(heading, after)
	}
	c.take(gaps[0], "collection", "title", "set")
}

func isTitleKey(l line) bool { return l.key() == "title" }

// titlesAreBelow reports that more boards have a remark hanging from their foot than a title over their head.
// A remark that touches two boards sides with the ends of the file.
func titlesAreBelow(gaps [][]line) bool {
	hanging, standing := 0, 0
	for i, gap := range gaps {
		end, last := 0, i == len(gaps)-1
		for i > 0 && end < len(gap) && gap[end].kind == remark {
			end++
		}
		if end > 0 && gap[0].canBeTitle() && (last || end < len(gap)) {
			hanging++
		}
		start, stop := lastParagraph(gap[end:])
		if !last && start < stop && gap[end+stop-1].canBeTitle() {
			standing++
		}
	}
	return hanging > standing
}

func touchesBoard(gap []line) bool { return len(gap) > 0 && gap[len(gap)-1].kind != blank }

// keysAreAbove reports a Title key in the paragraph above every board, and none after the last.
func keysAreAbove(gaps [][]line) bool {
	last := len(gaps) - 1
	for i, gap := range gaps[:last] {
		start, end := lastParagraph(gap)
		if i > 0 && start == 0 && !touchesBoard(gap) || !slices.ContainsFunc(gap[start:end], isTitleKey) {
			return false
		}
	}
	return !slices.ContainsFunc(gaps[last], isTitleKey)
}

func lastParagraph(lines []line) (start, end int) {
	for end = len(lines); end > 0 && lines[end-1].kind == blank; {
		end--
	}
	for start = end; start > 0 && lines[start-1].kind != blank; {
		start--
	}
	return start, end
}

// heading finds the lines that name level i, at the end of the gap above it.
func (c *Collection) heading(i int, gap []line, hasTitleKey bool) (start, end int) {
	start, end = lastParagraph(gap)
	if start == end {
		return end, end
	}
	first, last := gap[start], gap[end-1]
	switch {
	case last.kind == moves && !last.quoted && i > 0 && (end-start > 1 || c.Levels[i-1].allows(last.text)):
		return end, end
	case hasTitleKey && len(last.text) > longestBareTitle && last.kind != remark:
		return end, end
	case last.canBeTitle() && (end-start == 1 || gap[end-2].text == ""):
		return end - 1, end
	case first.canBeTitle() && isNumbered(first) && (start > 0 || i == 0):
		return start, end
	case last.canBeTitle() && last.kind == remark && (touchesBoard(gap) || isNumbered(last)):
		return end - 1, end
	}
	return end, end
}

// isNumbered reports a line such as "; 44" or "Level 44", under which a name or an author may follow.
func isNumbered(l line) bool {
	number := strings.TrimPrefix(strings.ToLower(l.text), "level")
	return number != "" && only(number, " 0123456789")
}

// allows tells moves from a title that happens to be spelt with their letters, such as "Dull".
func (l *Level) allows(text string) bool {
	if len(text) > longestBareTitle || l.Board == nil || !only(text, moveLetters+" ") {
		return true
	}
	moves, _ := board.ParseMoves(text)
	p := l.Board.Start()
	return len(p.Play(moves)) == len(moves) || p.Won()
}

// describe reads a level's heading, and then the notes and records after its board.
func (l *Level) describe(heading, after []line) {
	bare := ""
	if len(heading) > 0 && heading[0].canBeTitle() {
		bare, heading = heading[0].text, heading[1:]
	}
	l.take(heading, "title")
	notes, records := splitRecords(after)
	l.take(notes, "title")
	for _, lines := range records {
		l.Records = append(l.Records, l.readRecord(lines))
	}
	if l.Title == "" {
		l.Title = bare
	} else if bare != "" && bare != l.Title {
		l.Notes = append(l.Notes, bare)
	}
}

// take reads notes. The title is the value of the first of the keys that has one.
func (a *About) take(lines []line, titleKeys ...string) {
	title := -1
	for _, want := range titleKeys {
		for i, l := range lines {
			if key, value := l.pair(); key == want && a.Title == "" {
				a.Title, title = value, i
			}
		}
	}
	for i, l := range lines {
		if key, value := l.pair(); key == "author" && a.Author == "" {
			a.Author = value
		} else if i != title && l.text != "" {
			a.Notes = append(a.Notes, l.text)
		}
	}
}
