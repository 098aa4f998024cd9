package solver

const (
	mostBlockers = 9
	unreached    = 255
)

// scout finds the way to the plan's next push that has the fewest boxes in it.
// Their number tells a hunt that it is getting closer while nothing can be packed yet.
type scout struct {
	*floor
	fixed *layout // the boxes that the plan wants left alone

	spared func(box spot) bool // whether a box may be the next

	path     set // the spots that must be clear
	blockers int

	// A state is a spot times 4, plus the player's side.
	cost   []uint8
	came   []uint16
	byCost [mostBlockers + 3][]uint16

	waded    []uint8 // by spot: the boxes between it and where the wading began
	wadeFrom []spot
	shallow  []spot
	deep     []spot
}

func newScout(f *floor, spared func(spot) bool) *scout {
	return &scout{
		floor: f, spared: spared, fixed: newLayout(f), path: f.newSet(),
		cost: make([]uint8, 4*f.spots), came: make([]uint16, 4*f.spots),
		waded: make([]uint8, f.spots), wadeFrom: make([]spot, f.spots),
	}
}

// survey pulls a box from the targets, through other boxes at a price, until it is one of them.
func (s *scout) survey(l *layout, fixed, targets set) {
	s.fixed.load(fixed)
	s.wade(l, l.walked[0], spot(s.spots))
	fill(s.cost, unreached)
	for i := range s.byCost {
		s.byCost[i] = s.byCost[i][:0]
	}
	for at := range targets.all() {
		for side, player := range &s.next[at] {
			if state := at<<2 | uint16(side); l.free(at) && s.fixed.free(player) {
				s.reach(state, state, 0)
			}
		}
	}
	last := none
	s.blockers = mostBlockers
	for cost := range mostBlockers {
		for i := 0; i < len(s.byCost[cost]) && cost < s.blockers; i++ {
			if state := s.byCost[cost][i]; int(s.cost[state]) == cost && s.visit(l, state, cost) {
				last = int(state)
			}
		}
		s.spend(3 * len(s.byCost[cost]))
	}
	if clear(s.path); last != none {
		s.mark(l, uint16(last))
	}
}

func (s *scout) reach(state, from uint16, cost int) {
	if cost < int(s.cost[state]) {
		s.cost[state], s.came[state] = uint8(cost), from
		s.byCost[cost] = append(s.byCost[cost], state)
	}
}

// visit reports that the box on the player's spot is the best yet to push here.
func (s *scout) visit(l *layout, state uint16, cost int) (best bool) {
	at, side := state>>2, uint8(state&3)
	player := s.next[at][side]
	taken := count(!l.free(player))
	if behind := s.next[player][side]; s.fixed.free(behind) {
		if total := cost + int(s.waded[behind]); taken == 1 && total < s.blockers && s.spared(player) {
			s.blockers, best = total, true
		}
		s.reach(player<<2|uint16(side), state, cost+taken)
	}
	if s.came[state]>>2 == at {
		return best // it has just turned, or is a target
	}
	ever, now := s.fixed.cutAt(at, side).sides, uint8(allSides)
	if l.free(at) && taken == 0 {
		now = l.cutAt(at, side).sides
	}
	for other := range uint8(4) {
		if other != side && ever>>other&1 != 0 {
			s.reach(at<<2|uint16(other), state, cost+taken+count(now>>other&1 == 0 && l.free(s.next[at][other])))
		}
	}
	return best
}

// mark collects the path: the player's way to the box, the box's way, and the player's ways round it.
func (s *scout) mark(l *layout, state uint16) {
	box := s.next[state>>2][state&3]
	s.markWade(s.next[box][state&3])
	for {
		at, from := state>>2, s.came[state]
		s.path.add(at)
		s.path.add(s.next[at][state&3])
		if from == state {
			break
		}
		if from>>2 == at && s.cost[state] > s.cost[from] {
			s.wade(l, s.next[at][state&3], at)
			s.markWade(s.next[at][from&3])
		}
		state = from
	}
	s.path.remove(box)
}

func (s *scout) markWade(to spot) {
	for ; s.waded[to] != unreached && s.wadeFrom[to] != to; to = s.wadeFrom[to] {
		s.path.add(to)
	}
}

// wade walks everywhere but one spot, through as few boxes as it can.
func (s *scout) wade(l *layout, from, avoid spot) {
	fill(s.waded, unreached)
	s.waded[from], s.wadeFrom[from] = 0, from
	shallow, deep := append(s.shallow[:0], from), s.deep[:0]
	for depth := uint8(0); len(shallow) > 0 && depth < mostBlockers; depth++ {
		for i := 0; i < len(shallow); i++ {
			for _, to := range &s.next[shallow[i]] {
				if !s.fixed.free(to) || s.waded[to] != unreached || to == avoid {
					continue
				}
				if s.wadeFrom[to] = shallow[i]; l.free(to) {
					s.waded[to], shallow = depth, append(shallow, to)
				} else {
					s.waded[to], deep = depth+1, append(deep, to)
				}
			}
		}
		s.spend(2 * len(shallow))
		shallow, deep = deep, shallow[:0]
	}
	s.shallow, s.deep = shallow, deep
}

func fill(bytes []uint8, value uint8) {
	bytes[0] = value
	for done := 1; done < len(bytes); done *= 2 {
		copy(bytes[done:], bytes[:done])
	}
}
