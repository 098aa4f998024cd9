// Package stages reads the stage tables and patterns of Thunder, and holds the built-in ones.
//
// It knows nothing of a match. Places are in pixels of the field and times in ticks.
package stages

import (
	"gamebox/internal/bulletml"
	"gamebox/internal/locale"
)

// The field.
const (
	FieldWidth  = 450
	FieldHeight = 500
)

// MaxHealth is the most that an enemy, or one phase of a boss, can be given.
const MaxHealth = 1000000

// Stage is a table of enemies, and the patterns that they fire.
type Stage struct {
	Title   locale.Text
	Scenery Scenery
	From    int32 // the time that play starts at; earlier rows are left out
	Rows    []Row // in order of time

	Entries  []Entry // in order of time
	Patterns []*bulletml.Pattern
}

// Entry is one enemy of a row. A boss has one for all its rows.
type Entry struct {
	Time int32
	Row  int32
	X    int32
	Twin bool // it is the mirror image of the row
	Drop Item
}

// Attacks counts the rows of the boss that begins at a row: those in a run with its time and kind.
func (s *Stage) Attacks(first int) int {
	count, boss := 0, &s.Rows[first]
	for _, row := range s.Rows[first:] {
		if row.Time != boss.Time || row.Kind != boss.Kind {
			break
		}
		count++
	}
	return count
}

// Scenery is what scrolls under a stage. It also picks the music.
type Scenery uint8

// The sceneries. In the built-in stages the mid-boss comes at about 55 s and the boss at about 110 s.
const (
	Coast  Scenery = iota // a coast, then a fleet on the open ocean
	Desert                // a canyon, then a factory
	Sky                   // a night sky, rising to orbit
	Sceneries
)

var sceneryNames = []string{"coast", "desert", "sky"}

// Path is how an enemy moves.
type Path uint8

// The paths.
const (
	Straight Path = iota // along its angle, which is down unless the row says otherwise
	Diagonal             // down and toward the far side
	Weave                // along its angle, in a sine wave
	Circle               // in, once round, and on
	Swoop                // down, then curving away to the far side
	Dive                 // in, a pause, then at where a ship is
	Hover                // in to its place, a stay, and back out
	Sway                 // as Hover, but from side to side while it stays
	Ground               // carried by the scenery, and driving along its angle if it has a speed
	Paths
)

var pathNames = []string{"straight", "diagonal", "weave", "circle", "swoop", "dive", "hover", "sway", "ground"}

// Row is one line of a table: a file of enemies, or one phase of a boss.
type Row struct {
	Time    int32
	X, Y    int32 // where it enters; for Hover, Sway and a boss, where it stays
	Kind    Kind
	Path    Path
	Pattern int // an index into the stage's patterns, or NoPattern

	Count, Gap int32 // how many enter, and the ticks between them
	StepX      int32 // how far each is to the right of the one before
	Mirror     bool  // each has a twin on the other side
	Speed      int32 // pixels a second
	Angle      int32 // degrees clockwise from up
	Size       int32 // of a weave, circle, swoop or sway
	Stay       int32 // of Hover and Sway, and a phase's time limit
	Health     int32 // 0 for the kind's usual
	Drop       Item  // left by the last of the file, or at the end of the phase

	Name locale.Text // of a phase
}

// NoPattern is the Pattern of a row that holds its fire.
const NoPattern = -1
