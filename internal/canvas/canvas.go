// Package canvas is what views and screens draw on: a list of tinted quads cut
// from bitmaps, with the palette, sprite atlas and font that fill them.
//
// It knows no game and no Ebitengine. A window submits the list to the GPU;
// Render paints the same list in software, with no display.
package canvas

import "math"

// Quad is one tinted rectangle of a bitmap, placed on whole device pixels.
type Quad struct {
	Bitmap         *Bitmap
	X0, Y0, X1, Y1 float32 // on the device
	U0, V0, U1, V1 float32 // in the bitmap; reversed for a flipped sprite
	Tint           Color
}

// Pen is how drawing calls map to the device. Save and Restore bracket changes to it.
type Pen struct {
	x, y  float32 // the origin, in device pixels
	scale float32 // device pixels per unit
	clip  Rect    // in device pixels
	alpha float32
}

// Canvas records one frame. It is not safe for concurrent use.
type Canvas struct {
	Atlas *Atlas
	Font  *Font

	quads         []Quad
	width, height int
	pen           Pen
	columns       []int32 // Render's: where in its bitmap each column of a quad is
}

// New returns a canvas with an empty atlas. Characters that our own font lacks come from glyphs.
func New(glyphs GlyphSource) *Canvas {
	atlas := newAtlas()
	return &Canvas{Atlas: atlas, Font: newFont(atlas, glyphs)}
}

// Begin starts a frame of the given size in device pixels, with one unit to the pixel.
func (c *Canvas) Begin(width, height int) {
	c.quads = c.quads[:0]
	c.width, c.height = width, height
	c.pen = Pen{scale: 1, alpha: 1, clip: Rect{W: float32(width), H: float32(height)}}
	c.Font.makeRoom()
}

// Size is the frame's size in device pixels.
func (c *Canvas) Size() (width, height int) { return c.width, c.height }

// Quads is the frame so far, back to front. It is valid until the next Begin.
func (c *Canvas) Quads() []Quad { return c.quads }

// Save returns the pen, for Restore.
func (c *Canvas) Save() Pen { return c.pen }

// Restore undoes every Move, Zoom, Clip and Fade since Save.
func (c *Canvas) Restore(p Pen) { c.pen = p }

// Move shifts the origin to (x, y), rounded to a whole device pixel.
func (c *Canvas) Move(x, y float32) {
	c.pen.x, c.pen.y = c.device(x, y)
}

// Zoom multiplies the size of a unit.
func (c *Canvas) Zoom(factor float32) { c.pen.scale *= factor }

// Scale is the number of device pixels in a unit.
func (c *Canvas) Scale() float32 { return c.pen.scale }

// Clip confines drawing to r, within the clip already set.
func (c *Canvas) Clip(r Rect) {
	x0, y0 := c.device(r.X, r.Y)
	x1, y1 := c.device(r.Right(), r.Bottom())
	c.pen.clip = c.pen.clip.Intersect(Rect{x0, y0, x1 - x0, y1 - y0})
}

// Fade multiplies the opacity of all later drawing by alpha, from 0 to 1.
func (c *Canvas) Fade(alpha float32) { c.pen.alpha *= alpha }

// Fill paints r in one colour.
func (c *Canvas) Fill(r Rect, color Color) {
	white := c.Atlas.white
	// Staying with the last quad's bitmap saves a draw call.
	if n := len(c.quads); n > 0 && c.quads[n-1].Bitmap.inAtlas {
		white.bitmap = c.quads[n-1].Bitmap
	}
	c.Stretch(white, r, color)
}

// Sprite draws s at its own size, with its top left corner at (x, y).
func (c *Canvas) Sprite(s Sprite, x, y float32) { c.Tinted(s, x, y, White) }

// Tinted is Sprite with every pixel multiplied by tint.
func (c *Canvas) Tinted(s Sprite, x, y float32, tint Color) {
	c.Stretch(s, Rect{x, y, s.W, s.H}, tint)
}

// Centered draws s at its own size, with its middle at (x, y).
func (c *Canvas) Centered(s Sprite, x, y float32, tint Color) {
	c.Tinted(s, x-s.W/2, y-s.H/2, tint)
}

