package workshop

import (
	"image"
	"slices"
)

// markAt finds a mark on a square, of a kind or with 0 of any, or returns -1.
func (s *Session) markAt(p Point, kind int) int {
	return slices.IndexFunc(s.draft.Marks, func(m Mark) bool {
		return (kind == 0 || m.Kind == kind) && p.In(s.footprint(m))
	})
}

func (s *Session) footprint(mark Mark) image.Rectangle { return Block(mark.At, s.brushOf(mark).Side) }

// takeMark picks up the mark under a stroke, or a new one, or if no more are allowed the last placed.
func (s *Session) takeMark(t *stroke, under int) int {
	placed := len(t.base.Places(t.brush.Mark))
	switch {
	case under >= 0:
		return under
	case placed < t.brush.Most:
		return t.base.Add(t.brush.Mark, s.Covers(t.from).Min)
	}
	return t.base.index(t.brush.Mark) + placed - 1
}

// index finds the first mark of a kind, or returns -1.
func (d *Draft) index(kind int) int {
	return slices.IndexFunc(d.Marks, func(m Mark) bool { return m.Kind == kind })
}

// eraseMark takes a mark away with those that mirror it, but for any that the level needs.
func (s *Session) eraseMark(d *Draft, mark Mark) (erased bool) {
	doomed := []Mark{mark}
	for _, place := range s.Mirror.Images(s.footprint(mark), d.Size)[1:] {
		for _, kind := range append(s.twinKinds(d, mark, place.Min), mark.Kind) {
			doomed = append(doomed, Mark{kind, place.Min})
		}
	}
	for _, m := range doomed {
		if i := slices.Index(d.Marks, m); i >= 0 && (!s.brushOf(m).Needed || len(d.Places(m.Kind)) > 1) {
			d.Marks, erased = slices.Delete(d.Marks, i, i+1), true
		} else if !erased {
			break
		}
	}
	return erased
}

func (s *Session) twinKinds(d *Draft, mark Mark, at Point) []int {
	if s.Kit.Twins == nil {
		return nil
	}
	return s.Kit.Twins(d, mark, at)
}

// carry moves a mark, and puts its twins where the mirror shows it.
func (s *Session) carry(d *Draft, index int, to Point) {
	from := d.Marks[index]
	d.Marks[index].At = to
	if s.brushOf(from).Most > 1 {
		s.repeat(d, index, from)
		return
	}
	mark, placed := d.Marks[index], []Mark{d.Marks[index]}
	// The farthest image has the first choice, so that four ways sets rivals in opposite corners.
	for _, place := range slices.Backward(s.Mirror.Images(s.footprint(mark), d.Size)[1:]) {
		for _, kind := range s.twinKinds(d, mark, place.Min) {
			clashes := func(m Mark) bool { return m.Kind == kind || s.footprint(m).Overlaps(place) }
			if slices.ContainsFunc(placed, clashes) {
				continue
			}
			if placed = append(placed, Mark{kind, place.Min}); d.index(kind) < 0 {
				d.Add(kind, place.Min)
			}
			d.Marks[d.index(kind)].At = place.Min
		}
	}
}

// repeat mirrors a mark of a kind that there may be many of. Those that mirrored it before it moved follow it.
func (s *Session) repeat(d *Draft, index int, from Mark) {
	before := s.Mirror.Images(s.footprint(from), d.Size)
	after := s.Mirror.Images(s.footprint(d.Marks[index]), d.Size)
	var followers []int
	for _, place := range before[1:] {
		if i := slices.Index(d.Marks, Mark{from.Kind, place.Min}); i == index || slices.Contains(followers, i) {
			followers = append(followers, -1)
		} else {
			followers = append(followers, i)
		}
	}
	// A follower is lifted off the grid, and stays off if its new place is taken.
	lifted := d.Size
	for _, i := range followers {
		if i >= 0 {
			d.Marks[i].At = lifted
		}
	}
	for n, place := range after[1:] {
		switch places := d.Places(from.Kind); {
		case slices.ContainsFunc(places, func(at Point) bool { return Block(at, place.Dx()).Overlaps(place) }):
		case followers[n] >= 0:
			d.Marks[followers[n]].At = place.Min
		case len(places) < s.brushOf(from).Most:
			d.Add(from.Kind, place.Min)
		}
	}
	d.Marks = slices.DeleteFunc(d.Marks, func(m Mark) bool { return m.At == lifted })
}
