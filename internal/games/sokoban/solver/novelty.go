package solver

// What has been seen of a spot: in the low bits the sides from which a box on it could be pushed, and these.
const (
	walkedOn = 16 << iota
	inBasin  // a box here could be packed next
)

// discovers reports that the position being listed shows something that none as far along has shown.
// Such a position is forgiven much of its weight, which draws the hunt to moves that open the level up.
func (h *hunt) discovers() (novel bool) {
	l, o := h.lay, &h.offer
	level := [2]int{o.features.packed, o.features.astray}
	known := h.known[level]
	if known == nil {
		known = make([]uint8, h.spots)
		h.known[level] = known
	}
	note := func(at spot, fact uint8) {
		novel = novel || known[at]&fact == 0
		known[at] |= fact
	}
	for _, at := range l.spotsOf(playerZone) {
		note(at, walkedOn)
	}
	var room [4]shift
	for _, at := range o.boxes {
		for _, push := range h.pushesOf(l, at, o.allowed, room[:0]) {
			note(at, 1<<push.side())
		}
	}
	if p, ok := h.guide.(*plan); ok {
		o.trip.beginAnywhere(l, p.stages[p.reached].pool)
		o.trip.travel(l, !h.pull, nil)
		for _, s := range o.trip.stops {
			note(s.at, inBasin)
		}
	}
	h.spend(l.ends[0] / 3)
	return novel
}
