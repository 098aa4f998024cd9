package canvas

// Rect is a rectangle by its top left corner and size. Y grows downward.
type Rect struct{ X, Y, W, H float32 }

// Right is the x just past r.
func (r Rect) Right() float32 { return r.X + r.W }

// Bottom is the y just past r.
func (r Rect) Bottom() float32 { return r.Y + r.H }

// MidX is the x of r's middle.
func (r Rect) MidX() float32 { return r.X + r.W/2 }

// MidY is the y of r's middle.
func (r Rect) MidY() float32 { return r.Y + r.H/2 }

// Contains reports whether the point lies in r.
func (r Rect) Contains(x, y float32) bool {
	return x >= r.X && x < r.Right() && y >= r.Y && y < r.Bottom()
}

// Inset takes dx from the left and right of r, and dy from its top and bottom.
func (r Rect) Inset(dx, dy float32) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Shift moves r.
func (r Rect) Shift(dx, dy float32) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// Center returns a rectangle of the given size in the middle of r, on whole units.
func (r Rect) Center(w, h float32) Rect {
	return Rect{Round(r.MidX() - w/2), Round(r.MidY() - h/2), w, h}
}

// Intersect is the part that r shares with other.
func (r Rect) Intersect(other Rect) Rect {
	x, y := max(r.X, other.X), max(r.Y, other.Y)
	return Rect{x, y, max(0, min(r.Right(), other.Right())-x), max(0, min(r.Bottom(), other.Bottom())-y)}
}

// CutTop removes a strip from the top of r and returns it.
func (r *Rect) CutTop(h float32) Rect {
	strip := Rect{r.X, r.Y, r.W, h}
	r.Y, r.H = r.Y+h, r.H-h
	return strip
}

// CutBottom removes a strip from the bottom of r and returns it.
func (r *Rect) CutBottom(h float32) Rect {
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft removes a strip from the left of r and returns it.
func (r *Rect) CutLeft(w float32) Rect {
	strip := Rect{r.X, r.Y, w, r.H}
	r.X, r.W = r.X+w, r.W-w
	return strip
}

// CutRight removes a strip from the right of r and returns it.
func (r *Rect) CutRight(w float32) Rect {
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}
