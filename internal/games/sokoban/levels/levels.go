// Package levels holds the built-in levels of Crates, and reads what the box adds to a .sok file:
// Chinese titles and lessons. It knows no match.
package levels

import (
	_ "embed"
	"strings"
	"sync"

	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/games/sokoban/collection"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// The keys of the notes that the box understands. Other programs keep them as notes.
const (
	ChineseTitleKey  = "Title-zh: "
	LessonKey        = "Lesson: "
	ChineseLessonKey = "Lesson-zh: "
)

// HintWork is the most that the solver needs for a built-in level, anywhere along its solution:
// 0.06 s natively, and a few times that in a browser.
const HintWork = 60_000

//go:embed crates.sok
var builtInFile string

// BuiltIn returns the game's own levels, in rising order. Callers must not change them.
var BuiltIn = sync.OnceValue(func() []sim.Level {
	levels, err := Read(builtInFile)
	if err != nil {
		panic("the built-in levels: " + err.Error())
	}
	return levels
})

// Read is collection.Levels, with each level's key and Chinese title.
func Read(text string) ([]sim.Level, error) {
	levels, err := collection.Levels(text)
	for i := range levels {
		level := &levels[i]
		if _, rest, ok := strings.Cut(level.Text, "\n"+ChineseTitleKey); ok {
			level.Title[locale.Chinese], _, _ = strings.Cut(rest, "\n")
		}
		if b, err := board.Parse(level.Rows); err == nil {
			level.Key = b.Key()
		}
	}
	return levels, err
}

// Title is a level's title.
func Title(level *collection.Level) locale.Text {
	return locale.T(level.Title, note(level, ChineseTitleKey))
}

// Lesson is the line that a level teaches, if it has one.
func Lesson(level *collection.Level) locale.Text {
	return locale.T(note(level, LessonKey), note(level, ChineseLessonKey))
}

// Solution is the shortest of a level's records that wins, or nil.
func Solution(level *collection.Level) (best board.Moves) {
	for _, record := range level.Records {
		if moves, wins := level.Solution(record); wins && (best == nil || len(moves) < len(best)) {
			best = moves
		}
	}
	return best
}

func note(level *collection.Level, key string) string {
	for _, line := range level.Notes {
		if value, ok := strings.CutPrefix(line, key); ok {
			return value
		}
	}
	return ""
}
