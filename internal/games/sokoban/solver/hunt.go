package solver

// hunt is a feature-space search, after Shoham and Schaeffer's FESS. It moves a box any distance at once, files
// positions in cells by a few coarse features, and gives each cell a turn. Within a cell it plays the move whose
// path has least often ignored its advisors.
type hunt struct {
	*tree
	style style
	guide guide
	key   set // the boxes, and in a rehearsal the exits not yet used

	nodes paged[node]
	cells cells
	roots int
	known map[[2]int][]uint8 // by packed and astray, and then by spot

	offer offer // the position being expanded
	best  int32 // the one that has got furthest
	most  int   // how far
}

type node struct {
	weight  uint16
	batches uint8
	listed  choice // the last of its ordinary moves that has been queued
}

// features describe a position. Its style says which of them make its cell.
type features struct {
	packed   int // steps of the plan that are done
	astray   int // deliveries to come that no box is placed to make
	urgent   int // boxes that the style wants seen to early
	blockers int // boxes in the way of the plan's next push
	zones    int // parts that the boxes cut the floor into
	closed   int // ways round islands of wall
	clashes  int // pairs of boxes of which one keeps the other from the targets
	distance int // breaks ties among moves
}

// guide measures progress. Enter is told of a position, lift that one of its boxes is off the board,
// and rate adds what it knows to the features of putting that box down.
type guide interface {
	enter(l *layout, key set, f *features)
	lift(boxes set, from spot)
	rate(s *stop, f *features)
}

func newHunt(p *puzzle, j *judge, g guide, s style) *hunt {
	h := &hunt{style: s, guide: g, key: append(set(nil), j.sources...), most: -far}
	if _, ok := g.(*rehearsal); ok {
		h.key = append(h.key, j.targets...)
	}
	h.tree = newTree(p, j, len(h.key))
	h.offer.trip = newTrip(j.floor)
	h.offer.allowed = make([]uint8, j.spots)
	h.known = map[[2]int][]uint8{}
	h.cells = cells{floor: j.floor, byFeatures: map[features]*cell{}}
	return h
}

func (h *hunt) bytes() int {
	return h.tree.bytes() + h.nodes.bytes() + h.cells.bytes + len(h.known)*h.spots
}

// exits is empty except in a rehearsal.
func (h *hunt) exits() set { return h.key[h.words:] }

func (h *hunt) rehearsing() bool { return len(h.key) > h.words }

func (h *hunt) step() outcome {
	switch {
	case h.offer.cell != nil:
		h.offerNextBox()
		return going
	case h.roots < len(h.players):
		h.roots++
		copy(h.key, h.sources)
		copy(h.exits(), h.targets)
		h.lay.load(h.key)
		return h.visit(h.players[h.roots-1], link{parent: none}, 0)
	}
	c, ok := h.cells.pop()
	if !ok {
		return exhausted
	}
	copy(h.key, h.table.boxes(c.node))
	h.lay.load(h.key)
	if c.by == more {
		h.reopen(c.node)
		return going
	}
	from, to := c.by.from(), c.by.to()
	player := h.next[to][c.by.side()]
	h.lay.flip(from)
	if h.rehearsing() && h.exits().has(to) {
		if !h.style.sinks {
			h.exits().remove(to)
		}
	} else if h.lay.flip(to); h.refusesHere(to, player) {
		h.puzzle.effort.DeadEnds++
		return going
	}
	copy(h.key, h.lay.boxes)
	return h.visit(player, link{c.node, c.by}, c.weight())
}

func (h *hunt) refusesHere(at, player spot) bool {
	return !h.rehearsing() && h.refuses(h.lay, at, player)
}

// visit files the layout, and begins to list its moves unless it is old or lost.
func (h *hunt) visit(player spot, from link, weight uint16) outcome {
	l := h.lay
	player = l.walk(player)
	i, fresh := h.add(h.key, player, from)
	if fresh {
		h.nodes.add(node{weight: weight})
	}
	switch {
	case h.rehearsing() && l.boxes.count() == 0:
		h.best = i
		return arrived
	case !h.rehearsing() && from.parent != none && (fresh || h.puzzle.packed) && h.arrives(player, from):
		return arrived
	case !fresh:
		return going
	}
	l.markCorrals()
	if !h.survives(player) || !h.rehearsing() && from.parent != none && h.trapped(l, from.by.to(), player) {
		h.puzzle.effort.DeadEnds++
		return going
	}
	h.puzzle.effort.Positions++
	h.beginOffer(i)
	if f := &h.offer.features; 2*f.packed-f.astray > h.most {
		h.best, h.most = i, 2*f.packed-f.astray
	}
	if h.discovers() && from.parent != none {
		h.nodes.at(i).weight = h.nodes.at(from.parent).weight / 2
	}
	return going
}

// reopen lists more of a position's moves.
func (h *hunt) reopen(i int32) {
	h.lay.walk(h.table.player(i))
	h.lay.markCorrals()
	if h.survives(h.table.player(i)) {
		h.beginOffer(i)
	}
}

func (h *hunt) survives(player spot) bool {
	if !h.rehearsing() {
		allowed, lost := h.examine(h.lay, player)
		copy(h.offer.allowed, allowed)
		return !lost
	}
	copy(h.offer.allowed, h.open.allowed)
	var exits uint64
	for goal, at := range h.goals {
		exits |= uint64(h.exits().bit(at)) << goal
	}
	h.spend(3 * len(h.goals))
	return h.open.reaches == nil || h.style.sinks || h.matcher.matches(h.lay.boxes, h.open.reaches, exits)
}
