package edit

import (
	"image"
	"slices"
	"strings"

	"gamebox/internal/games/artillery/maps"
	"gamebox/internal/workshop"
)

func read(text string) (*workshop.Draft, error) {
	s, err := maps.ReadSketch(text)
	if err != nil {
		return nil, err
	}
	d := workshop.NewDraft(len(s.Rows[0]), len(s.Rows))
	for y, row := range s.Rows {
		for x, letter := range row {
			if start := strings.IndexRune(maps.StartLetters, letter); start >= 0 {
				d.Add(start+1, image.Pt(x, y))
			} else {
				d.Set(image.Pt(x, y), workshop.Cell(strings.IndexRune(maps.TileLetters, letter)))
			}
		}
	}
	d.Title, d.Numbers[themeKey], d.Numbers[scaleKey] = s.Title, int(s.Theme), s.Scale
	if d.Texts[seedKey] = s.Seed; s.Themed {
		d.Numbers[themedKey] = 1
	}
	for _, note := range s.Notes {
		d.Texts[notesKey] += "// " + note + "\n"
	}
	d.Texts[notesKey] += workshop.Comments(text)
	return d, nil
}

// Sketch is a draft as a map. One that came of a seed keeps it for as long as nothing is drawn on it.
func Sketch(d *workshop.Draft) maps.Sketch {
	s := maps.Sketch{Title: d.Title, Theme: maps.Theme(d.Numbers[themeKey]), Scale: Scale(d)}
	letters := make([]byte, len(d.Cells))
	for i, cell := range d.Cells {
		letters[i] = maps.TileLetters[cell]
	}
	for _, m := range d.Marks {
		letters[m.At.Y*d.Size.X+m.At.X] = maps.StartLetters[m.Kind-1]
	}
	for row := range slices.Chunk(letters, d.Size.X) {
		s.Rows = append(s.Rows, string(row))
	}
	if seed := d.Texts[seedKey]; seed != "" {
		grown, err := maps.ReadSketch(maps.Sketch{Seed: seed}.Text())
		if err == nil && s.Scale == grown.Scale && slices.Equal(s.Rows, grown.Rows) {
			s.Seed, s.Themed = seed, d.Numbers[themedKey] != 0 || s.Theme != grown.Theme
		}
	}
	return s
}

func write(d *workshop.Draft) string { return d.Texts[notesKey] + Sketch(d).Text() + "\n" }
