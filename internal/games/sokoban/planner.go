package sokoban

import (
	"slices"

	"gamebox/internal/games/sokoban/board"
)

// maxDragWork bounds the squares searched for the walks of one drag. Only a huge maze reaches it,
// and there the box stops on its way.
const maxDragWork = 200_000

// Guesses at the steps between two pushes, which choose between routes of equally few pushes.
const (
	cornerSteps = 2
	aroundSteps = 4
	detourSteps = 8
)

// Planner finds the moves of a click or a drag. The zero value is ready, and stops allocating once it is warm.
// What it returns lasts until its next call.
type Planner struct {
	walker  board.Walker
	loops   loops
	trial   board.Position
	moves   board.Moves
	targets []board.Square

	shoves []shove // in order of pushes
	index  []int32 // by square and direction: 1 more than the shove's index, or 0
	path   []shove
}

// shove is a push that brings the box to a square.
type shove struct {
	to            board.Square
	dir           board.Dir
	before        int32 // the index of the shove before, or -1
	pushes, steps int32
}

func (s shove) key() int { return int(s.to)*len(board.Dirs) + int(s.dir) }

// beats compares with a shove found earlier, which therefore has no more pushes.
func (s shove) beats(earlier shove) bool {
	return s.pushes == earlier.pushes && s.steps < earlier.steps
}

// Walk is a shortest walk to a square, if there is any.
func (p *Planner) Walk(from *board.Position, to board.Square) board.Moves {
	p.moves, _ = p.walker.Walk(p.moves[:0], from, to)
	return p.moves
}

// Targets lists the other squares to which a box can be pushed. With guard, dead squares are left out.
func (p *Planner) Targets(from *board.Position, box board.Square, guard bool) []board.Square {
	p.spread(from, box, guard)
	p.targets = p.targets[:0]
	for _, s := range p.shoves {
		if s.to != box {
			p.targets = append(p.targets, s.to)
		}
	}
	slices.Sort(p.targets)
	return slices.Compact(p.targets)
}

// Push is the moves that take a box to one of its Targets in the fewest pushes. There are none for other squares.
func (p *Planner) Push(from *board.Position, box, to board.Square, guard bool) board.Moves {
	p.spread(from, box, guard)
	best := int32(-1)
	for i, s := range p.shoves {
		if s.to == to && to != box && (best < 0 || s.beats(p.shoves[best])) {
			best = int32(i)
		}
	}
	p.path = p.path[:0]
	for i := best; i >= 0; i = p.shoves[i].before {
		p.path = append(p.path, p.shoves[i])
	}
	p.trial.CopyFrom(from)
	p.moves = p.moves[:0]
	b, work := from.Board, 0
	for i := len(p.path) - 1; i >= 0 && work < maxDragWork; i-- {
		d, before := p.path[i].dir, len(p.moves)
		stand := b.Next(b.Next(p.path[i].to, d.Opposite()), d.Opposite())
		p.moves, _ = p.walker.Walk(p.moves, &p.trial, stand)
		reach := len(p.moves) - before + 1
		work += min(2*reach*reach, b.Size())
		p.trial.Player = stand
		p.trial.Step(d)
		p.moves = append(p.moves, board.Push(d))
	}
	return p.moves
}

// spread finds every shove of one box, breadth first.
func (p *Planner) spread(from *board.Position, box board.Square, guard bool) {
	for _, s := range p.shoves {
		p.index[s.key()] = 0
	}
	p.shoves = p.shoves[:0]
	b := from.Board
	if from.BoxAt(box) < 0 || !b.Inside(box) {
		return
	}
	if size := b.Size() * len(board.Dirs); len(p.index) < size {
		p.index = make([]int32, size)
	}
	p.loops.find(from, box)
	open := func(s board.Square) bool { return p.loops.has(s) && (!guard || !b.Dead(s)) }
	for _, d := range board.Dirs {
		walk, ok := p.walker.Walk(p.moves[:0], from, b.Next(box, d.Opposite()))
		if p.moves = walk; ok && open(b.Next(box, d)) {
			p.offer(shove{b.Next(box, d), d, -1, 1, int32(len(walk))})
		}
	}
	for i := 0; i < len(p.shoves); i++ { //nolint:intrange // the list grows
		s := p.shoves[i]
		player := b.Next(s.to, s.dir.Opposite())
		for _, d := range board.Dirs {
			if to := b.Next(s.to, d); open(to) && p.loops.joins(s.to, player, b.Next(s.to, d.Opposite())) {
				p.offer(shove{to, d, int32(i), s.pushes + 1, s.steps + p.guessSteps(b, player, s.dir, d)})
			}
		}
	}
}

func (p *Planner) guessSteps(b *board.Board, player board.Square, last, next board.Dir) int32 {
	switch {
	case next == last:
		return 0
	case next == last.Opposite():
		return aroundSteps
	case p.loops.has(b.Next(player, next.Opposite())):
		return cornerSteps
	}
	return detourSteps
}

func (p *Planner) offer(s shove) {
	if i := p.index[s.key()] - 1; i < 0 {
		p.shoves = append(p.shoves, s)
		p.index[s.key()] = int32(len(p.shoves))
	} else if s.beats(p.shoves[i]) {
		p.shoves[i] = s
	}
}
