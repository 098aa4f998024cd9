// Package generator makes levels of Crates. It drafts a room, alters it for as long as that moves its start further
// from a win, and keeps it only if the solver finds that it takes thought. It works a counted amount at a time,
// so a seed always gives the same level, and it knows no clock and no match.
package generator

import (
	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/games/sokoban/collection"
	"gamebox/internal/games/sokoban/solver"
	"gamebox/internal/sim"
)

// Order is the level that is wanted.
type Order struct {
	Boxes int // from 2 to 6
	Floor int // squares, roughly: from 20 to 44
	Lines int // straight runs of pushes, at which a room is deep enough
	Work  int // after which the best level so far will do
}

// Level is a level that has been made.
type Level struct {
	Rows     []string
	Solution board.Moves // with the fewest pushes
	Rating   int         // see Rate
}

const (
	stepsPerWork = 5      // a step drafts a room or tries the pulls from one position
	ratingWork   = 60_000 // a level that needs more is dropped, which also keeps its hints quick
)

const (
	staleTries = 60 // alterations in a row that gain nothing, after which a room is as good as it gets
	lateRounds = 8  // to an order's work
	finalists  = 3  // deep enough levels, of which the best rated is taken
)

// Maker is the making of one level.
type Maker struct {
	order    Order
	random   sim.Random
	symmetry symmetry

	granted, spent int // steps
	stage          func()

	rewind rewind
	room   room // the best of this round, with its start
	worth  int
	stale  int
	began  int // the work spent before this round
	search *solver.Search

	best Level
	deep int
}

// New begins a level. All work waits for Advance.
func New(order Order, seed uint64) *Maker {
	m := &Maker{order: order, random: sim.Random(seed)}
	m.symmetry = symmetries[m.random.Below(len(symmetries))]
	m.stage = m.propose
	return m
}

// Advance works on, in units of about a microsecond natively, and reports whether the level is made.
// How the work is sliced never changes the level.
func (m *Maker) Advance(work int) (made bool) {
	for m.granted += work * stepsPerWork; m.stage != nil && m.spent < m.granted; {
		m.stage()
	}
	return m.stage == nil
}

// Level is the level, once it is made.
func (m *Maker) Level() Level { return m.best }

// Spent is the work so far.
func (m *Maker) Spent() int { return m.spent / stepsPerWork }

func (m *Maker) propose() {
	m.spent++
	var next room
	if m.worth == 0 {
		next = draft(&m.random, m.order, m.symmetry)
	} else if next = m.room.altered(&m.random); m.random.OneIn(staleTries) {
		m.stale++ // so that a room with no tidy alteration is also given up
	}
	switch {
	case m.worth >= m.order.Lines || m.stale >= staleTries || m.worth > 0 && m.outOfWork():
		m.beginRating()
	case next.tidy(m.order):
		m.rewind.begin(next, m.order.Lines)
		m.stage = m.explore
	}
}

// outOfWork ends the round. Should there be no level yet, further rounds are short ones.
func (m *Maker) outOfWork() bool {
	return m.Spent() >= max(m.order.Work, m.began+m.order.Work/lateRounds)
}

func (m *Maker) explore() {
	w := &m.rewind
	for ; !w.done(); m.spent++ {
		if m.spent >= m.granted {
			return
		}
		w.step()
	}
	if m.stale++; w.worth > m.worth {
		m.stale = 0
	}
	if w.worth > 0 && w.worth >= m.worth {
		m.room, m.worth = w.room, w.worth
		m.room.boxes, m.room.player = w.best.boxes, w.best.reach
	}
	m.stage = m.propose
}

func (m *Maker) beginRating() {
	m.search, m.stage = nil, m.rate
	if m.worth == 0 {
		m.endRound()
		return
	}
	if off := m.room.player &^ m.room.goals; off != 0 {
		m.room.player = off
	}
	m.room.player = pick(&m.random, m.room.player)
	m.beginSearch()
}

func (m *Maker) beginSearch() {
	b, err := board.Parse(m.room.rows())
	if err != nil {
		panic("generator: " + err.Error())
	}
	m.search = solver.New(b.Start(), solver.Options{Shortest: true})
}

// rate solves the room, trims it, and solves it again until there is nothing to trim.
func (m *Maker) rate() {
	const slice = 100
	m.spent += slice * stepsPerWork
	status := m.search.Advance(slice)
	effort, floor := m.search.Effort(), m.room.floor
	if status == solver.Searching && effort.Work < ratingWork {
		return
	}
	if solution := m.search.Solution(); status == solver.Solved && TakesThought(effort, m.order.Boxes) {
		if m.room.trim(solution); m.room.floor != floor {
			m.beginSearch()
			return
		}
		if rating := Rate(effort); rating > m.best.Rating && m.room.boxes&^m.room.trodden(solution) == 0 {
			m.best = Level{m.room.rows(), solution, rating}
		}
		if m.worth >= m.order.Lines {
			m.deep++
		}
	}
	m.endRound()
}

func (m *Maker) endRound() {
	m.worth, m.stale, m.stage, m.began = 0, 0, m.propose, m.Spent()
	if m.best.Rows != nil && (m.deep >= finalists || m.Spent() >= m.order.Work) {
		m.stage = nil
	}
}

// Entry is the level as one of a file, with its solution.
func (l Level) Entry() collection.Level {
	return collection.Level{Rows: l.Rows, Records: []collection.Record{{Title: "Solution", Moves: l.Solution.String()}}}
}
