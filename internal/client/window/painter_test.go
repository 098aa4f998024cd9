package window

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"gamebox/internal/bulletml"
	"gamebox/internal/canvas"
	"gamebox/internal/games/shooter"
	shooterview "gamebox/internal/games/shooter/view"
	"gamebox/internal/sim"
)

const stormWidth, stormHeight = 450, 500

// storm is a window full of bullets, which times each frame's two halves.
type storm struct {
	b       *testing.B
	canvas  *canvas.Canvas
	art     *shooterview.Art
	field   *bulletml.Field
	painter painter

	done          bool
	lists, paints []time.Duration
}

func (s *storm) Layout(int, int) (width, height int) { return 1280, 720 }

func (s *storm) Update() error {
	if s.done {
		return ebiten.Termination
	}
	return nil
}

func (s *storm) Draw(screen *ebiten.Image) {
	if s.done = s.done || !s.b.Loop(); s.done {
		return
	}
	s.field.Step()
	began := time.Now()
	s.canvas.Begin(s.Layout(0, 0))
	s.canvas.Zoom(720.0 / stormHeight)
	s.canvas.Clip(canvas.Rect{W: stormWidth, H: stormHeight})
	s.art.Pool(s.canvas, s.field, s.field.Tick())
	listed := time.Now()
	s.painter.paint(screen, s.canvas, false)
	s.lists, s.paints = append(s.lists, listed.Sub(began)), append(s.paints, time.Since(listed))
}

// BenchmarkTenThousandBullets needs a display, and can run once in a process. It reports the median time to record
// a frame on the canvas, and for the painter to hand it to Ebitengine. The driver's own work is in neither.
func BenchmarkTenThousandBullets(b *testing.B) {
	if runtime.GOOS != "linux" {
		b.Skip("elsewhere a window needs the main thread")
	}
	s := &storm{b: b, canvas: canvas.New(nil), field: bulletml.NewField(bulletml.Config{
		Edge: bulletml.Bounce,
		Box:  bulletml.Box{Max: bulletml.Vec{X: bulletml.Int(stormWidth), Y: bulletml.Int(stormHeight)}},
	})}
	s.art = shooterview.LoadArt(s.canvas.Atlas)
	random := sim.Random(1)
	speed := func() bulletml.Fixed { return bulletml.Int(random.Below(401)-200) / 100 }
	for range 10_000 {
		s.field.Add(bulletml.Bullet{
			Pos:  bulletml.Vec{X: bulletml.Int(random.Below(stormWidth)), Y: bulletml.Int(random.Below(stormHeight))},
			Vel:  bulletml.Vec{X: speed(), Y: speed()},
			Look: bulletml.Look(random.Below(int(shooter.Looks))),
		})
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := ebiten.RunGameWithOptions(s, &ebiten.RunGameOptions{SingleThread: true}); err != nil {
		b.Skip(NoDisplayError{err})
	}
	median := func(times []time.Duration) float64 {
		slices.Sort(times)
		return float64(times[len(times)/2]) / float64(time.Millisecond)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(s.lists), "canvas-ms")
	b.ReportMetric(median(s.paints), "painter-ms")
	b.ReportMetric(float64(len(s.canvas.Quads())), "quads")
	b.ReportMetric(float64(s.painter.calls), "draw-calls")
}
