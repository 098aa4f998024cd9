package maps

import (
	"slices"
	"strings"

	"gamebox/internal/locale"
)

// Sketch is a map at the size that it was typed, for an editor. It need not be playable.
type Sketch struct {
	Title locale.Text
	Notes []string // the lines of prose that are not its title
	Theme Theme
	Scale int
	Rows  []string // in the letters . # @ and A to D

	// A map with a seed is generated. Its Rows only show what comes of it, and its theme too unless it is Themed.
	Seed   string
	Themed bool
}

// The letters of a sketch's rows: one for each Tile, and one for each start place.
const TileLetters, StartLetters = ".#@", "ABCD"

// ReadSketch reads the first map of a text, which must be playable.
func ReadSketch(text string) (Sketch, error) {
	sections, err := split(text)
	if err != nil {
		return Sketch{}, err
	}
	var d draft
	m, err := d.read(sections[0], previewSeed)
	if err != nil {
		return Sketch{}, err
	}
	s := Sketch{Title: d.title, Notes: d.notes, Theme: m.Theme, Scale: d.scale, Rows: d.rows}
	if d.seed != "" {
		s.Seed, s.Themed, s.Scale, s.Rows = d.seed, d.themed, 1, m.rows()
	}
	// Starts marked S get the letters of the order that they are used in. Reading has put them in that order.
	if slices.ContainsFunc(d.starts, func(m mark) bool { return m.letter == 'S' }) {
		for i, start := range d.starts {
			row := s.Rows[start.row]
			s.Rows[start.row] = row[:start.column] + StartLetters[i:i+1] + row[start.column+1:]
		}
	}
	return s, nil
}

// Text writes the sketch, without its notes.
func (s Sketch) Text() string {
	d := draft{title: s.Title, theme: s.Theme, themed: s.Themed, scale: s.Scale, seed: s.Seed}
	if s.Seed == "" {
		d.rows = s.Rows
	}
	return d.text()
}

// Ground is the sketch's tiles as they are played, with no start place.
func (s Sketch) Ground() *Map {
	m := &Map{Theme: s.Theme, Columns: len(s.Rows[0]) * s.Scale, Rows: len(s.Rows) * s.Scale}
	for row := range m.Rows {
		for column := range m.Columns {
			tile := strings.IndexByte(tileLetters, s.Rows[row/s.Scale][column/s.Scale])
			m.set(column, row, Tile(max(tile, 0)))
		}
	}
	return m
}

// Drop adds the start place of a cell, at a scale. The error is ErrNoRoom or ErrNoFooting.
func (m *Map) Drop(column, row, scale int) error {
	size := scale * TileSize
	return m.addStart(column*size+size/2, (row+1)*size)
}
