package solver

import (
	"math/bits"
	"slices"
)

const (
	weightShift = 50
	mostWeight  = 1<<(64-weightShift) - 1
	choiceBytes = 16
	cellBytes   = 250

	// Of so many turns, one goes round all the cells and the rest round the front.
	turnsARound = 3
)

// more stands in the queue for a position's moves that are not yet listed.
const more shift = 1 << 31

// choice is a move waiting to be played.
type choice struct {
	rank uint64 // the weight of its path, and then the score of where it leads; lower is better
	by   shift
	node int32
}

func (c choice) weight() uint16 { return uint16(c.rank >> weightShift) }

func (c choice) before(other choice) bool {
	return c.rank < other.rank || c.rank == other.rank && c.by < other.by
}

// cell is a heap of the moves from positions with the same features.
type cell struct {
	features
	heap []choice
}

// cells takes turns among the cells.
type cells struct {
	*floor
	byFeatures map[features]*cell
	all, front []*cell // the front is those with moves that no other matches in every feature
	stale      bool    // one of the front has run out of moves
	current    *cell   // keeps its turn until one of its moves leads somewhere new

	turn, nextOfAll, nextOfFront int
	waiting, bytes               int
}

func (c *cells) of(f features) *cell {
	found := c.byFeatures[f]
	if found == nil {
		found = &cell{features: f}
		c.byFeatures[f], c.all = found, append(c.all, found)
		c.bytes += cellBytes
	}
	return found
}

func (c *cells) push(to *cell, item choice) {
	if len(to.heap) == 0 {
		c.promote(to)
	}
	heap := append(to.heap, item)
	c.bytes += choiceBytes * (cap(heap) - cap(to.heap))
	i := len(heap) - 1
	for ; i > 0 && item.rank < heap[(i-1)/2].rank; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i], to.heap = item, heap
	c.waiting++
	c.spend(6)
}

func (f *features) matches(other *features) bool {
	return f.packed >= other.packed && f.astray <= other.astray && f.zones <= other.zones &&
		f.closed <= other.closed && f.urgent <= other.urgent && f.blockers <= other.blockers
}

// promote puts a cell in the front, if it belongs there.
func (c *cells) promote(one *cell) {
	c.spend(1 + len(c.front)/2)
	for _, other := range c.front {
		if other.matches(&one.features) {
			return
		}
	}
	kept := c.front[:0]
	for _, other := range c.front {
		if !one.matches(&other.features) {
			kept = append(kept, other)
		}
	}
	c.front = append(kept, one)
}

func (c *cells) nextCell() *cell {
	if c.stale {
		c.stale, c.front = false, c.front[:0]
		// Newest first: they tend to be the best, which keeps the front short meanwhile.
		for _, one := range slices.Backward(c.all) {
			if len(one.heap) > 0 {
				c.promote(one)
			}
		}
	}
	c.spend(1)
	if c.turn++; c.turn%turnsARound == 0 || len(c.front) == 0 {
		c.nextOfAll = (c.nextOfAll + 1) % len(c.all)
		return c.all[c.nextOfAll]
	}
	c.nextOfFront = (c.nextOfFront + 1) % len(c.front)
	next := c.front[c.nextOfFront]
	c.stale = len(next.heap) == 0
	return next
}

func (c *cells) pop() (_ choice, ok bool) {
	if c.waiting == 0 {
		return choice{}, false
	}
	for c.current == nil || len(c.current.heap) == 0 {
		c.current = c.nextCell()
	}
	heap := c.current.heap
	first, size := heap[0], len(heap)-1
	i := 0
	for child := 1; child < size; child = 2*i + 1 {
		if child+1 < size && heap[child+1].rank < heap[child].rank {
			child++
		}
		if heap[size].rank <= heap[child].rank {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i], c.current.heap = heap[size], heap[:size]
	c.waiting--
	c.spend(8 + 2*bits.Len(uint(size)))
	return first, true
}