// Moving is Centered for things that move, and for many of them. Their size on the device is the same
// wherever they are, so at a fractional scale their pixels do not crawl.
func (c *Canvas) Moving(s *Sprite, x, y float32, tint Color) {
	pen := &c.pen
	w, h := Round(s.W*pen.scale), Round(s.H*pen.scale)
	x, y = Round(x*pen.scale+pen.x-w/2), Round(y*pen.scale+pen.y-h/2)
	c.add(s, x, y, x+w, y+h, tint)
}

// Stretch draws s to fill r. Edges land on whole device pixels, so neighbours meet without a seam.
func (c *Canvas) Stretch(s Sprite, r Rect, tint Color) {
	x0, y0 := c.device(r.X, r.Y)
	x1, y1 := c.device(r.Right(), r.Bottom())
	c.add(&s, x0, y0, x1, y1, tint)
}

// add records s between two corners on the device, as far as the clip lets it show.
func (c *Canvas) add(s *Sprite, x0, y0, x1, y1 float32, tint Color) {
	if c.pen.alpha < 1 {
		tint = tint.Alpha(c.pen.alpha)
	}
	// Filled in place, since copying a quad just written field by field stalls the processor.
	n := len(c.quads)
	c.quads = append(c.quads, Quad{})
	q, clip := &c.quads[n], &c.pen.clip
	q.Bitmap, q.Tint = s.bitmap, tint
	q.X0, q.Y0, q.X1, q.Y1 = x0, y0, x1, y1
	q.U0, q.V0, q.U1, q.V1 = s.u, s.v, s.u+s.W, s.v+s.H
	if s.flipped {
		q.U0, q.U1 = q.U1, q.U0
	}
	if tint.A == 0 ||
		!trim(&q.X0, &q.X1, &q.U0, &q.U1, clip.X, clip.Right()) ||
		!trim(&q.Y0, &q.Y1, &q.V0, &q.V1, clip.Y, clip.Bottom()) {
		c.quads = c.quads[:n]
	}
}

// Tile repeats s over r, from r's top left corner.
func (c *Canvas) Tile(s Sprite, r Rect, tint Color) {
	for y := float32(0); y < r.H; y += s.H {
		for x := float32(0); x < r.W; x += s.W {
			c.Tinted(s.Part(0, 0, min(s.W, r.W-x), min(s.H, r.H-y)), r.X+x, r.Y+y, tint)
		}
	}
}

// Panel fills r with s cut in nine: corners of the given size keep their shape, and the rest stretches.
func (c *Canvas) Panel(s Sprite, r Rect, corner float32, tint Color) {
	us := [4]float32{0, corner, s.W - corner, s.W}
	vs := [4]float32{0, corner, s.H - corner, s.H}
	xs := [4]float32{r.X, r.X + corner, r.Right() - corner, r.Right()}
	ys := [4]float32{r.Y, r.Y + corner, r.Bottom() - corner, r.Bottom()}
	for j := range 3 {
		for i := range 3 {
			part := s.Part(us[i], vs[j], us[i+1]-us[i], vs[j+1]-vs[j])
			c.Stretch(part, Rect{xs[i], ys[j], xs[i+1] - xs[i], ys[j+1] - ys[j]}, tint)
		}
	}
}

func (c *Canvas) device(x, y float32) (deviceX, deviceY float32) {
	return Round(x*c.pen.scale + c.pen.x), Round(y*c.pen.scale + c.pen.y)
}

// Round gives the nearest whole number. The bias keeps two sums that should be
// equal, but for rounding error, from falling either side of a half.
func Round(v float32) float32 { return float32(math.Floor(float64(v) + 0.51)) }

// trim cuts one axis of a quad to [low, high], and reports whether anything is left.
func trim(from, to, sourceFrom, sourceTo *float32, low, high float32) bool {
	if *to <= low || *from >= high || *to <= *from || high <= low {
		return false
	}
	if *from >= low && *to <= high {
		return true
	}
	step := (*sourceTo - *sourceFrom) / (*to - *from)
	if *from < low {
		*sourceFrom += (low - *from) * step
		*from = low
	}
	if *to > high {
		*sourceTo -= (*to - high) * step
		*to = high
	}
	return true
}
