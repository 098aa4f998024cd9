package solver

import "math/bits"

// trip is everywhere that one box can be taken while the others stand still, nearest first.
type trip struct {
	stops []stop
	seen  []uint8 // by spot: the sides
}

// stop is the box on a spot, with the player on some of its sides.
type stop struct {
	at   spot
	side uint8 // where the player stands on arriving
	cut
	pushes uint16
	from   uint16 // the stop before
}

func newTrip(f *floor) *trip { return &trip{seen: make([]uint8, f.spots)} }

func (t *trip) clear() {
	for i := range t.stops {
		t.seen[t.stops[i].at] = 0
	}
	t.stops = t.stops[:0]
}

// begin adds a place to set out from, which must be free.
func (t *trip) begin(at spot, sides uint8) {
	t.stops = append(t.stops, stop{at: at, side: uint8(bits.TrailingZeros8(sides) & 3), cut: cut{sides: sides}})
	t.seen[at] |= sides
}

// beginAnywhere sets out from every free spot of a set, on any side.
func (t *trip) beginAnywhere(l *layout, spots set) {
	t.clear()
	for at := range spots.all() {
		if l.free(at) {
			t.begin(at, arcsOf[l.around[at]].free)
		}
	}
}

// travel pushes or pulls the box wherever it can go. Allowed, if not nil, has the sides on which it may arrive.
func (t *trip) travel(l *layout, pull bool, allowed []uint8) {
	stops, seen, next, blocked := t.stops, t.seen, l.next, l.blocked
	turn := uint8(2 * count(!pull))
	for i := 0; i < len(stops); i++ {
		at, pushes := stops[i].at, stops[i].pushes+1
		for sides := stops[i].sides; sides != 0; sides &= sides - 1 {
			side := uint8(bits.TrailingZeros8(sides)) & 3
			to := next[at][(side^turn)&3]
			if blocked[to] != unmarked || seen[to]>>side&1 != 0 || allowed != nil && allowed[to]>>side&1 == 0 ||
				pull && blocked[next[to][side]] != unmarked {
				continue
			}
			c := l.cutAt(to, side)
			seen[to] |= c.sides
			stops = append(stops, stop{to, side, c, pushes, uint16(i)})
		}
	}
	t.stops = stops
	l.spend(4 * len(stops))
}

// shift takes one box somewhere by any number of pushes, or pulls, and leaves the player on one side of it.
type shift uint32

const spotBits = 14

func newShift(from, to spot, side uint8) shift {
	return shift(from)<<(spotBits+2) | shift(to)<<2 | shift(side)
}

func (s shift) from() spot  { return spot(s>>(spotBits+2)) & (1<<spotBits - 1) }
func (s shift) to() spot    { return spot(s>>2) & (1<<spotBits - 1) }
func (s shift) side() uint8 { return uint8(s & 3) }
