package match3

import "gamebox/internal/games/match3/grid"

// hurried is the same rules with every motion as short as it can be.
func (r Rules) hurried() Rules {
	r.Tile.SwapTicks, r.Tile.PopTicks, r.Tile.BounceTicks, r.Tile.ShuffleTicks, r.Tile.SweepTicks = 1, 1, 1, 1, 0
	r.Tile.Gravity, r.Tile.TopSpeed = maxSpeed/2, maxSpeed
	return r
}

// Sight is how far Foresee looks.
type Sight uint8

// The sights.
const (
	FirstMatch   Sight = iota // until anything falls
	WholeCascade              // until the board settles
)

// Foresee plays a move on a copy of a seat's board. The copy holds only what a player could work out:
// hidden tiles and those that drop in are blanks, of NoKind, which match nothing. The move must be one of Moves.
func (s *State) Foresee(seat int, move Move, sight Sight, into *Board) {
	*into = s.Boards[seat]
	into.refills, into.shuffles = Board{}.refills, 0
	for cell := range into.Tiles {
		if t := &into.Tiles[cell]; t.Curse == Hidden {
			t.Kind, t.Special = grid.NoKind, grid.Plain
		}
	}
	p := play{Board: into, state: s, rules: &s.instant, seat: seat, imagined: true}
	for p.beginSwap(move); !p.Settled; p.swapped = 0 {
		if p.step(); sight == FirstMatch && p.lastID != s.Boards[seat].lastID {
			return
		}
	}
}
