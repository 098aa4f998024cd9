// Package levels reads and writes Match Three's puzzles, and holds the built-in ones.
//
// It knows no rules beyond what makes a level playable.
package levels

import (
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/locale"
)

// Limits on a level.
const (
	MaxMoves   = 200
	MaxScore   = 10_000_000
	MaxCollect = 9999
	MaxIce     = 2
)

// Level is one puzzle. To win, meet all of its goals within its moves.
type Level struct {
	Title locale.Text
	Kinds int // how many kinds fall
	Moves int

	// The goals, each 0 if it is not one. Any ice is a goal too: all of it must go.
	Score   int
	Collect [grid.Kinds]int

	// Stars are the scores for the second star and the third. Winning gives the first.
	Stars [2]int

	Open     grid.Set                 // the cells that hold tiles. Tiles fall past the others
	Ice      [grid.Cells]uint8        // layers, under the tiles; clearing a tile breaks one
	Specials [grid.Cells]grid.Special // at the start
}

// Full is the board of the modes that have no levels.
func Full() Level { return Level{Kinds: grid.Kinds, Open: grid.All} }
