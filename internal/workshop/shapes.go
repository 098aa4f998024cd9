package workshop

import "image"

// shape is what a stroke covers, now that it has reached a square.
func (s *Session) shape(t *stroke, to Point) (parts []image.Rectangle) {
	box, nib := s.dab(t.from).Union(s.dab(to)), s.NibInUse().Size
	switch s.Tool {
	case Line:
		return s.line(t.from, to)
	case Box:
		return []image.Rectangle{box}
	case Frame:
		hole := image.Rectangle{Min: box.Min.Add(nib), Max: box.Max.Sub(nib)}
		return []image.Rectangle{
			{Min: box.Min, Max: image.Pt(box.Max.X, hole.Min.Y)}, {Min: box.Min, Max: image.Pt(hole.Min.X, box.Max.Y)},
			{Min: image.Pt(box.Min.X, hole.Max.Y), Max: box.Max}, {Min: image.Pt(hole.Max.X, box.Min.Y), Max: box.Max},
		}
	case Fill:
		like := t.base.At(to)
		for _, p := range t.base.Flood(to, func(p Point) bool { return t.base.At(p) == like }).Squares {
			parts = append(parts, Block(p, 1))
		}
		return parts
	default:
		return s.line(t.last, to)
	}
}

// line steps by whole strides, so that a slope of blocks is as even as one of squares.
func (s *Session) line(from, to Point) (dabs []image.Rectangle) {
	stride, start := s.Stride(), s.snap(from)
	span := s.snap(to).Sub(start)
	span = image.Pt(span.X/stride.X, span.Y/stride.Y)
	steps := max(span.X, -span.X, span.Y, -span.Y, 1)
	for i := range steps + 1 {
		along := image.Pt(nearest(span.X*i, steps)*stride.X, nearest(span.Y*i, steps)*stride.Y)
		dabs = append(dabs, s.dab(start.Add(along)))
	}
	return dabs
}

// nearest divides, and rounds halves away from zero.
func nearest(n, by int) int {
	if n < 0 {
		return -nearest(-n, by)
	}
	return (2*n + by) / (2 * by)
}
