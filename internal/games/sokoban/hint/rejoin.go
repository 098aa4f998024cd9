package hint

import "gamebox/internal/games/sokoban/board"

// movesPerWork is how many moves are replayed for a unit of work.
const movesPerWork = 32

// rejoin wins from a position by the rest of a known solution, if that passes through the same boxes. Else it is nil.
func rejoin(from *board.Position, known board.Moves) (moves board.Moves) {
	var walker board.Walker
	p, apart, rest := from.Board.Start(), 0, 0
	strange := func(box board.Square) int {
		if from.BoxAt(box) < 0 {
			return 1
		}
		return 0
	}
	for _, box := range p.Boxes() {
		apart += strange(box)
	}
	for i, move := range known {
		if move.IsPush() {
			if apart == 0 {
				if walk, ok := walker.Walk(nil, from, p.Player); ok {
					moves, rest = append(walk, move), i+1
				}
			}
			box := p.Board.Next(p.Player, move.Dir())
			apart += strange(p.Board.Next(box, move.Dir())) - strange(box)
		}
		p.Step(move.Dir())
	}
	if moves == nil {
		return nil
	}
	return append(moves, known[rest:]...)
}
