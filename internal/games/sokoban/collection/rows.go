package collection

import (
	"strings"

	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/locale"
)

const (
	floors     = " -_"
	walls      = "#W"
	edges      = walls + "*B"
	pieces     = "@+$*.pPbB"
	runLengths = "0123456789()"
	rowLetters = floors + walls + pieces + runLengths + "|"

	// mostExpanded is the largest board on one line, with a | after each row.
	mostExpanded = (board.MaxSide + 1) * board.MaxSide
)

var usualLetters = strings.NewReplacer("-", " ", "_", " ", "W", "#", "p", "@", "P", "+", "b", "$", "B", "*")

// tidyRows undoes run lengths, other spellings and the margin. Cost is about the squares that this made.
func tidyRows(written []string) (rows []string, cost int, err error) {
	for _, line := range written {
		line, err := board.Expand(strings.TrimSuffix(strings.TrimRight(line, " "), "|"), max(mostExpanded, len(line)))
		if err != nil {
			return written, cost + mostExpanded, locale.Errorf("a run length is too long: %w",
				"重复次数太大：%w", board.ErrTooLarge)
		}
		cost += len(line)
		for row := range strings.SplitSeq(usualLetters.Replace(line), "|") {
			if rows = append(rows, strings.TrimRight(row, " ")); len(rows) > board.MaxSide {
				return written, cost, board.ErrTooLarge
			}
		}
	}
	for len(rows) > 0 && rows[0] == "" {
		rows = rows[1:]
	}
	for len(rows) > 0 && rows[len(rows)-1] == "" {
		rows = rows[:len(rows)-1]
	}
	margin, width := cost, 0
	for _, row := range rows {
		if row != "" {
			margin, width = min(margin, len(row)-len(strings.TrimLeft(row, " "))), max(width, len(row))
		}
	}
	if width-margin > board.MaxSide {
		return written, cost, board.ErrTooLarge
	}
	for i, row := range rows {
		rows[i] = row[min(margin, len(row)):]
	}
	return rows, max(cost, (width-margin)*len(rows)), nil
}

// wellCounted reports that every run length repeats something and the brackets pair up, without expanding them.
func wellCounted(text string) bool {
	depth, counting := 0, false
	for _, c := range []byte(text) {
		switch {
		case c == '0' && !counting, c == ')' && (counting || depth == 0):
			return false
		case c == '(':
			depth++
		case c == ')':
			depth--
		}
		counting = c >= '0' && c <= '9'
	}
	return depth == 0 && !counting
}

func only(text, letters string) bool { return strings.Trim(text, letters) == "" }

func isOneOf(c byte, letters string) bool { return strings.IndexByte(letters, c) >= 0 }
