package workshop

import "slices"

// Grow moves the edge that lies in a direction outward by some squares, or inward by a negative number, as far
// as the game allows. Marks that would fall off are pushed back on.
func (s *Session) Grow(edge Point, by int) {
	if s.Kit.Limits == nil {
		return
	}
	least, most := s.Kit.Limits(s.draft)
	axis := Point{X: edge.X * edge.X, Y: edge.Y * edge.Y}
	along := func(p Point) int { return p.X*axis.X + p.Y*axis.Y }
	length := along(s.draft.Size)
	by = min(max(by, min(along(least)-length, 0)), along(most)-length)

	// Lines come and go at the seam. Those past it shift, and new ones take after the line beside it.
	seam, model := s.Kit.Border, s.Kit.Border
	if along(edge) > 0 {
		seam, model = length-s.Kit.Border+min(by, 0), length-s.Kit.Border-1
	}
	old := s.draft
	s.Change(func(d *Draft) {
		d.Size = old.Size.Add(axis.Mul(by))
		d.Cells = make([]Cell, d.Size.X*d.Size.Y)
		for p := range Squares(d.Bounds()) {
			switch line, like := along(p), old.At(p.Add(axis.Mul(model-along(p)))); {
			case line < seam:
				d.Set(p, old.At(p))
			case line >= seam+by:
				d.Set(p, old.At(p.Sub(axis.Mul(by))))
			case slices.Contains(s.Kit.Extends, like):
				d.Set(p, like)
			}
		}
		for i, mark := range d.Marks {
			if line := along(mark.At); line >= seam {
				lowest := seam - max(along(edge), 0)
				mark.At = mark.At.Add(axis.Mul(max(by, lowest-line)))
			}
			d.Marks[i].At = d.within(mark.At, s.brushOf(mark).Side)
		}
	})
}
