package sokoban

import "gamebox/internal/games/sokoban/board"

// loops tells at once whether the player can walk round a box, wherever it is pushed. It holds the
// biconnected components of the floor, with that box lifted off it.
type loops struct {
	spots []spot         // by square
	found []board.Square // in the order of a depth-first search from the player
}

type spot struct {
	order, low   int16 // from 1; low is the least order that its subtree touches
	parent, loop board.Square
	tried        uint8 // directions
}

func (l *loops) find(p *board.Position, lifted board.Square) {
	for _, s := range l.found {
		l.spots[s] = spot{}
	}
	if size := p.Board.Size(); len(l.spots) < size {
		l.spots = make([]spot, size)
	}
	l.found = l.found[:0]
	l.add(p.Player, -1)
	for at := p.Player; at >= 0; {
		here := &l.spots[at]
		if int(here.tried) == len(board.Dirs) {
			if at = here.parent; at >= 0 {
				l.spots[at].low = min(l.spots[at].low, here.low)
			}
			continue
		}
		next := p.Board.Next(at, board.Dir(here.tried))
		here.tried++
		if l.has(next) {
			here.low = min(here.low, l.spots[next].order)
		} else if p.Free(next) || next == lifted {
			l.add(next, at)
			at = next
		}
	}
	for _, s := range l.found[1:] {
		if here := &l.spots[s]; here.low < l.spots[here.parent].order {
			here.loop = l.spots[here.parent].loop
		}
	}
}

func (l *loops) add(s, parent board.Square) {
	l.found = append(l.found, s)
	order := int16(len(l.found))
	l.spots[s] = spot{order: order, low: order, parent: parent, loop: s}
}

// has reports floor that the player could reach.
func (l *loops) has(s board.Square) bool { return l.spots[s].order > 0 }

// joins reports a walk between two neighbours of a box.
func (l *loops) joins(box, from, to board.Square) bool {
	return l.has(to) && l.between(box, from) == l.between(box, to)
}

// between is the loop that holds the step between two neighbours, which is that of the one found later.
func (l *loops) between(a, b board.Square) board.Square {
	if l.spots[a].order > l.spots[b].order {
		return l.spots[a].loop
	}
	return l.spots[b].loop
}
