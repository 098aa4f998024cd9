package solver

// sweep is a best-first search, a push at a time. It ranks a position by the pushes made and a lower bound on
// those left. With the two weighed equally it is A*, and finds the fewest pushes.
type sweep struct {
	*tree
	madeWeight, leftWeight int

	made  paged[int32] // by position: the fewest pushes known to reach it
	queue buckets
	roots int // how many are queued

	// The position being expanded.
	node          int32
	depth         int32
	todo          []shift
	before, after *assignment
}

// probeAfter spares the easiest levels the cost of searching corrals.
const probeAfter = 1500

func newSweep(p *puzzle, j *judge, madeWeight, leftWeight int) *sweep {
	s := &sweep{tree: newTree(p, j, j.words), madeWeight: madeWeight, leftWeight: leftWeight}
	if j.distance != nil {
		s.before, s.after = newAssignment(len(j.goals)), newAssignment(len(j.goals))
	}
	return s
}

func (s *sweep) bytes() int { return s.tree.bytes() + s.made.bytes() + s.queue.bytes() }

func (s *sweep) step() outcome {
	switch {
	case len(s.todo) > 0:
		push := s.todo[len(s.todo)-1]
		s.todo = s.todo[:len(s.todo)-1]
		return s.try(push)
	case s.roots < len(s.players):
		s.add(s.sources, s.players[s.roots], link{parent: none})
		s.queue.push(0, waiting{node: s.made.add(0)})
		s.roots++
		return going
	}
	next, ok := s.queue.pop()
	if !ok {
		return exhausted
	}
	if s.spend(8); next.made == *s.made.at(next.node) {
		s.expand(next.node)
	}
	return going
}

func (s *sweep) expand(node int32) {
	l, player, from := s.lay, s.table.player(node), s.links.at(node)
	s.node, s.depth = node, *s.made.at(node)+1
	l.load(s.table.boxes(node))
	l.walk(player)
	l.markCorrals()
	allowed := s.open.allowed
	if s.table.size() > probeAfter && from.parent != none {
		var lost bool
		if allowed, lost = s.examine(l, player); lost || s.patterns.matchAt(l.boxes, from.by.to(), player) ||
			s.trapped(l, from.by.to(), player) {
			return
		}
	}
	s.puzzle.effort.Positions++
	s.todo = s.pushes(l, s.fencer.urgent(l), allowed, s.todo)
	if s.before != nil && len(s.todo) > 0 {
		s.before.solve(s.way, l.boxes)
	}
}

func (s *sweep) try(push shift) outcome {
	l, from := s.lay, link{s.node, push}
	l.move(push.from(), push.to())
	defer l.move(push.to(), push.from())
	player := s.next[push.to()][push.side()]
	if s.refuses(l, push.to(), player) {
		s.puzzle.effort.DeadEnds++
		return going
	}
	player = l.walk(player)
	node, fresh := s.add(l.boxes, player, from)
	if (fresh || s.puzzle.packed) && s.arrives(player, from) {
		return arrived
	}
	if fresh {
		s.made.add(s.depth)
	} else if made := s.made.at(node); s.depth < *made && s.exact() {
		*made, *s.links.at(node) = s.depth, from
	} else {
		return going
	}
	if left, ok := s.pushesLeft(push); ok {
		if !s.exact() {
			left += s.crowding()
		}
		s.queue.push(s.madeWeight*int(s.depth)+s.leftWeight*left, waiting{node: node, made: s.depth})
	}
	return going
}

func (s *sweep) exact() bool { return s.madeWeight == s.leftWeight }

// crowding guesses the pushes that it will take to open the layout's corrals. It follows a walk.
func (s *sweep) crowding() int {
	const pushesACorral, spotsAPush = 2, 4
	shutOff := s.spots - len(s.goals) - s.lay.ends[0]
	return pushesACorral*(s.lay.markCorrals()-1) + shutOff/spotsAPush
}

func (s *sweep) pushesLeft(push shift) (left int, possible bool) {
	if s.before != nil {
		left = s.after.after(s.way, s.before, push.from(), push.to())
		return left, left < far || s.matcher.matches(s.lay.boxes, s.open.reaches, ^uint64(0))
	}
	return s.toNearest(s.lay.boxes), true
}

func (s *sweep) positions() *tree { return s.tree }

func (s *sweep) progress() int { return 0 }
