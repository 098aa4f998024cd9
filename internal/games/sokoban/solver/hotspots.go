package solver

// mostHotSpots is the largest floor whose hotspots are worth working out.
const mostHotSpots = 700

// hotspots knows, for each pair of spots, whether a box on one keeps a box on the other from every target.
type hotspots struct {
	*way
	clashes []set // by spot, either way round
	done    int
}

func newHotspots(w *way) *hotspots {
	h := &hotspots{way: w}
	if w.spots <= mostHotSpots {
		h.clashes = make([]set, w.spots)
		for at := range h.clashes {
			h.clashes[at] = w.newSet()
		}
	}
	return h
}

// measure tries a box on one more spot. It returns false when there is none left.
func (h *hotspots) measure() bool {
	if h.done == len(h.clashes) {
		return false
	}
	at := spot(h.done)
	if h.done++; !h.live(at) || h.targets.has(at) {
		return true
	}
	h.spare.load(h.newSet())
	h.spare.flip(at)
	h.trip.beginAnywhere(h.spare, h.targets)
	h.trip.travel(h.spare, !h.pull, nil)
	for other := range spot(h.spots) {
		if other != at && h.live(other) && h.trip.seen[other] == 0 && !h.targets.has(other) {
			h.clashes[at].add(other)
			h.clashes[other].add(at)
		}
	}
	h.spend(h.spots)
	return true
}

// with counts the boxes that one on a spot would clash with.
func (h *hotspots) with(boxes set, at spot) int {
	if h.clashes == nil {
		return 0
	}
	return h.clashes[at].shared(boxes)
}

func (w *way) findHotspots() bool {
	if w.hot == nil {
		w.hot = newHotspots(w)
	}
	return w.hot.measure()
}
