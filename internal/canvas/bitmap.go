package canvas

import "image"

// Bitmap is a picture that quads are cut from. Its pixels are opaque or clear.
type Bitmap struct {
	Pixels  *image.RGBA
	changed image.Rectangle
	inAtlas bool
}

// NewBitmap returns a clear bitmap, for pictures that a view generates.
func NewBitmap(width, height int) *Bitmap {
	return &Bitmap{Pixels: image.NewRGBA(image.Rect(0, 0, width, height))}
}

// Set paints one pixel.
func (b *Bitmap) Set(x, y int, c Color) {
	copy(b.Pixels.Pix[b.Pixels.PixOffset(x, y):], []uint8{c.R, c.G, c.B, c.A})
	b.changed = b.changed.Union(image.Rect(x, y, x+1, y+1))
}

// TakeChanges returns the area painted since the last call, for a renderer that keeps a copy.
func (b *Bitmap) TakeChanges() image.Rectangle {
	changed := b.changed
	b.changed = image.Rectangle{}
	return changed
}

// Sprite is the whole bitmap.
func (b *Bitmap) Sprite() Sprite {
	return Sprite{bitmap: b, W: float32(b.Pixels.Rect.Dx()), H: float32(b.Pixels.Rect.Dy())}
}

// Sprite is a rectangle of a bitmap.
type Sprite struct {
	W, H float32

	bitmap  *Bitmap
	u, v    float32
	flipped bool
}

// Part is a rectangle within s, as it was before any flip.
func (s Sprite) Part(x, y, w, h float32) Sprite {
	s.u, s.v, s.W, s.H = s.u+x, s.v+y, w, h
	return s
}

// Flipped is s mirrored left to right.
func (s Sprite) Flipped() Sprite {
	s.flipped = !s.flipped
	return s
}

// Frames are the pictures of an animation.
type Frames []Sprite

// Loop is frame n of an animation that repeats.
func (f Frames) Loop(n int) Sprite { return f[n%len(f)] }

// At is the frame shown after age ticks of an animation that plays once in total ticks.
func (f Frames) At(age, total int) Sprite { return f[min(max(age*len(f)/total, 0), len(f)-1)] }
