package effects

import (
	"slices"
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/canvas/worldfont"
)

func newPainter() (*Painter, *Layer) {
	c := canvas.New(worldfont.Glyph)
	c.Begin(200, 200)
	return &Painter{Canvas: c, Frame: &cabinet.Frame{}, Lines: &Lines{}}, NewLayer(c.Atlas, 4)
}

func TestAParticleWaitsThenShowsForItsTicks(t *testing.T) {
	p, l := newPainter()
	l.Play(l.Art.Spark, Point{50, 50}, 2, 3)
	var shown []int
	for range 7 {
		p.Begin(200, 200)
		p.Particles(l)
		shown = append(shown, len(p.Quads()))
		l.Step()
	}
	if want := []int{0, 0, 1, 1, 1, 0, 0}; !slices.Equal(shown, want) {
		t.Errorf("quads by tick are %v, want %v", shown, want)
	}
}

func TestAFullLayerLosesItsOldest(t *testing.T) {
	_, l := newPainter()
	for i := range 6 {
		l.Play(l.Art.Spark, Point{X: float32(i)}, 0, 9)
	}
	if len(l.particles) != 4 || l.particles[0].effect.At.X != 2 {
		t.Errorf("%d are left, from %v", len(l.particles), l.particles[0].effect.At)
	}
}

func TestShakeEndsAndCalmHasNone(t *testing.T) {
	_, l := newPainter()
	if l.Shake(1); l.Jolt(false) == (Point{}) || l.Jolt(true) != (Point{}) {
		t.Errorf("the jolt is %v, and %v when calm", l.Jolt(false), l.Jolt(true))
	}
	if l.Step(); l.Jolt(false) != (Point{}) {
		t.Error("the shake goes on")
	}
}

func TestALabelAtTheEdgeIsWhole(t *testing.T) {
	p, l := newPainter()
	l.Float(Label{At: Point{50, 50}, Form: "-", Number: 12345, Zoom: 2})
	p.Labels(l, canvas.Rect{X: 50, Y: 50, W: 100, H: 100})
	if len(p.Quads()) == 0 || slices.ContainsFunc(p.Quads(), func(q canvas.Quad) bool { return q.X0 < 50 }) {
		t.Errorf("the label is drawn as %v", p.Quads())
	}
}

type ear struct {
	cabinet.Silence
	played []string
}

func (e *ear) Play(name string) { e.played = append(e.played, name) }

func TestASoundPlaysOnceATick(t *testing.T) {
	var heard ear
	k := Speaker{Sound: &heard}
	for range 2 {
		k.Step()
		for _, name := range []string{"boom", "", "boom", "ping"} {
			k.Play(name)
		}
	}
	if want := []string{"boom", "ping", "boom", "ping"}; !slices.Equal(heard.played, want) {
		t.Errorf("heard %q", heard.played)
	}
}
