package solver

import "gamebox/internal/games/sokoban/board"

// scribe writes a route out as moves, a push at a time, by playing it under the game's own rules.
type scribe struct {
	*puzzle
	route    []leg
	pushes   []shift // of the current leg, the next one last
	position *board.Position
	walker   board.Walker
	moves    board.Moves
	lay      *layout
}

func newScribe(p *puzzle, start *board.Position, route []leg) *scribe {
	s := &scribe{puzzle: p, route: route, position: start.Clone(), lay: newLayout(p.floor)}
	s.lay.load(p.boxes)
	return s
}

// step returns false when the level is won, or when the route turns out not to win it.
func (s *scribe) step() bool {
	switch {
	case s.position.Won():
		return false
	case len(s.pushes) > 0:
		push := s.pushes[len(s.pushes)-1]
		s.pushes = s.pushes[:len(s.pushes)-1]
		return s.play(push)
	case len(s.route) > 0:
		next := s.route[0]
		s.route = s.route[1:]
		last := s.lay.follow(s.trip, next, s.spotOf[s.position.Player])
		for i := last; i > 0; i = int(s.trip.stops[i].from) {
			at := s.trip.stops[i]
			s.pushes = append(s.pushes, newShift(s.trip.stops[at.from].at, at.at, at.side))
		}
		return last != none
	}
	return false
}

// follow makes a leg on the layout, and gives the trip's stop at its end. If it cannot be made it gives none,
// and the layout is spoilt.
func (l *layout) follow(t *trip, next leg, player spot) int {
	if l.free(next.from) || next.to != next.from && !l.free(next.to) {
		return none
	}
	l.walk(player)
	l.flip(next.from)
	t.clear()
	t.begin(next.from, l.reached(next.from))
	t.travel(l, false, nil)
	if l.flip(next.to); !l.free(next.player) {
		return none
	}
	l.walk(next.player)
	for i, s := range t.stops {
		if s.at == next.to && s.sides&l.reached(s.at) != 0 {
			return i
		}
	}
	return none
}

func (s *scribe) play(push shift) bool {
	start := len(s.moves)
	moves, ok := s.walker.Walk(s.moves, s.position, s.squares[s.next[push.from()][push.side()]])
	s.moves = append(moves, board.Push(board.Dir(push.side()).Opposite()))
	steps := len(s.moves) - start
	s.spend(20 + min(4*s.spots, 8*steps*steps))
	for _, move := range s.moves[start:] {
		made, legal := s.position.Step(move.Dir())
		ok = ok && legal && made == move
	}
	if !ok {
		s.position.Pushes = 0
	}
	return ok
}
