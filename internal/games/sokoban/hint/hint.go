// Package hint advises a player or a bot of Crates: the next push, or how far to undo. It works a counted amount
// at a time, and knows no clock, match or screen.
package hint

import (
	"slices"

	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/games/sokoban/solver"
)

// Status is how advice stands.
type Status uint8

// The statuses. All but Thinking are final.
const (
	Thinking Status = iota
	Found           // see Moves and Next
	Lost            // proved; see Back
	NoIdea          // the patience ran out
)

// Patience is the work after which a player should be told that nothing was found: a few seconds in a browser.
const Patience = 2_000_000

// probesPerPatience shares out the work of looking back for a position that can be won.
const probesPerPatience = 8

// Adviser advises on one level. It remembers its last solution, so that hints that are followed
// come at once and never lead in a circle.
type Adviser struct {
	board  *board.Board
	stored board.Moves // both win from the start
	last   board.Moves

	status Status
	made   board.Moves
	onward board.Moves

	// Positions are numbered by their pushes. Every one up to good can be won, and none from bad on is known to.
	beforePush       []int // by position: the moves made before the push that left it
	good, bad, probe int
	stride           int
	lost             bool

	search         *solver.Search
	patience, left int
}

// New returns an adviser for a level. The solution, which wins from the start, may be nil.
func New(b *board.Board, solution board.Moves) *Adviser {
	return &Adviser{board: b, stored: solution, status: NoIdea}
}

// Ask begins on the position that some moves from the start lead to, dropping any earlier question. It copies them.
func (a *Adviser) Ask(made board.Moves, patience int) {
	a.made, a.beforePush = append(a.made[:0], made...), a.beforePush[:0]
	for i, move := range made {
		if move.IsPush() {
			a.beforePush = append(a.beforePush, i)
		}
	}
	a.probe = len(a.beforePush)
	a.beforePush = append(a.beforePush, len(made))
	a.status, a.onward, a.search, a.lost = Thinking, nil, nil, false
	a.good, a.bad, a.stride, a.patience, a.left = -1, a.probe+1, 1, patience, patience
}

// Advance thinks on, in the solver's units: about a microsecond natively, and a few in a browser.
func (a *Adviser) Advance(work int) Status {
	for a.status == Thinking && work > 0 {
		if a.search == nil {
			work -= 1 + (len(a.made)+len(a.stored)+len(a.last))/movesPerWork
			a.beginProbe()
			continue
		}
		share, before := min(work, a.left), a.search.Effort().Work
		status := a.search.Advance(share)
		if status != solver.Searching {
			share = min(share, a.search.Effort().Work-before)
		}
		work, a.left = work-share, a.left-share
		if status != solver.Searching || a.left <= 0 {
			a.endProbe(status, a.search.Solution())
		}
	}
	return a.status
}

func (a *Adviser) beginProbe() {
	from := a.board.Start()
	from.Play(a.made[:a.beforePush[a.probe]])
	if len(from.Stuck(nil)) > 0 {
		a.endProbe(solver.Unsolvable, nil)
		return
	}
	for _, known := range []board.Moves{a.last, a.stored} {
		if moves := rejoin(from, known); moves != nil {
			a.endProbe(solver.Solved, moves)
			return
		}
	}
	a.search = solver.New(from, solver.Options{})
}

// endProbe goes back by growing strides until a position can be won, and then halves the gap.
func (a *Adviser) endProbe(status solver.Status, solution board.Moves) {
	a.search, a.left = nil, a.patience/probesPerPatience
	if status == solver.Solved {
		a.good, a.onward = a.probe, solution
		a.last = slices.Concat(a.made[:a.beforePush[a.probe]], solution)
	} else {
		a.bad, a.lost = a.probe, a.lost || status == solver.Unsolvable
	}
	switch {
	case !a.lost && status == solver.Solved:
		a.status = Found
	case !a.lost:
		a.status = NoIdea
	case a.bad == a.good+1:
		a.status = Lost
	case a.good < 0:
		a.probe, a.stride = max(a.bad-a.stride, 0), a.stride*2
	default:
		a.probe = (a.good + a.bad) / 2
	}
}

// Status is what Advance last returned, or Thinking after Ask.
func (a *Adviser) Status() Status { return a.status }

// Moves wins from the position asked about, once Found, or from Back, once Lost. Callers must not change them.
func (a *Adviser) Moves() board.Moves { return a.onward }

// Back is how many moves to keep, once Lost: up to the last position found to be winnable.
// It is not ok if none was found, not even the start.
func (a *Adviser) Back() (moves int, ok bool) {
	if a.good < 0 {
		return 0, false
	}
	return a.beforePush[a.good], true
}

// Next is the first push of Moves: the box's square and its way. It is not ok if there is none.
func (a *Adviser) Next() (box board.Square, d board.Dir, ok bool) {
	kept, _ := a.Back()
	p := a.board.Start()
	p.Play(a.made[:kept])
	for _, move := range a.onward {
		if p.Step(move.Dir()); move.IsPush() {
			return p.Player, move.Dir(), true
		}
	}
	return 0, 0, false
}
