// Command replays measures the theatre on a 30-minute match of each game: opening, seeking, the saved states,
// and suspending. It also weighs ten minutes of typing. It runs natively, and as wasm under Node.
package main

import (
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"text/tabwriter"
	"time"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/canvas/worldfont"
	"gamebox/internal/client/archive"
	"gamebox/internal/client/profile"
	"gamebox/internal/games/views"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

const (
	minute = 60 * sim.TicksPerSecond
	seeks  = 200
	saves  = 40
)

func main() {
	c, cabinets := canvas.New(worldfont.Glyph), views.Cabinets()
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	_, _ = fmt.Fprintln(out, "match\topen ms\tindex ms\tseek ms, median\tworst\tstates MiB\theap MiB\t"+
		"save ms, median\tworst\t10 min of keys, KB\t")
	for _, m := range marathons {
		cab := &cabinets[slices.IndexFunc(cabinets, func(cab cabinet.Cabinet) bool { return cab.Game == m.game })]
		standard := m
		standard.options.Seats, standard.options.Levels = 0, nil
		typed := standard.play(10*minute, func(seat int, seed uint64) sim.Bot { return newTypist(c, cab, seat, seed) })
		long := m.play(30*minute, func(seat int, seed uint64) sim.Bot {
			if m.typed {
				return newTypist(c, cab, seat, seed)
			}
			return m.game.NewBot(sim.Normal, seat, seed)
		})
		_, _ = fmt.Fprintf(out, "%s\t%s%s%.1f\t\n", m.name,
			measureSeeking(c, cab, long.Encode()), measureSaving(cab, long), float64(len(typed.Encode()))/1000)
	}
	_ = out.Flush()
}

// measureSeeking times what a frame of the theatre does for a seek: the state, a new view, and drawing it.
func measureSeeking(c *canvas.Canvas, cab *cabinet.Cabinet, file []byte) string {
	var line *replay.Timeline
	opening := timed(func() { line = must(replay.Open(cab.Game, must(replay.Decode(file)), cab.Notable)) })
	before := heap()
	indexing := timed(func() { line.Advance(sim.MaxTicks) })
	grown := heap() - before
	if line.Flaw() != nil {
		log.Fatal(line.Flaw())
	}
	random, frame := sim.Random(1), cabinet.Frame{Area: canvas.Rect{W: 640, H: 306}}
	frame.Seats = make([]cabinet.Seat, line.Header().Setup.Seats)
	var times []float64
	for range seeks {
		tick := random.Below(line.Length() + 1)
		seek := func() {
			line.Seek(0)
			line.Seek(tick)
			view := cab.NewView(c, cabinet.Silence{})
			cabinet.Settle(view, line.State)
			c.Begin(1280, 720)
			c.Zoom(2)
			view.Draw(c, line.State, &frame)
		}
		// The quicker of two leaves out the time that a busy machine gave to something else.
		times = append(times, min(timed(seek), timed(seek)))
	}
	return fmt.Sprintf("%.1f\t%.0f\t%s%.1f\t%.1f\t", opening, indexing, spread(times),
		float64(line.SavedBytes())/(1<<20), grown/(1<<20))
}

// measureSaving times the saves of a match's last minutes, with the writer's work but no disk.
func measureSaving(cab *cabinet.Cabinet, match *replay.Replay) string {
	const every = 3 * sim.TicksPerSecond
	line, kept := must(replay.Open(cab.Game, match, nil)), profile.InMemory()
	matches, entry := archive.New(kept), archive.NewEntry()
	line.Seek(line.Length() - saves*every)
	line.Advance(sim.MaxTicks)
	line.Branch()
	save := func() {
		matches.Keep(entry, line.Replay(), line.Parts())
		kept.Close()
	}
	save()
	var (
		times  []float64
		cursor replay.Cursor
	)
	for cursor.Tick < match.Log.Ticks {
		if inputs := cursor.Next(&match.Log, match.Setup.Seats); cursor.Tick > line.Tick() {
			if line.Step(inputs, nil); cursor.Tick%every == 0 {
				times = append(times, timed(save))
			}
		}
	}
	return spread(times)
}

func timed(work func()) (milliseconds float64) {
	began := time.Now()
	work()
	return time.Since(began).Seconds() * 1000
}

func spread(times []float64) string {
	slices.Sort(times)
	return fmt.Sprintf("%.1f\t%.1f\t", times[len(times)/2], slices.Max(times))
}

func heap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the first only empties the pools
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
