package solver

// freezer finds the boxes that can never be pushed again.
type freezer struct {
	*way
	held  []bool // by spot or island; between calls, only the islands
	group []spot
	queue []spot
}

func newFreezer(w *way) *freezer {
	f := &freezer{way: w, held: make([]bool, w.spots+w.islands)}
	for island := w.spots; island < len(f.held); island++ {
		f.held[island] = true
	}
	return f
}

// jams reports that the box on a spot is frozen, and that it or one frozen with it is off the goals.
func (f *freezer) jams(l *layout, at spot) bool {
	next := &f.next[at]
	if f.loose(l, next[0], next[2]) || f.loose(l, next[1], next[3]) {
		return false
	}
	f.group, f.held[at] = append(f.group[:0], at), true
	for i := 0; i < len(f.group); i++ {
		for _, neighbour := range &f.next[f.group[i]] {
			if !l.free(neighbour) && !f.held[neighbour] {
				f.group, f.held[neighbour] = append(f.group, neighbour), true
			}
		}
	}
	return f.thaw()
}

func (f *freezer) loose(l *layout, one, other spot) bool {
	return l.free(one) && l.free(other) && (f.live(one) || f.live(other))
}

// frozen finds every frozen box, and reports whether any is off the goals.
func (f *freezer) frozen(boxes, frozen set) (jammed bool) {
	f.group = boxes.list(f.group[:0])
	for _, at := range f.group {
		f.held[at] = true
	}
	jammed = f.thaw()
	clear(frozen)
	for _, at := range f.group {
		frozen.add(at)
	}
	return jammed
}

// thaw drops from the group each box that could move once those already dropped had gone.
func (f *freezer) thaw() (jammed bool) {
	held := f.held
	slides := func(one, other spot) bool { return !held[one] && !held[other] && (f.live(one) || f.live(other)) }
	f.queue = append(f.queue[:0], f.group...)
	for i := 0; i < len(f.queue); i++ {
		at := f.queue[i]
		if next := &f.next[at]; held[at] && (slides(next[0], next[2]) || slides(next[1], next[3])) {
			held[at] = false
			for _, neighbour := range next {
				if held[neighbour] && !f.isWall(neighbour) {
					f.queue = append(f.queue, neighbour)
				}
			}
		}
	}
	f.spend(3 * len(f.queue))
	kept := f.group[:0]
	for _, at := range f.group {
		if held[at] {
			held[at], kept = false, append(kept, at)
			jammed = jammed || !f.targets.has(at)
		}
	}
	f.group = kept
	return jammed
}
