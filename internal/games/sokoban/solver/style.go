package solver

// style is the temperament of one hunt.
type style struct {
	seed uint64

	// What a move adds to its path's weight: an advisor's, a box's best, any other, and each later batch.
	adviceWeight, ownWeight, otherWeight, batchWeight int

	fence   bool
	novelty int
	loops   bool // closed loops make cells
	order   int
	layered bool
	pulls   int // how distance counts
	exits   int
}

func (s *style) cell(f features) features {
	f.clashes, f.distance = 0, 0
	if !s.loops {
		f.closed = 0
	}
	return f
}

// score ranks positions, lower first, in the bits below a choice's weight.
func (s *style) score(f *features, by shift) uint64 {
	field := func(score uint64, value, bits int) uint64 { return score<<bits | uint64(min(max(value, 0), 1<<bits-1)) }
	var score uint64
	switch s.order {
	case 0:
		score = field(field(field(0, f.astray, 5), 2047-f.packed, 11), f.zones, 5)
	case 1:
		score = field(field(field(0, f.zones, 5), f.astray, 5), 2047-f.packed, 11)
	}
	score = field(field(field(score, f.closed, 4), f.clashes, 7), f.distance, 12)
	return score<<5 | (uint64(by)+1)*s.seed>>59 + 1
}
