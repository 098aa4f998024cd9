package solver

import "math/bits"

// What layout.zone holds. Each number after playerZone is a corral: floor that the player cannot walk to.
const (
	unmarked   = 0
	solid      = 1
	playerZone = 2
)

// layout is boxes on the floor, with room to work out what the player can reach among them.
type layout struct {
	*floor
	boxes   set
	blocked []uint16 // by spot or island: solid or unmarked
	around  []uint8  // which of each spot's ring are solid

	zone   []uint16 // as of the last walk
	walked []spot   // the spots that have a zone, zone after zone
	ends   []int    // where each zone ends in walked

	root   []spot // joins the solid things that touch, if joined
	joined bool
}

func newLayout(f *floor) *layout {
	size := f.spots + f.islands
	shared := make([]uint16, 4*size)
	l := &layout{
		floor: f, boxes: f.newSet(), around: make([]uint8, size),
		blocked: shared[:size], zone: shared[size : 2*size], root: shared[2*size : 3*size], walked: shared[3*size:],
	}
	copy(l.around, f.walls)
	for island := f.spots; island < size; island++ {
		l.blocked[island] = solid
	}
	f.spend(size)
	return l
}

// flip puts a box on a free spot, or takes one off.
func (l *layout) flip(at spot) {
	l.boxes[at>>6] ^= 1 << (at & 63)
	l.blocked[at] ^= solid
	for i, neighbour := range &l.ring[at] {
		l.around[neighbour] ^= 1 << ((i + 4) & 7)
	}
	l.joined = false
	l.ticks += 2
}

func (l *layout) move(from, to spot) {
	l.flip(from)
	l.flip(to)
}

// toggle flips spots just far enough for judge.refuses. The caller must toggle them back.
func (l *layout) toggle(spots ...spot) {
	for _, at := range spots {
		l.boxes[at>>6] ^= 1 << (at & 63)
		l.blocked[at] ^= solid
	}
}

func (l *layout) load(boxes set) {
	for i, word := range l.boxes {
		for word ^= boxes[i]; word != 0; word &= word - 1 {
			l.flip(spot(i<<6 + bits.TrailingZeros64(word)))
		}
	}
	l.spend(l.words)
}

func (l *layout) free(at spot) bool { return l.blocked[at] == unmarked }

// walk marks the player's zone. It returns the first spot in it, which stands for them all.
func (l *layout) walk(player spot) spot {
	copy(l.zone, l.blocked)
	l.ends = l.ends[:0]
	l.spend(4 + l.spots/32)
	return l.flood(player, 0)
}

// markCorrals follows walk. It counts the zones, the player's included.
func (l *layout) markCorrals() int {
	free := l.spots - l.boxes.count()
	for at := 0; l.ends[len(l.ends)-1] < free; at++ {
		if l.zone[at] == unmarked {
			l.flood(spot(at), l.ends[len(l.ends)-1])
		}
	}
	l.spend(l.spots / 8)
	return len(l.ends)
}

// widen adds to the player's zone a spot that has come free beside it, and all behind that.
// It must follow walk, before markCorrals.
func (l *layout) widen(at spot) (first spot) {
	end := l.ends[0]
	l.ends = l.ends[:0]
	return l.flood(at, end)
}

func (l *layout) flood(from spot, start int) (first spot) {
	zone, queue, next := l.zone, l.walked, l.next
	mark := uint16(playerZone + len(l.ends))
	zone[from], queue[start], first = mark, from, from
	end := start + 1
	for i := start; i < end; i++ {
		at := queue[i]
		first = min(first, at)
		// Without branches, which no processor can predict here.
		for _, to := range &next[at] {
			fresh := (zone[to] - 1) >> 15
			zone[to] |= mark & -fresh
			queue[end] = to
			end += int(fresh)
		}
	}
	l.ends = append(l.ends, end)
	l.spend(end - start)
	return first
}

func (l *layout) spotsOf(zone uint16) []spot {
	if zone == playerZone {
		return l.walked[:l.ends[0]]
	}
	return l.walked[l.ends[zone-playerZone-1]:l.ends[zone-playerZone]]
}

// reached gives the sides of a spot that are in the player's zone.
func (l *layout) reached(at spot) (sides uint8) {
	for side, neighbour := range &l.next[at] {
		sides |= uint8(count(l.zone[neighbour] == playerZone)) << side
	}
	return sides
}
