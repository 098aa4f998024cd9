package solver

// engine is a search of one kind, in one direction.
type engine interface {
	step() outcome
	bytes() int
	positions() *tree // nil until it has any
}

const (
	openingTicks = 4000 * ticksPerWork // for the shortest solution, before anything else is tried
	turnTicks    = 500 * ticksPerWork
	judgeShare   = 8 // each direction's deadlocks may take this fraction of the memory
)

// lane runs engines of one kind, one after another.
type lane struct {
	share  int
	begin  func(round int) (e engine, ticks int64)
	engine engine
	round  int
	left   int64 // ticks until the engine is dropped
	spent  int64 // in all
}

// schedule shares the work and the memory among the engines.
type schedule struct {
	*puzzle
	options Options
	ready   bool
	opening *sweep
	lanes   []*lane
	current *lane
	turnEnd int64

	route    []leg
	shortest bool
}

func newSchedule(p *puzzle, options Options) *schedule {
	return &schedule{puzzle: p, options: options}
}

func (s *schedule) step() Status {
	budget := s.options.Memory / judgeShare
	switch {
	case s.lanes != nil:
		return s.stepLane()
	case s.prepare(forward, budget):
	case s.opening == nil:
		s.opening = newSweep(s.puzzle, s.judges[forward], 1, 1)
		s.turnEnd = s.ticks + int64(openingTicks)
	case s.opening.bytes() < s.options.Memory-budget && (s.options.Shortest || s.ticks < s.turnEnd):
		status := s.conclude(s.opening, s.opening.step())
		s.shortest = status == Solved
		return status
	case s.options.Shortest:
		return GaveUp
	case s.prepareLanes():
	default:
		s.lanes, s.opening = s.newLanes(), nil
	}
	return Searching
}

func (s *schedule) prepareLanes() bool {
	return s.prepare(backward, s.options.Memory/judgeShare) ||
		s.judges[forward].findHotspots() || s.judges[backward].findHotspots()
}

func (w *way) findHotspots() bool {
	if w.hot == nil {
		w.hot = newHotspots(w)
	}
	return w.hot.measure()
}

func (s *schedule) conclude(e engine, result outcome) Status {
	switch result {
	case arrived:
		s.route = e.positions().route
		return Solved
	case exhausted:
		return Unsolvable
	default:
		return Searching
	}
}

func (s *schedule) stepLane() Status {
	if s.current == nil || s.ticks >= s.turnEnd {
		s.nextTurn()
	}
	l, before := s.current, s.ticks
	result := l.engine.step()
	l.spent += s.ticks - before + 1
	l.left -= s.ticks - before + 1
	return s.conclude(l.engine, result)
}

// nextTurn drops the engines that have had their time or outgrown the memory, and picks the lane furthest behind.
func (s *schedule) nextTurn() {
	bytes, largest := 2*s.options.Memory/judgeShare, (*lane)(nil)
	s.current, s.turnEnd = s.lanes[0], s.ticks+turnTicks
	for _, l := range s.lanes {
		if l.left <= 0 {
			l.engine = nil
		}
		if l.engine != nil {
			if bytes += l.engine.bytes(); largest == nil || l.engine.bytes() > largest.engine.bytes() {
				largest = l
			}
		}
		if l.spent*int64(s.current.share) < s.current.spent*int64(l.share) {
			s.current = l
		}
	}
	if bytes > s.options.Memory && largest != nil {
		largest.engine = nil
	}
	if l := s.current; l.engine == nil {
		l.engine, l.left = l.begin(l.round)
		l.round++
	}
	s.trees = [2][]*tree{}
	for _, l := range s.lanes {
		if l.engine != nil && l.engine.positions() != nil && !s.packed {
			t := l.engine.positions()
			s.trees[count(t.pull)] = append(s.trees[count(t.pull)], t)
		}
	}
}
