package solver

import "math/bits"

const (
	weightShift = 50
	mostWeight  = 1<<(64-weightShift) - 1
	choiceBytes = 16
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
	heap  []choice
	turns int
}

// cells takes turns among the cells.
type cells struct {
	byFeatures map[features]*cell
	all        []*cell
	front      []*cell // those that no other beats in every feature
	current    *cell   // keeps its turn until one of its moves leads somewhere new
	turn       int
	next       [2]int
	stale      bool
	bytes      int
}

func (c *cells) of(f features) *cell {
	found := c.byFeatures[f]
	if found == nil {
		if c.byFeatures == nil {
			c.byFeatures = map[features]*cell{}
		}
		found = &cell{features: f}
		c.byFeatures[f] = found
		c.bytes += 200
		c.all = append(c.all, found)
	}
	return found
}

func (c *cells) push(to *cell, item choice) {
	c.stale = c.stale || len(to.heap) == 0
	c.bytes -= choiceBytes * cap(to.heap)
	heap := append(to.heap, item)
	c.bytes += choiceBytes * cap(heap)
	i := len(heap) - 1
	for ; i > 0 && item.rank < heap[(i-1)/2].rank; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i], to.heap = item, heap
}

func (f *features) beats(o *features) bool {
	return f.packed >= o.packed && f.astray <= o.astray && f.zones <= o.zones && f.closed <= o.closed
}

func (c *cells) findFront(f *floor) {
	c.stale, c.front = false, c.front[:0]
next:
	for _, one := range c.all {
		if len(one.heap) == 0 {
			continue
		}
		kept := c.front[:0]
		for _, other := range c.front {
			if other.beats(&one.features) {
				continue next
			}
			if !one.beats(&other.features) {
				kept = append(kept, other)
			}
		}
		c.front = append(kept, one)
	}
	f.spend(len(c.all) * (1 + len(c.front)/4))
}

var frontTurns = 1

func (c *cells) pop(f *floor) (_ choice, ok bool) {
	for c.current == nil || len(c.current.heap) == 0 {
		if c.stale {
			c.findFront(f)
		}
		if len(c.front) == 0 {
			return choice{}, false
		}
		c.turn++
		list, next := c.front, &c.next[0]
		if c.turn%(frontTurns+1) == 0 {
			list, next = c.all, &c.next[1]
		}
		*next = (*next + 1) % len(list)
		c.current = list[*next]
		f.spend(1)
	}
	c.current.turns++
	heap := c.current.heap
	first, last := heap[0], heap[len(heap)-1]
	heap = heap[:len(heap)-1]
	i := 0
	for child := 1; child < len(heap); child = 2*i + 1 {
		if child+1 < len(heap) && heap[child+1].rank < heap[child].rank {
			child++
		}
		if last.rank <= heap[child].rank {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[:len(heap)+1][i], c.current.heap = last, heap
	c.stale = c.stale || len(heap) == 0
	f.spend(8 + 2*bits.Len(uint(len(heap))))
	return first, true
}
