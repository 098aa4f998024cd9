// Command clips measures the export of a 10-second GIF of each game and of a party cup: of the stretches of a match
// between hard bots, the one with the largest file. It also runs as wasm under Node.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"runtime/pprof"
	"slices"
	"time"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/clip"
	"gamebox/internal/games/views"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

var (
	keep      = flag.String("keep", "", "a folder to write the GIFs to")
	profile   = flag.String("profile", "", "a file to write a CPU profile to")
	stretches = flag.Int("stretches", 3, "how many of each match to try")
	rate      = flag.Int("fps", clip.UsualRate, "frames a second")
	width     = flag.Int("width", 0, "in pixels, with -height; by default each game's own")
	height    = flag.Int("height", 0, "in pixels")
)

const matchTicks = 3 * 60 * sim.TicksPerSecond

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	if flag.Parse(); *profile != "" {
		must(0, pprof.StartCPUProfile(must(os.Create(*profile))))
		defer pprof.StopCPUProfile()
	}
	c := canvas.New(func(rune) (canvas.Glyph, bool) { return canvas.Glyph{}, false })
	fmt.Printf("%-10s %8s %8s %8s %12s %10s\n", "game", "from", "seconds", "KiB", "p99 step ms", "alloc MiB")
	for _, cab := range views.Playable() {
		match := record(cab.Game)
		var largest measure
		for i := range *stretches {
			from := max(match.Log.Ticks-clip.UsualSeconds*sim.TicksPerSecond, 0) * (i + 1) / (*stretches + 1)
			if m := export(c, &cab, match, from); len(m.file) > len(largest.file) {
				largest = m
			}
		}
		fmt.Printf("%-10s %8d %8.2f %8d %12.1f %10.1f\n", cab.Game.ID, largest.from, largest.took.Seconds(),
			len(largest.file)>>10, largest.step.Seconds()*1000, float64(largest.allocated)/(1<<20))
		if *keep != "" {
			must(0, os.WriteFile(filepath.Join(*keep, cab.Game.ID+".gif"), largest.file, 0o666))
		}
	}
}

func record(game *sim.Game) *replay.Replay {
	setup := must(game.Setup(sim.Options{Seed: 1, Difficulty: sim.Normal}))
	recorder := must(replay.Record(game, setup))
	bots, inputs := make([]sim.Bot, setup.Seats), make([]sim.Input, setup.Seats)
	for seat := range bots {
		bots[seat] = game.NewBot(sim.Hard, seat, 1)
	}
	for !recorder.Done() && recorder.Log().Ticks < matchTicks {
		for seat, bot := range bots {
			inputs[seat] = bot.Input(recorder.State)
		}
		recorder.Step(inputs, nil)
	}
	return recorder.Replay()
}

type measure struct {
	from       int
	file       []byte
	took, step time.Duration
	allocated  uint64
}

func export(c *canvas.Canvas, cab *cabinet.Cabinet, match *replay.Replay, from int) measure {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	began := time.Now()
	work := must(clip.Start(c, cab, match, clip.Options{
		Format: clip.GIF, From: from, To: clip.UsualEnd(from, match.Log.Ticks),
		Size: clip.Size{Width: *width, Height: *height}, Rate: *rate,
	}))
	var steps []time.Duration
	for done := false; !done; {
		start := time.Now()
		done = work.Advance(clip.Slice)
		steps = append(steps, time.Since(start))
	}
	took := time.Since(began)
	runtime.ReadMemStats(&after)
	slices.Sort(steps)
	return measure{from, must(work.File()), took, steps[len(steps)*99/100], after.TotalAlloc - before.TotalAlloc}
}
