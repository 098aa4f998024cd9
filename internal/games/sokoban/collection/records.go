package collection

import "strings"

// recordLines is one record's share of the text after a board.
type recordLines struct {
	title string
	moves []string
	notes []line
}

// splitRecords divides the text after a board into the level's own notes and its records.
func splitRecords(lines []line) (notes []line, records []recordLines) {
	owner, from := &notes, 0
	for i := 0; i < len(lines); i++ {
		var record recordLines
		end := i
		switch key, value := lines[i].pair(); {
		case key == "solution" && isMoves(value):
			record = recordLines{title: "Solution", moves: []string{value}}
		case lines[i].isMoves():
			end = from + recordTitle(lines[from:i])
			if end < i {
				record.title = lines[end].text
			}
			record.moves = []string{lines[i].text}
		default:
			continue
		}
		for ; i+1 < len(lines) && lines[i+1].isMoves(); i++ {
			record.moves = append(record.moves, lines[i+1].text)
		}
		*owner = lines[from:end]
		records = append(records, record)
		owner, from = &records[len(records)-1].notes, i+1
	}
	*owner = lines[from:]
	return notes, records
}

func (l line) isMoves() bool { return l.kind == moves && !l.quoted }

// recordTitle finds the title among the lines above moves. With none it returns len(lines).
func recordTitle(lines []line) int {
	start, end := lastParagraph(lines)
	if start == end {
		return len(lines)
	}
	last := lines[end-1]
	named := !last.quoted && strings.HasPrefix(strings.ToLower(last.text), "solution")
	if named || last.canBeTitle() && end-start == 1 {
		return end - 1
	}
	return len(lines)
}

// readRecord also takes a Title key, which some files put after a level's moves.
func (l *Level) readRecord(lines recordLines) Record {
	record := Record{Title: lines.title, Moves: strings.ReplaceAll(strings.Join(lines.moves, ""), " ", "")}
	for _, note := range lines.notes {
		if key, value := note.pair(); key == "title" && l.Title == "" {
			l.Title = value
		} else if note.text != "" {
			record.Notes = append(record.Notes, note.text)
		}
	}
	return record
}
