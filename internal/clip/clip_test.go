package clip

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/games/views"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newCanvas() *canvas.Canvas {
	return canvas.New(func(rune) (canvas.Glyph, bool) { return canvas.Glyph{}, false })
}

func matchOf(cab *cabinet.Cabinet, ticks int) *replay.Replay {
	if cab.Demo != nil {
		return must(replay.Decode(cab.Demo))
	}
	setup := must(cab.Game.Setup(sim.Options{Seed: 1}))
	recorder := must(replay.Record(cab.Game, setup))
	for range ticks {
		recorder.Step(make([]sim.Input, setup.Seats), nil)
	}
	return recorder.Replay()
}

// watch plays a match as a window does, drawing every tick, and returns what shows at each of a range.
func watch(c *canvas.Canvas, cab *cabinet.Cabinet, match *replay.Replay, size Size, from, to int) [][]uint32 {
	player, view := must(replay.Play(cab.Game, match)), cab.NewView(c, cabinet.Silence{})
	var seen [][]uint32
	for tick := range to {
		frame := cabinet.Frame{Area: canvas.Rect{W: float32(size.Width), H: float32(size.Height)}}
		for seat := range match.Setup.Seats {
			name, bot := replay.Occupant(match.Handovers, seat, tick)
			frame.Seats = append(frame.Seats, cabinet.Seat{Name: name, Bot: bot})
		}
		c.Begin(size.Width, size.Height)
		if view.Draw(c, player.State, &frame); tick >= from {
			seen = append(seen, canvas.Words(c.Render()))
		}
		var events sim.Events
		player.Advance(1, &events)
		view.Update(player.State, events)
	}
	return seen
}

// show plays a GIF as a viewer does, and returns what shows in each hundredth of a second.
func show(file []byte) (shown [][]uint32) {
	decoded := must(gif.DecodeAll(bytes.NewReader(file)))
	screen := image.NewRGBA(image.Rect(0, 0, decoded.Config.Width, decoded.Config.Height))
	for i, frame := range decoded.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		shown = append(shown, slices.Repeat([][]uint32{slices.Clone(canvas.Words(screen))}, decoded.Delay[i])...)
	}
	return shown
}

// misses counts the pixels that differ, and those that plainly do.
func misses(a, b []uint32) (all, plain int) {
	const plainly = 9 * 24 * 24
	for i := range a {
		if a[i] != b[i] {
			if all++; distance(a[i], b[i]) > plainly {
				plain++
			}
		}
	}
	return all, plain
}

func TestEveryGamesPictureAndGIFAreWhatAWindowShows(t *testing.T) {
	const from, to, rate = 690, 702, 30
	c, size := newCanvas(), Size{400, 280}
	for _, cab := range views.Playable() {
		match := matchOf(&cab, to)
		seen := watch(c, &cab, match, size, from, to)
		export := func(format Format) []byte {
			work := must(Start(c, &cab, match, Options{Format: format, From: from, To: to, Size: size, Rate: rate}))
			for last := float32(0); !work.Advance(Slice); last = work.Progress() {
				if c.Begin(9, 9); work.Progress() < last || work.Progress() >= 1 { // as a screen's frame would
					t.Fatalf("%s: progress went from %v to %v", cab.Game.ID, last, work.Progress())
				}
			}
			return must(work.File())
		}
		picture := must(png.Decode(bytes.NewReader(export(PNG)))).(*image.RGBA)
		if wrong, _ := misses(canvas.Words(picture), seen[0]); wrong > 0 {
			t.Errorf("%s: %d pixels of the picture are wrong", cab.Game.ID, wrong)
		}
		shown := show(export(GIF))
		if len(shown) != 20 {
			t.Fatalf("%s: a fifth of a second lasts %d hundredths", cab.Game.ID, len(shown))
		}
		for tick := 0; tick < to-from; tick += sim.TicksPerSecond / rate {
			if wrong, plain := misses(shown[tick*100/60+1], seen[tick]); wrong > len(seen[0])/20 || plain > 30 {
				t.Errorf("%s: %d pixels are wrong at tick %d, %d plainly", cab.Game.ID, wrong, from+tick, plain)
			}
		}
	}
}

func encodeGIF(size Size, frames ...[]uint32) []byte {
	g := newGIF(size)
	for _, frame := range frames {
		g.begin(frame, 2)
		for done := false; !done; {
			_, done = g.advance()
		}
	}
	return g.finish()
}

func noise(random *sim.Random, colors int) []uint32 {
	frame := make([]uint32, 100*90)
	for i := range frame {
		frame[i] = 0xff000000 | uint32(random.Below(colors))*0x030507&0xffffff
	}
	return frame
}

func TestAGIFIsExactUpTo255ColoursAndMendsMoreWhileTheyStand(t *testing.T) {
	size, random := Size{100, 90}, sim.Random(1)
	for _, colors := range []int{1, 2, 3, 4, 16, 255} {
		frames := [][]uint32{noise(&random, colors), noise(&random, colors), noise(&random, colors)}
		for i, shown := range show(encodeGIF(size, frames...)) {
			if !slices.Equal(shown, frames[i/2]) {
				t.Errorf("with %d colours frame %d is wrong", colors, i/2)
			}
		}
	}
	rich := noise(&random, 2*maxTones)
	if shown := show(encodeGIF(size, slices.Repeat([][]uint32{rich}, 40)...)); !slices.Equal(shown[79], rich) {
		t.Error("a still picture never became exact")
	}
}

func TestAGIFStoresOnlyWhatChanged(t *testing.T) {
	size, random := Size{100, 90}, sim.Random(1)
	first := noise(&random, 200)
	second := slices.Clone(first)
	second[4550] = 0xffffffff
	decoded := must(gif.DecodeAll(bytes.NewReader(encodeGIF(size, first, first, first, second))))
	if !slices.Equal(decoded.Delay, []int{6, 2}) || decoded.Image[1].Rect != image.Rect(50, 45, 51, 46) {
		t.Errorf("the delays are %v, and the last frame is %v", decoded.Delay, decoded.Image[len(decoded.Image)-1].Rect)
	}
}

func TestAnExportSaysWhatIsWrongWithItsRange(t *testing.T) {
	cabinets := views.Cabinets()[:1]
	match := matchOf(&cabinets[0], 0)
	match.Log.Ticks = sim.MaxTicks
	for want, o := range map[string]Options{
		"over a GIF's limit of 60 seconds": {Format: GIF, To: 3601},
		"it has no tick -1":                {Format: PNG, From: -1},
		"the match is over, but":           {Format: PNG, From: sim.MaxTicks},
	} {
		_, err := Make(t.Context(), newCanvas(), cabinets, match, o)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
