package solver

// The player can walk from one side of a box to another unless the box closes a loop of solid things between
// them. So knowing which solid things touch answers, without any walking, what a box on a spot would cut off.

// arcs describes the ring round a spot: the runs of solid things that lie between its free sides.
type arcs struct {
	free   uint8 // sides
	count  uint8
	member [4]uint8 // a place in the ring, in each run
	before [4]uint8 // the sides that come before each run
}

var arcsOf = func() (table [256]arcs) {
	for around := range table {
		a := &table[around]
		for side := range 4 {
			a.free |= uint8(^around>>(2*side)&1) << side
		}
		for side := range 4 {
			corner, following := 2*side+1, (2*side+2)&7
			if a.free>>side&1 == 0 || around>>corner&1 == 0 && around>>following&1 == 0 {
				continue
			}
			if a.member[a.count] = uint8(corner); around>>corner&1 == 0 {
				a.member[a.count] = uint8(following)
			}
			a.before[a.count] = 2<<side - 1
			a.count++
		}
	}
	return table
}()

// join finds which solid things touch. A group with a wall in it has an island for its root.
func (l *layout) join() {
	l.joined = true
	for island := l.spots; island < len(l.root); island++ {
		l.root[island] = spot(island)
	}
	for at := range l.boxes.all() {
		l.root[at] = at
		mine, last := at, at
		for i, neighbour := range &l.ring[at] {
			// A box later in reading order will do its own joining.
			if l.around[at]>>i&1 == 0 || neighbour == last || neighbour > at && !l.isWall(neighbour) {
				continue
			}
			last = neighbour
			theirs := l.rootOf(neighbour)
			l.root[min(mine, theirs)] = max(mine, theirs)
			mine = max(mine, theirs)
		}
		l.ticks += 4
	}
	l.spend(l.islands / 4)
}

func (l *layout) rootOf(at spot) spot {
	for l.root[at] != at {
		l.root[at] = l.root[l.root[at]]
		at = l.root[at]
	}
	return at
}

// cut is what a box on a free spot does to the floor.
type cut struct {
	sides uint8 // those that the player can still walk to
	zones int8  // how many more there are
	loops int8  // how many ways round an island are closed
}

func (l *layout) cutAt(at spot, side uint8) cut {
	a := &arcsOf[l.around[at]]
	if a.count < 2 {
		return cut{sides: a.free}
	}
	return l.cutBetween(at, side, a)
}

func (l *layout) cutBetween(at spot, side uint8, a *arcs) cut {
	if !l.joined {
		l.join()
	}
	c := cut{sides: a.free}
	var roots [4]spot
	islands := 0
	for j := range a.count {
		roots[j] = l.rootOf(l.ring[at][a.member[j]])
		again := false
		for i := range j {
			if roots[i] == roots[j] {
				between := a.before[i] ^ a.before[j]
				if between>>side&1 == 0 {
					between = ^between
				}
				c.sides &= between
				again = true
			}
		}
		c.zones += int8(count(again))
		islands += count(!again && l.isWall(roots[j]))
	}
	c.loops = int8(max(islands-1, 0))
	l.ticks += 3
	return c
}

// openLoops counts the groups of islands that no boxes join.
func (l *layout) openLoops() (loops int) {
	if !l.joined {
		l.join()
	}
	for island := l.spots; island < len(l.root); island++ {
		loops += count(l.root[island] == spot(island))
	}
	return loops
}
