package stages

import (
	"embed"
	"io/fs"
	"sync"

	"gamebox/internal/sim"
)

//go:embed campaign/*.txt
var campaignFiles embed.FS

// Campaign returns the built-in stages, in order. Callers must not change them.
func Campaign() []sim.Level { return campaign() }

var campaign = sync.OnceValue(func() []sim.Level {
	names, err := fs.Glob(campaignFiles, "campaign/*.txt")
	if err != nil {
		panic(err) // only a malformed pattern fails
	}
	levels := make([]sim.Level, len(names))
	for i, name := range names {
		text, err := campaignFiles.ReadFile(name)
		if err != nil {
			panic(err) // the file is in the binary
		}
		levels[i] = newLevel(Parse(string(text)))
	}
	return levels
})
