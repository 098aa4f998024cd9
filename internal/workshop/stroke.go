package workshop

import (
	"image"
	"slices"
)

// Tool is how a stroke lays a brush down.
type Tool uint8

// The tools.
const (
	Paint Tool = iota
	Line
	Frame // the outline of a rectangle
	Box   // a filled one
	Fill
	Tools
)

// Spans reports whether the tool draws a shape between two squares.
func (t Tool) Spans() bool { return t == Line || t == Frame || t == Box }

// Mirror is where else each stroke is painted.
type Mirror uint8

// The mirrors.
const (
	NoMirror Mirror = iota
	LeftRight
	TopBottom
	FourWays
	HalfTurn
	Mirrors
)

var flips = [Mirrors][]struct{ x, y bool }{
	LeftRight: {{true, false}},
	TopBottom: {{false, true}},
	FourWays:  {{true, false}, {false, true}, {true, true}},
	HalfTurn:  {{true, true}},
}

// Images returns a rectangle of a grid, and then its reflections.
func (m Mirror) Images(r image.Rectangle, size Point) []image.Rectangle {
	images := []image.Rectangle{r}
	for _, flip := range flips[m] {
		twin := r
		if flip.x {
			twin.Min.X, twin.Max.X = size.X-r.Max.X, size.X-r.Min.X
		}
		if flip.y {
			twin.Min.Y, twin.Max.Y = size.Y-r.Max.Y, size.Y-r.Min.Y
		}
		images = append(images, twin)
	}
	return images
}

// stroke is a press that has not yet ended.
type stroke struct {
	brush      Brush
	from, last Point
	base       *Draft // what each move draws on afresh
	shown      *Draft
	carried    int // the index of the mark being moved, or notCarrying
	done       bool
}

const notCarrying = -1

// NibInUse is the chosen nib.
func (s *Session) NibInUse() Nib {
	if len(s.Kit.Nibs) == 0 {
		return Nib{Size: image.Pt(1, 1)}
	}
	return s.Kit.Nibs[s.Nib]
}

// Stride is how many squares lie between one place of the nib and the next.
func (s *Session) Stride() Point {
	if nib := s.NibInUse(); nib.Snaps {
		return nib.Size
	}
	return image.Pt(1, 1)
}

// Covers is what the chosen brush covers when it points at a square.
func (s *Session) Covers(p Point) image.Rectangle {
	switch brush := s.Brushes()[s.Brush]; {
	case brush.Mark != 0:
		return Block(s.draft.within(s.snap(p), brush.Side), brush.Side)
	case s.Tool == Fill:
		return Block(p, 1)
	}
	return s.dab(p)
}

func (s *Session) snap(p Point) Point {
	stride := s.Stride()
	return image.Pt(p.X-p.X%stride.X, p.Y-p.Y%stride.Y)
}

func (s *Session) dab(p Point) image.Rectangle {
	nib, corner := s.NibInUse(), s.snap(p)
	if !nib.Snaps {
		corner = p.Sub(nib.Size.Sub(image.Pt(1, 1)).Div(2))
	}
	return image.Rectangle{Min: corner, Max: corner.Add(nib.Size)}
}

// Stroking reports whether a stroke is under way.
func (s *Session) Stroking() bool { return s.stroke != nil }

// Begin starts a stroke on a square. A square off the grid stands for the nearest one on it.
func (s *Session) Begin(p Point) {
	p = s.draft.Nearest(p)
	t := &stroke{brush: s.Brushes()[s.Brush], from: p, last: p, base: s.draft.Clone(), carried: notCarrying}
	s.stroke, t.shown = t, s.draft
	switch under := s.markAt(p, t.brush.Mark); {
	case t.brush.Mark != 0:
		t.carried = s.takeMark(t, under)
	case t.brush.Erases() && s.Tool == Paint && under >= 0 && s.eraseMark(t.base, t.base.Marks[under]):
		// Only a stroke that begins on a mark erases it, so that clearing the ground nearby is safe.
		t.shown, t.done = t.base, true
	}
	s.draw(p)
}

// Drag carries a stroke on to a square.
func (s *Session) Drag(p Point) {
	if p = s.draft.Nearest(p); s.stroke != nil && p != s.stroke.last {
		s.draw(p)
	}
}

// End makes one step of a stroke.
func (s *Session) End() {
	if t := s.stroke; t != nil {
		s.stroke = nil
		s.commit(t.shown)
	}
}

// Cancel drops a stroke.
func (s *Session) Cancel() { s.stroke = nil }

// Pick chooses the brush that made a square.
func (s *Session) Pick(p Point) {
	mark := s.markAt(p, 0)
	if i := slices.IndexFunc(s.Brushes(), func(b Brush) bool {
		if mark >= 0 {
			return b.Mark == s.draft.Marks[mark].Kind
		}
		return b.Mark == 0 && b.Cell == s.draft.At(p)
	}); i >= 0 {
		s.Brush = i
	}
}

func (s *Session) draw(p Point) {
	t := s.stroke
	if t.done {
		return
	}
	next := t.base.Clone()
	if t.carried != notCarrying {
		s.carry(next, t.carried, next.within(s.snap(p), t.brush.Side))
		if s.Kit.Carried != nil {
			s.Kit.Carried(t.base, next)
		}
	} else {
		for _, r := range s.shape(t, p) {
			s.lay(next, t.brush, r)
		}
		if s.Tool == Paint {
			t.base = next
		}
	}
	t.last, t.shown = p, s.tidied(next)
}

func (s *Session) lay(d *Draft, brush Brush, r image.Rectangle) {
	for _, twin := range s.Mirror.Images(r, d.Size) {
		for p := range Squares(twin) {
			// What lay there before the stroke decides, so passing twice is the same as once.
			if cell, special := brush.Over[s.draft.At(p)]; special {
				d.Set(p, cell)
			} else {
				d.Set(p, brush.Cell)
			}
		}
	}
}
