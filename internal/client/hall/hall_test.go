package hall

import (
	"testing"

	"gamebox/internal/canvas"
	"gamebox/internal/canvas/worldfont"
)

const maxQuads = 1500

var titles = [...]string{"Tanks", "雷霆行动", "Sixty Seconds", "Artillery", "推箱子", "Match Three"}

// eachArea sweeps the sizes that Arrange accepts, away from the origin as under a phone's notch.
func eachArea(step float32, visit func(area canvas.Rect)) {
	for long := float32(560); long <= 1100; long += step {
		for short := float32(280); short <= min(long, 720); short += step {
			visit(rect(11, 7, long, short))
			visit(rect(11, 7, short, long))
		}
	}
}

func drawHome(h *Hall, c *canvas.Canvas, l Layout, tick int) {
	c.Begin(int(l.area.Right()), int(l.area.Bottom()))
	h.Room(c, l, tick)
	for i, r := range l.Cabinets {
		cabinet := Cabinet{Title: titles[i], Ramp: Ramp(i), Focused: i == tick%len(titles)}
		h.Cabinet(c, r, cabinet, tick, func(screen canvas.Rect) { c.Fill(screen, canvas.White) })
	}
}

func TestCabinetsStandInsideTheAreaAndApart(t *testing.T) {
	font := canvas.New(worldfont.Glyph).Font
	eachArea(3.25, func(area canvas.Rect) {
		l := Arrange(area, len(titles), true)
		if len(l.Cabinets) != len(titles) {
			t.Fatalf("%v has %d cabinets", area, len(l.Cabinets))
		}
		things := append([]canvas.Rect{l.logo, l.Footer, l.Sign}, l.Cabinets...)
		for i, r := range things {
			if r.W <= 0 || r.H <= 0 || area.Intersect(r) != r {
				t.Fatalf("%v is not inside %v", r, area)
			}
			for _, other := range things[:i] {
				if shared := r.Intersect(other); shared.W > 0 && shared.H > 0 {
					t.Fatalf("in %v, %v overlaps %v", area, r, other)
				}
			}
		}
		for i, r := range l.Cabinets {
			if font.Width(titles[i]) > r.W-4 {
				t.Fatalf("in %v, %q overflows a cabinet %v wide", area, titles[i], r.W)
			}
		}
	})
}

func TestFramesStayWithinTheQuadBudget(t *testing.T) {
	c := canvas.New(worldfont.Glyph)
	h := New(c.Atlas)
	tick := 0
	eachArea(20, func(area canvas.Rect) {
		tick += 7
		drawHome(h, c, Arrange(area, len(titles), true), tick)
		h.Backdrop(c, area)
		if len(c.Quads()) > maxQuads {
			t.Fatalf("%v takes %d quads", area, len(c.Quads()))
		}
	})
}

func TestRoomAndBackdropLeaveNoHoles(t *testing.T) {
	c := canvas.New(worldfont.Glyph)
	h := New(c.Atlas)
	for _, area := range []canvas.Rect{rect(0, 0, 640, 360), rect(0, 0, 292.5, 633), rect(0, 0, 633, 292.5)} {
		for name, draw := range map[string]func(){
			"room":     func() { h.Room(c, Arrange(area, len(titles), true), 0) },
			"backdrop": func() { h.Backdrop(c, area) },
		} {
			c.Begin(int(2*area.W), int(2*area.H))
			c.Zoom(2)
			draw()
			picture := c.Render()
			for i := 0; i < len(picture.Pix); i += 4 {
				if [3]uint8(picture.Pix[i:]) == [3]uint8{} {
					t.Fatalf("the %s in %v leaves row %d unpainted", name, area, i/picture.Stride)
				}
			}
		}
	}
}

func TestAGameCannotPaintOutsideItsMonitor(t *testing.T) {
	c := canvas.New(worldfont.Glyph)
	c.Begin(640, 360)
	cabinet := Arrange(rect(0, 0, 640, 360), len(titles), true).Cabinets[2]
	var painted canvas.Rect
	New(c.Atlas).Cabinet(c, cabinet, Cabinet{}, 0, func(canvas.Rect) {
		c.Fill(rect(0, 0, 640, 360), canvas.White)
		q := c.Quads()[len(c.Quads())-1]
		painted = rect(q.X0, q.Y0, q.X1-q.X0, q.Y1-q.Y0)
	})
	if painted != monitorOf(cabinet) {
		t.Errorf("the game painted %v, and the monitor is %v", painted, monitorOf(cabinet))
	}
}

func TestDrawingAllocatesNothing(t *testing.T) {
	c := canvas.New(worldfont.Glyph)
	h := New(c.Atlas)
	l := Arrange(rect(0, 0, 1100, 400), len(titles), true)
	tick := 0
	allocations := testing.AllocsPerRun(100, func() {
		tick++
		drawHome(h, c, l, tick)
		h.Backdrop(c, l.area)
	})
	if allocations != 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}

func TestDoorsShareTheFooterAndHoldTheirLabels(t *testing.T) {
	labels := []float32{56, 28, 56, 46, 80, 24, 26, 48, 26, 22}
	eachArea(13, func(area canvas.Rect) {
		l := Arrange(area, len(titles), false)
		doors := l.Doors(nil, labels)
		if len(doors) != len(labels) {
			t.Fatalf("%v has %d doors", area, len(doors))
		}
		for i, r := range doors {
			if r.W < labels[i]+2 || l.Footer.Intersect(r) != r {
				t.Fatalf("in %v, a label %v wide has the door %v", area, labels[i], r)
			}
			if shared := r.Intersect(doors[max(i-1, 0)]); i > 0 && shared.W > 0 && shared.H > 0 {
				t.Fatalf("in %v, %v overlaps the door before it", area, r)
			}
		}
	})
}
