package solver

import (
	"math/bits"
	"slices"
)

const (
	// mostMatched is the most boxes that are matched with targets one to one: a bit each in a word.
	mostMatched = 64
	far         = 1 << 14 // the distance to what cannot be reached
)

// way is the puzzle in one direction: pushing boxes from the start to the goals, or pulling them back.
type way struct {
	*floor
	pull             bool
	sources, targets set
	players          []spot // where the player may begin
	goals            []spot // the targets, numbered

	open     outlook
	nearest  []uint16 // by spot: the pushes to the nearest target
	distance []uint16 // by spot and target, if they are matched
	measured int      // targets so far

	hot *hotspots

	spare *layout // for any step to borrow
	trip  *trip
}

// outlook is where a lone box could go from each spot.
type outlook struct {
	allowed []uint8  // the sides from which it can reach some target
	reaches []uint64 // which targets, if they are matched
}

func newWay(spare *layout, t *trip, pull bool, sources, targets set) *way {
	w := &way{floor: spare.floor, pull: pull, sources: sources, targets: targets, spare: spare, trip: t}
	w.goals = targets.list(nil)
	spare.load(w.newSet())
	t.beginAnywhere(spare, targets)
	t.travel(spare, !pull, nil)
	w.open.allowed = append([]uint8(nil), t.seen...)
	w.nearest = make([]uint16, w.spots)
	t.distances(w.nearest, 1)
	if len(w.goals) <= mostMatched {
		w.open.reaches, w.distance = make([]uint64, w.spots), make([]uint16, w.spots*len(w.goals))
	}
	return w
}

// distances writes the pushes to each spot, at every stride.
func (t *trip) distances(to []uint16, stride int) {
	for at := range t.seen {
		to[at*stride] = far
	}
	for _, s := range slices.Backward(t.stops) {
		to[int(s.at)*stride] = min(s.pushes, far-1)
	}
}

// measure finds the distances to one more target. It returns false when there is none left.
func (w *way) measure() bool {
	if w.distance == nil || w.measured == len(w.goals) {
		return false
	}
	w.spare.load(w.newSet())
	w.trace(w.measured, w.open.reaches)
	w.trip.distances(w.distance[w.measured:], len(w.goals))
	w.spend(w.spots)
	w.measured++
	return true
}

// trace marks the spots from which a box can reach a target, among the boxes of the spare layout.
func (w *way) trace(goal int, reaches []uint64) {
	at := w.goals[goal]
	w.trip.clear()
	w.trip.begin(at, arcsOf[w.spare.around[at]].free)
	w.trip.travel(w.spare, !w.pull, nil)
	for _, s := range w.trip.stops {
		reaches[s.at] |= 1 << goal
	}
}

func (w *way) live(at spot) bool { return w.nearest[at] != far }

// matcher gives each box a target of its own.
type matcher struct {
	wants  [mostMatched]uint64
	holder [mostMatched]uint8
	vacant uint64
	tried  uint64
}

// matches reports whether the boxes can share out the targets.
func (m *matcher) matches(boxes set, reaches []uint64, targets uint64) bool {
	m.vacant = targets
	box := uint8(0)
	for at := range boxes.all() {
		m.wants[box], m.tried = reaches[at]&targets, 0
		if !m.seat(box) {
			return false
		}
		box++
	}
	return true
}

func (m *matcher) seat(box uint8) bool {
	if vacant := m.wants[box] & m.vacant; vacant != 0 {
		m.vacant &^= vacant & -vacant
		m.holder[bits.TrailingZeros64(vacant)] = box
		return true
	}
	for m.wants[box]&^m.tried != 0 {
		goal := bits.TrailingZeros64(m.wants[box] &^ m.tried)
		if m.tried |= 1 << goal; m.seat(m.holder[goal]) {
			m.holder[goal] = box
			return true
		}
	}
	return false
}
