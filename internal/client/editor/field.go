package editor

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/workshop"
)

const (
	leastGridUnits = 6 // between two lines of the grid
	blinkTicks     = 30
	mostOutlines   = 200 // of one problem
	mostSigns      = 4
)

var severityColors = [...]canvas.Color{
	workshop.Fault: canvas.Red[3], workshop.Warning: canvas.Gold[2], workshop.Remark: canvas.Blue[3],
}

func (e *Editor) showField(u *ui.UI) {
	r, d := e.layout.field, e.Shown()
	focused, chosen := u.Target(FieldID, r)
	if !focused || chosen {
		e.keys.drawing = focused
	}
	if u.Well(r); focused && !e.keys.drawing && byKeys(u) {
		u.Ring(r)
	}
	e.camera.frame(r.Inset(1, 1), d.Size, u.Scale, e.easel.ArtSide(d))
	defer u.C.Restore(u.C.Save())
	u.C.Clip(e.camera.view)
	level := e.camera.onScreen(d.Bounds())
	u.C.Fill(level.Inset(-1, -1), canvas.Night[3])
	u.C.Fill(level, canvas.Night[1])
	pen := u.C.Save()
	u.C.Move(level.X, level.Y)
	u.C.Zoom(e.camera.square)
	e.easel.DrawDraft(u.C, d, e.tick)
	u.C.Restore(pen)
	e.grid(u, level)
	e.axes(u, level)
	if !e.Stroking() {
		e.problems(u)
	}
	if e.showsCursor(u, focused) {
		e.showCursor(u, level)
	}
}

func byKeys(u *ui.UI) bool {
	return u.In.LastUsed == cabinet.Keyboard || u.In.LastUsed == cabinet.Gamepad
}

func (e *Editor) showsCursor(u *ui.UI, focused bool) bool {
	return e.Stroking() || focused && (e.fingers.hovering && !e.panning || e.keys.drawing && byKeys(u))
}

func (e *Editor) grid(u *ui.UI, level canvas.Rect) {
	stride, hair, color := e.Stride(), 1/u.Scale, canvas.White.Alpha(0.13)
	for e.camera.square*float32(min(stride.X, stride.Y)) < leastGridUnits {
		stride = stride.Mul(2)
	}
	for x := stride.X; x < e.camera.size.X; x += stride.X {
		u.C.Fill(canvas.Rect{X: level.X + float32(x)*e.camera.square, Y: level.Y, W: hair, H: level.H}, color)
	}
	for y := stride.Y; y < e.camera.size.Y; y += stride.Y {
		u.C.Fill(canvas.Rect{X: level.X, Y: level.Y + float32(y)*e.camera.square, W: level.W, H: hair}, color)
	}
}

// axes shows where the mirror stands.
func (e *Editor) axes(u *ui.UI, level canvas.Rect) {
	const centre = 9
	reach := map[workshop.Mirror][2]float32{
		workshop.LeftRight: {0, level.H}, workshop.TopBottom: {level.W, 0},
		workshop.FourWays: {level.W, level.H}, workshop.HalfTurn: {centre, centre},
	}[e.Mirror]
	color := canvas.Teal[3].Alpha(0.7)
	u.C.Fill(canvas.Rect{X: level.MidX() - reach[0]/2, Y: level.MidY() - 0.5, W: reach[0], H: 1}, color)
	u.C.Fill(canvas.Rect{X: level.MidX() - 0.5, Y: level.MidY() - reach[1]/2, W: 1, H: reach[1]}, color)
}

func (e *Editor) problems(u *ui.UI) {
	for i, problem := range e.Review().Problems {
		color, current := severityColors[problem.Severity], i == e.problem
		if problem.Severity == workshop.Remark && !current {
			continue
		}
		for n, place := range problem.Places[:min(len(problem.Places), mostOutlines)] {
			r := e.camera.onScreen(place)
			if r.W < 2*leastGridUnits {
				r = r.Inset(-margin, -margin)
			}
			if current && e.tick/blinkTicks%2 == 0 {
				u.C.Fill(r, color.Alpha(0.35))
			}
			if outline(u.C, r, color); current && n < mostSigns && problem.Severity != workshop.Remark {
				// Colour alone is lost on a red wall, or under a sprite.
				outline(u.C, r.Inset(-2, -2), canvas.White)
				e.sign(u, r)
			}
		}
	}
}

// sign stands a warning over a place, or under one that is at the top of the view.
func (e *Editor) sign(u *ui.UI, place canvas.Rect) {
	r := canvas.Rect{X: place.MidX() - ui.IconWidth/2, Y: place.Y - ui.IconWidth, W: ui.IconWidth, H: ui.IconWidth}
	if r.Y < e.camera.view.Y {
		r.Y = place.Bottom()
	}
	u.Icon("icon-warning", r)
}

func (e *Editor) showCursor(u *ui.UI, level canvas.Rect) {
	d := e.Shown()
	images := e.Mirror.Images(e.Covers(e.cursor).Intersect(d.Bounds()), d.Size)
	if e.Brushes()[e.Brush].Mark != 0 {
		images = images[:1] // whether a mark has twins shows as it is placed
	}
	if r := e.camera.onScreen(images[0]); u.In.LastUsed == cabinet.Touch {
		// A finger hides the square, so its row and column are lit.
		u.C.Fill(canvas.Rect{X: level.X, Y: r.Y, W: level.W, H: r.H}, canvas.White.Alpha(0.12))
		u.C.Fill(canvas.Rect{X: r.X, Y: level.Y, W: r.W, H: level.H}, canvas.White.Alpha(0.12))
	}
	color := canvas.White
	for _, squares := range images {
		outline(u.C, e.camera.onScreen(squares), color)
		color = canvas.Teal[3].Alpha(0.7)
	}
}

// outline rings a rectangle with a line that shows on any ground.
func outline(c *canvas.Canvas, r canvas.Rect, color canvas.Color) {
	for _, ring := range [...]struct {
		canvas.Rect
		color canvas.Color
	}{{r.Inset(-1, -1), canvas.Night[0].Alpha(0.8)}, {r, color}} {
		c.Fill(ring.CutTop(1), ring.color)
		c.Fill(ring.CutBottom(1), ring.color)
		c.Fill(ring.CutLeft(1), ring.color)
		c.Fill(ring.CutRight(1), ring.color)
	}
}

// Picture draws a whole draft as large as fits in a rectangle.
func Picture(c *canvas.Canvas, easel cabinet.Easel, d *workshop.Draft, r canvas.Rect) {
	defer c.Restore(c.Save())
	square := min(r.W/float32(d.Size.X), r.H/float32(d.Size.Y))
	level := r.Center(square*float32(d.Size.X), square*float32(d.Size.Y))
	c.Fill(level, canvas.Night[2])
	c.Clip(level)
	c.Move(level.X, level.Y)
	c.Zoom(square)
	easel.DrawDraft(c, d, 0)
}

// Locate is where a square was last drawn, in units.
func (e *Editor) Locate(p workshop.Point) canvas.Rect { return e.camera.onScreen(workshop.Block(p, 1)) }
