package match3

import "gamebox/internal/games/match3/grid"

// CellUnits is the height of a cell, in the units of Tile.Lift and Tile.Speed.
const CellUnits = 1024

// TilePhase is what a tile is doing. Rules.PhaseTicks says how long each lasts.
type TilePhase uint8

// The phases. A tile that moves already belongs to the cell that it is going to.
const (
	Empty     TilePhase = iota // no tile: what is above cannot fall yet, or the cell is a hole
	Idle                       // at rest
	Landed                     // at rest and free to swap, but still bouncing from its Speed
	Falling                    // Lift above its cell
	Swapping                   // on its way from the cell From
	Returning                  // sliding back from the cell From, since the swap matched nothing
	Popping                    // vanishing; if From is another cell, it merges into the special made there
	Forming                    // turning into its Special
	Shuffling                  // on its way from the cell From, which may be anywhere
)

// Curse is what a rival's attack does to a tile, for a while.
type Curse uint8

// The curses. A cursed tile still falls and matches.
const (
	NoCurse Curse = iota
	Locked        // it cannot be swapped
	Hidden        // its kind and special are not shown
)

// Tile is what is in one cell.
type Tile struct {
	ID    uint16 // from 1, and kept for life; no two on a board share one
	Lift  int16  // while Falling. A new tile starts above the board, so clip it
	Speed int16  // downward, a tick; while Landed, as it hit

	CurseTicks int16 // left
	Curse      Curse

	Kind    grid.Kind
	Special grid.Special
	Phase   TilePhase
	Age     uint8 // ticks in this phase, from 0; it stays 0 while Idle
	From    uint8 // see the phases
	Picked  bool  // of two that are Swapping or Returning, the one that the player moved

	// Fuse is not 0 once a sweep is on its way. The tile pops when it has run down to 1 and the tile is at rest.
	Fuse uint8

	Cascade uint8 // the depth of the match that it pops in, or would: 1 for a swap's own
	spent   bool  // its special has gone off
}

// Resting reports whether a tile stands in its cell with nothing about to happen to it.
func (t *Tile) Resting() bool { return (t.Phase == Idle || t.Phase == Landed) && t.Fuse == 0 }

// Free reports whether a tile can be swapped at once.
func (t *Tile) Free() bool { return t.Resting() && t.Curse != Locked }

// loose tiles obey gravity and count toward matches.
func (t *Tile) loose() bool { return t.Phase >= Idle && t.Phase <= Falling && t.Fuse == 0 }

func (t *Tile) enter(phase TilePhase) { t.Phase, t.Age = phase, 0 }

func (t *Tile) rest() {
	t.enter(Idle)
	t.Speed, t.Picked = 0, false
}

// Shape is what a special, or a pair of them, clears.
type Shape uint8

// The shapes.
const (
	NoShape     Shape = iota
	RowSweep          // a row clearer
	ColumnSweep       // a column clearer
	Blast             // a bomb: 3 by 3
	KindSweep         // a rainbow: every tile of Kind. Paired with a line clearer or a bomb, it turns them into such
	Cross             // two line clearers: a row and a column
	WideCross         // a line clearer and a bomb: three rows and three columns
	BigBlast          // two bombs: 5 by 5
	BoardSweep        // two rainbows: everything
)

// Sweep is a special going off. It reaches a cell at the Age that Rules.SweepTicks gives.
type Sweep struct {
	Cells grid.Set // all that it reaches
	Age   int32    // it is removed a pop's length after reaching the last
	Shape Shape    // NoShape in an unused slot
	Cell  uint8    // where it starts
	Kind  grid.Kind
	Depth uint8 // of the cascade
}

// Attack is a curse that has been announced and has yet to land.
type Attack struct {
	Cells grid.Set // it falls on the tiles that are in these when it lands
	Ticks int32    // until then, from Rules.Attack.WarningTicks
	Curse Curse    // NoCurse in an unused slot
	From  uint8    // the seat that earned it
	Cell  uint8    // where on that seat's board
	_     uint8
}
