package stages

import (
	"embed"
	"io/fs"
	"sync"

	"gamebox/internal/sim"
)

// Each folder holds a stage a file, in the order of their names.
//
//go:embed */*.txt
var builtInFiles embed.FS

// Campaign returns the 35 stages of the classic mode, in order. Callers must not change these or the next two.
func Campaign() []sim.Level { return campaign() }

// Wilds returns the 15 stages of water and forest that the 1990 mode adds to those.
func Wilds() []sim.Level { return wilds() }

// VersusMaps returns the maps with two bases.
func VersusMaps() []sim.Level { return versusMaps() }

var campaign, wilds, versusMaps = folder("campaign"), folder("wilds"), folder("versus")

func folder(name string) func() []sim.Level {
	return sync.OnceValue(func() []sim.Level {
		files, err := fs.Glob(builtInFiles, name+"/*.txt")
		if err != nil {
			panic(err) // only a malformed pattern fails
		}
		levels := make([]sim.Level, len(files))
		for i, file := range files {
			text, err := builtInFiles.ReadFile(file)
			if err != nil {
				panic(err) // the file is in the binary
			}
			levels[i] = newLevel(Parse(string(text)))
		}
		return levels
	})
}
