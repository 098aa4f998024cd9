// Package solver solves Sokoban positions, for hints, bots, the generator and the command line. A Search does
// a counted amount of work at a time and always gives the same answer. It knows no clock and no thread.
package solver

import (
	"cmp"

	"gamebox/internal/games/sokoban/board"
)

// Status is how a search stands.
type Status uint8

// The statuses. All but Searching are final.
const (
	Searching  Status = iota
	Solved            // Solution has been replayed to a win
	Unsolvable        // proved
	GaveUp            // nothing is known: Options.Shortest reached the memory cap, or a solution failed its replay
)

// DefaultMemory is the cap when Options gives none.
const DefaultMemory = 32 << 20

// ticksPerWork makes a unit of work about a microsecond of a desktop core.
const ticksPerWork = 200

// Options tune a search. The zero value suits hints and bots.
type Options struct {
	// Memory caps the search's tables, in bytes. On reaching it the search drops one and tries another way.
	// The board itself takes up to 4 MiB more, at the largest size.
	Memory int

	// Shortest asks for the fewest pushes, however long that takes. Its Effort suits rating small levels.
	Shortest bool

	// Strategy varies the search, so that threads given 0, 1, 2… do not repeat each other's work.
	Strategy int
}

// Effort is what a search has cost, and what its solution is like.
type Effort struct {
	Work      int // in the units of Advance
	Positions int // whose moves were listed
	DeadEnds  int // moves found to lose

	// Once solved.
	Shortest    bool // no solution has fewer pushes
	Pushes      int
	LeastPushes int // the pushes needed if boxes never got in each other's way; the rest are detours
	BoxLines    int // runs of pushes of one box in one direction
	BoxChanges  int // runs of pushes of one box
}

// Search is the solving of one position. It is not safe for concurrent use, but searches share nothing.
type Search struct {
	start   *board.Position
	options Options
	status  Status
	granted int64 // ticks

	puzzle   *puzzle
	schedule *schedule
	polisher *polisher
	scribe   *scribe
	effort   Effort
	solution board.Moves
}

// New begins a search from a position, which it copies. All other work waits for Advance.
func New(from *board.Position, options Options) *Search {
	options.Memory = cmp.Or(options.Memory, DefaultMemory)
	s := &Search{start: from.Clone(), options: options}
	if from.Won() {
		s.status, s.effort.Shortest = Solved, true
	}
	return s
}

// Advance searches on. A unit of work is about a microsecond natively, and a few in a browser. A call may overrun
// by a little, which the next one makes up, so how the work is sliced never changes the answer.
func (s *Search) Advance(work int) Status {
	s.granted += min(int64(max(work, 0)), 1<<40) * ticksPerWork
	if s.status == Searching && s.puzzle == nil && s.granted > 0 {
		var ok bool
		if s.puzzle, ok = newPuzzle(s.start); !ok {
			s.status = Unsolvable
		}
		s.schedule = &schedule{puzzle: s.puzzle, options: s.options}
	}
	if s.puzzle == nil {
		return s.status
	}
	for s.status == Searching && s.puzzle.ticks < s.granted {
		s.puzzle.ticks++
		s.step()
	}
	s.effort.Work = int(s.puzzle.ticks / ticksPerWork)
	s.effort.Positions, s.effort.DeadEnds = s.puzzle.effort.Positions, s.puzzle.effort.DeadEnds
	if s.status != Searching {
		s.puzzle, s.schedule, s.polisher, s.scribe = nil, nil, nil, nil
	}
	return s.status
}

func (s *Search) step() {
	switch {
	case s.polisher == nil:
		if s.status = s.schedule.step(); s.status == Solved {
			ticks := int64(count(!s.options.Shortest)) * polishTicks
			s.status, s.polisher = Searching, newPolisher(s.puzzle, s.schedule.route, ticks)
		}
	case s.scribe == nil:
		if !s.polisher.step() {
			s.scribe = newScribe(s.puzzle, s.start, s.polisher.route)
		}
	case s.scribe.step():
	case s.scribe.position.Won():
		s.status, s.solution = Solved, s.scribe.moves
		s.describe()
	default:
		s.status = GaveUp
	}
}

func (s *Search) describe() {
	e, p := &s.effort, s.start.Clone()
	e.Shortest, e.LeastPushes = s.schedule.shortest, s.puzzle.judges[forward].leastPushes()
	lastBox, last := none, board.Move(0)
	for _, move := range s.solution {
		box := p.BoxAt(p.Board.Next(p.Player, move.Dir()))
		if p.Step(move.Dir()); move.IsPush() {
			e.Pushes++
			e.BoxLines += count(box != lastBox || move != last)
			e.BoxChanges += count(box != lastBox)
			lastBox, last = box, move
		}
	}
}

// Status is what Advance last returned.
func (s *Search) Status() Status { return s.status }

// Solution is the moves from the position to a win, once it is Solved. Callers must not change them.
func (s *Search) Solution() board.Moves { return s.solution }

// Effort describes the search so far.
func (s *Search) Effort() Effort { return s.effort }
