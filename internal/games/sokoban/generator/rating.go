package generator

import (
	"math/bits"

	"gamebox/internal/games/sokoban/solver"
)

// Rate says how much thought a level takes, from the effort of a search for its fewest pushes. It counts
// the turns of the solution, the changes of box, the pushes that lead away from the goals, and the positions tried.
func Rate(e solver.Effort) int {
	return e.BoxLines + 2*e.BoxChanges + e.Pushes - e.LeastPushes + 2*bits.Len(uint(e.Positions))
}

// TakesThought reports that boxes get in each other's way: one must be pushed aside, and some come back to.
func TakesThought(e solver.Effort, boxes int) bool {
	return e.Pushes > e.LeastPushes && e.BoxChanges >= boxes+2
}
