package solver

import (
	"iter"
	"math/bits"
)

// set is a set of spots.
type set []uint64

func (s set) has(at spot) bool { return s[at>>6]>>(at&63)&1 != 0 }
func (s set) bit(at spot) int  { return int(s[at>>6] >> (at & 63) & 1) }
func (s set) add(at spot)      { s[at>>6] |= 1 << (at & 63) }
func (s set) remove(at spot)   { s[at>>6] &^= 1 << (at & 63) }

func (s set) all() iter.Seq[spot] {
	return func(yield func(spot) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(spot(i<<6 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// list appends the spots, in order.
func (s set) list(spots []spot) []spot {
	for at := range s.all() {
		spots = append(spots, at)
	}
	return spots
}

func (s set) count() int { return s.shared(s) }

// shared counts the spots that are in both.
func (s set) shared(other set) (count int) {
	for i, word := range s {
		count += bits.OnesCount64(word & other[i])
	}
	return count
}

func (s set) within(other set) bool {
	for i, word := range s {
		if word&^other[i] != 0 {
			return false
		}
	}
	return true
}

func (s set) hash(seed uint64) uint64 {
	for _, word := range s {
		seed = mix(seed, word)
	}
	return seed
}

func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a^b^0x2d358dccaa6c78a5, 0x9e3779b97f4a7c15)
	return (high ^ low) + a
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}
