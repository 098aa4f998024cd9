package hint

import "gamebox/internal/games/sokoban/board"

// QuickAlong reports that at the start, and after each push of a solution, an adviser that knows no solution
// finds one within some work.
func QuickAlong(b *board.Board, solution board.Moves, work int) bool {
	for made := range solution {
		if made == 0 || solution[made-1].IsPush() {
			a := New(b, nil)
			if a.Ask(solution[:made], work); a.Advance(work) != Found {
				return false
			}
		}
	}
	return true
}
