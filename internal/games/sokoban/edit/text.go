package edit

import (
	"image"
	"slices"
	"strings"

	"gamebox/internal/games/sokoban/collection"
	"gamebox/internal/games/sokoban/levels"
	"gamebox/internal/locale"
	"gamebox/internal/workshop"
)

// The keys of a draft's texts.
const (
	authorKey        = "author"
	lessonKey        = "lesson"
	chineseLessonKey = "lesson-zh"
	sourceKey        = "source" // the level as it was read, for its notes and records, if it has any more of them
)

// The letter of each cell, without the keeper and with.
const letters, keeperLetters = " .$*#", "@+"

func read(text string) (*workshop.Draft, error) {
	file, err := collection.Read(text)
	if err != nil {
		return nil, err
	}
	level := &file.Levels[0]
	if level.Err != nil {
		return nil, level.Err
	}
	d := workshop.NewDraft(level.Board.Width, level.Board.Height)
	for y, row := range level.Rows {
		for x, letter := range row {
			cell := strings.IndexRune(letters, letter)
			if cell < 0 {
				cell = strings.IndexRune(keeperLetters, letter)
				d.Add(Keeper, image.Pt(x, y))
			}
			d.Set(image.Pt(x, y), workshop.Cell(cell))
		}
	}
	lesson := levels.Lesson(level)
	d.Title, d.Texts[authorKey] = levels.Title(level), level.Author
	d.Texts[lessonKey], d.Texts[chineseLessonKey] = lesson[locale.English], lesson[locale.Chinese]
	if source := file.Text(); source != write(d) {
		d.Texts[sourceKey] = source
	}
	return d, nil
}

func write(d *workshop.Draft) string {
	file, err := collection.Read(d.Texts[sourceKey])
	if err != nil {
		file = &collection.Collection{Levels: make([]collection.Level, 1)}
	}
	level := &file.Levels[0]
	level.Title, level.Author, level.Rows = d.Title[locale.English], d.Texts[authorKey], trimmed(rows(d))
	setNote(level, levels.ChineseTitleKey, d.Title[locale.Chinese])
	setNote(level, levels.LessonKey, d.Texts[lessonKey])
	setNote(level, levels.ChineseLessonKey, d.Texts[chineseLessonKey])
	return file.Text()
}

func setNote(level *collection.Level, key, value string) {
	switch i := slices.IndexFunc(level.Notes, func(note string) bool { return strings.HasPrefix(note, key) }); {
	case i >= 0 && value == "":
		level.Notes = slices.Delete(level.Notes, i, i+1)
	case i >= 0:
		level.Notes[i] = key + value
	case value != "":
		level.Notes = append(level.Notes, key+value)
	}
}

func rows(d *workshop.Draft) []string {
	all, row := make([]string, d.Size.Y), make([]byte, d.Size.X)
	for y := range all {
		for x := range row {
			cell := d.At(image.Pt(x, y))
			if row[x] = letters[cell]; d.Marks[0].At == image.Pt(x, y) {
				row[x] = keeperLetters[cell&Goal]
			}
		}
		all[y] = string(row)
	}
	return all
}

// trimmed leaves out the empty margins, of which the keeper's row is never part.
func trimmed(rows []string) []string {
	first, last, margin := len(rows), 0, len(rows[0])
	for y, row := range rows {
		if rest := strings.TrimLeft(row, " "); rest != "" {
			first, last, margin = min(first, y), y, min(margin, len(row)-len(rest))
		}
	}
	var kept []string
	for _, row := range rows[first : last+1] {
		kept = append(kept, strings.TrimRight(row[margin:], " "))
	}
	return kept
}
