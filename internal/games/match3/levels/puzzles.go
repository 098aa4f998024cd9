package levels

import (
	"embed"
	"sync"

	"gamebox/internal/sim"
)

//go:embed puzzles/*.txt
var puzzleFiles embed.FS

// Puzzles returns the built-in levels, in order. Callers must not change them.
func Puzzles() []sim.Level { return puzzles() }

var puzzles = sync.OnceValue(func() (all []sim.Level) {
	files, err := puzzleFiles.ReadDir("puzzles")
	if err != nil {
		panic(err) // the folder is in the binary
	}
	for _, file := range files {
		text, err := puzzleFiles.ReadFile("puzzles/" + file.Name())
		if err != nil {
			panic(err)
		}
		all = append(all, listed(Parse(string(text))))
	}
	return all
})
