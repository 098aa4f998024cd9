package solver

// engine is a search of one kind, in one direction. Any of them, if it is exhausted, proves the position lost.
type engine interface {
	step() outcome
	bytes() int
	progress() int    // changes whenever it gets further than before
	positions() *tree // nil until it has any
}

const (
	// The opening looks for the shortest solution, before anything else is tried.
	largeOpening = 1000 * ticksPerWork
	smallOpening = 15_000 * ticksPerWork

	turnTicks  = 500 * ticksPerWork
	judgeShare = 10 // each direction's deadlocks may take this fraction of the memory
)

// schedule shares the work and the memory among the engines.
type schedule struct {
	*puzzle
	options Options
	opening *sweep
	lanes   []*lane
	current *lane
	turnEnd int64

	route    []leg
	shortest bool
}

func (s *schedule) step() Status {
	budget := s.options.Memory / judgeShare
	switch {
	case s.lanes != nil:
		return s.stepLane()
	case s.prepare(forward, budget):
	case s.opening == nil:
		s.opening, s.turnEnd = newSweep(s.puzzle, s.judges[forward], 1, 1), s.ticks+largeOpening
		if s.isSmall() {
			s.turnEnd = s.ticks + smallOpening
		}
	case s.opening.bytes() < s.options.Memory-budget && (s.options.Shortest || s.ticks < s.turnEnd):
		status := s.conclude(s.opening, s.opening.step())
		s.shortest = status == Solved
		return status
	case s.options.Shortest:
		return GaveUp
	case !s.prepareLanes():
		s.lanes, s.opening = s.newLanes(), nil
	}
	return Searching
}

func (s *schedule) prepareLanes() bool {
	return s.prepare(backward, s.options.Memory/judgeShare) ||
		s.judges[forward].findHotspots() || s.judges[backward].findHotspots()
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
	return s.conclude(l.engine, result)
}

// nextTurn goes to the lane that is furthest behind its share.
func (s *schedule) nextTurn() {
	s.dropEngines()
	s.current, s.turnEnd = s.lanes[0], s.ticks+turnTicks
	for _, l := range s.lanes {
		if l.spent*s.current.share < s.current.spent*l.share {
			s.current = l
		}
	}
	if l := s.current; l.engine == nil {
		l.engine, l.patience = l.begin(l.round)
		l.round, l.giveUp = l.round+1, l.spent+l.patience
	}
	s.trees = [2][]*tree{}
	for _, l := range s.lanes {
		if l.engine != nil && l.engine.positions() != nil && !s.packed {
			t := l.engine.positions()
			s.trees[count(t.pull)] = append(s.trees[count(t.pull)], t)
		}
	}
}

// dropEngines ends those that have stalled, and the largest if they have outgrown the memory.
func (s *schedule) dropEngines() {
	var largest *lane
	bytes := s.options.Memory / judgeShare * 2
	for _, l := range s.lanes {
		if l.engine == nil {
			continue
		}
		if progress := l.engine.progress(); progress != l.progress {
			l.progress, l.giveUp = progress, l.spent+l.patience
		} else if l.spent >= l.giveUp {
			l.engine = nil
			continue
		}
		if bytes += l.engine.bytes(); largest == nil || l.engine.bytes() > largest.engine.bytes() {
			largest = l
		}
	}
	if bytes > s.options.Memory && largest != nil {
		largest.engine = nil
	}
}
