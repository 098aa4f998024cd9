package board

import "slices"

// Walker finds the player's shortest walks. The zero value is ready, and allocates only when a board is larger
// than any before it.
type Walker struct {
	came  []Dir // by square: 1 more than the step that reached it, or 0
	queue []Square
}

// Walk appends the steps of a shortest walk to a square, pushing nothing. It is not ok if there is none.
func (w *Walker) Walk(moves Moves, p *Position, to Square) (_ Moves, ok bool) {
	if !p.Free(to) {
		return moves, false
	}
	if w.spread(p, to); w.came[to] == 0 {
		return moves, false
	}
	start := len(moves)
	for s := to; s != p.Player; {
		d := w.came[s] - 1
		moves = append(moves, Walk(d))
		s = p.Board.Next(s, d.Opposite())
	}
	slices.Reverse(moves[start:])
	return moves, true
}

// Reach lists the squares that the player can walk to, nearest first. The list lasts until the next call.
func (w *Walker) Reach(p *Position) []Square {
	w.spread(p, -1)
	return w.queue
}

func (w *Walker) spread(p *Position, until Square) {
	for _, s := range w.queue {
		w.came[s] = 0
	}
	if size := p.Board.Size(); len(w.came) < size {
		w.came, w.queue = make([]Dir, size), make([]Square, 0, size)
	}
	w.queue = append(w.queue[:0], p.Player)
	w.came[p.Player] = 1
	for i := 0; i < len(w.queue) && w.queue[i] != until; i++ {
		for _, d := range Dirs {
			if next := p.Board.Next(w.queue[i], d); w.came[next] == 0 && p.Free(next) {
				w.came[next] = d + 1
				w.queue = append(w.queue, next)
			}
		}
	}
}
