package match3

import (
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/sim"
)

// The commands. Held input means nothing: a cursor and a selection are the view's own.
const (
	// Swap moves a tile to a neighbouring cell. Board.Command makes one.
	// A is From*grid.Cells+To. B is the tile's ID, or 0 for whichever is there.
	Swap = sim.FirstGameCommand + iota

	// Finish ends a zen game.
	Finish
)

// Move is a swap of the tile in one cell with its neighbour.
type Move struct{ From, To int }

// Command asks for a move between two cells of the board. Send it once, even if the tiles are still moving:
// it waits Rules.Tile.GraceTicks for them. It names its tile, and so follows one that falls before it arrives.
func (b *Board) Command(move Move) sim.Command {
	return sim.Command{Kind: Swap, A: int16(move.From*grid.Cells + move.To), B: int16(b.Tiles[move.From].ID)}
}

// order is a Swap command that a board has taken.
type order struct {
	tile     uint16
	ticks    int16 // that it may still wait; 0 for no order
	from, to uint8
	_        [2]uint8
}
