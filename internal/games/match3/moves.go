package match3

import (
	"iter"

	"gamebox/internal/games/match3/grid"
)

// survey is a board as sets of cells.
type survey struct {
	kinds              [grid.Kinds + 1]grid.Set // the last is of NoKind, which never matches
	specials, rainbows grid.Set
	free, hidden       grid.Set
	falling            grid.Set
}

// survey covers the tiles that count toward matches. Falling ones count where they will land.
func (b *Board) survey() (v survey) {
	for cell := range b.Tiles {
		t, at := &b.Tiles[cell], grid.Only(cell)
		if !t.loose() {
			continue
		}
		v.kinds[t.Kind] |= at
		if t.Phase == Falling {
			v.falling |= at
		} else if t.Curse != Locked {
			v.free |= at
		}
		if t.Curse == Hidden {
			v.hidden |= at
		}
		if t.Special != grid.Plain {
			v.specials |= at
			if t.Special == grid.Rainbow {
				v.rainbows |= at
			}
		}
	}
	return v
}

// seen leaves out what a player cannot see.
func (v survey) seen() survey {
	for kind := range v.kinds {
		v.kinds[kind] &^= v.hidden
	}
	v.specials, v.rainbows = v.specials&^v.hidden, v.rainbows&^v.hidden
	return v
}

func (v *survey) matches() (cells grid.Set) {
	for _, kind := range v.kinds[:grid.Kinds] {
		cells |= kind.Lines()
	}
	return cells
}

// swaps are those among some cells that make a match or set a special off.
func (v *survey) swaps(among grid.Set) grid.Swaps {
	found := v.specials.Among()
	found.Right |= v.rainbows | v.rainbows.Left()
	found.Down |= v.rainbows | v.rainbows.Up()
	for _, kind := range v.kinds[:grid.Kinds] {
		lining, alike := kind.Lining(), kind.Among()
		found.Right |= lining.Right &^ alike.Right
		found.Down |= lining.Down &^ alike.Down
	}
	allowed := among.Among()
	return grid.Swaps{Right: found.Right & allowed.Right, Down: found.Down & allowed.Down}
}

// WouldMatch reports whether a move can be made now and would clear something. It sees through Hidden.
func (b *Board) WouldMatch(move Move) bool {
	if !grid.Adjacent(move.From, move.To) {
		return false
	}
	v := b.survey()
	return v.swaps(v.free & (grid.Only(move.From) | grid.Only(move.To))).Any()
}

// Moves yields each move that a player can see would clear something, with its worth at a glance: about the tiles
// that it lines up, and more for a pair of specials. From is the tile that makes the match.
func (b *Board) Moves() iter.Seq2[Move, int] {
	return func(yield func(Move, int) bool) {
		v := b.survey().seen()
		swaps := v.swaps(v.free)
		for cell := range (swaps.Right | swaps.Down).Each() {
			if swaps.Right.Has(cell) && !yield(b.glance(&v, Move{cell, cell + 1})) ||
				swaps.Down.Has(cell) && !yield(b.glance(&v, Move{cell, cell + grid.Size})) {
				return
			}
		}
	}
}

// What a glance makes of swapping a rainbow, and of a pair of specials, in tiles.
const rainbowWorth, pairWorth = 6, 10

func (b *Board) glance(v *survey, move Move) (Move, int) {
	both, back := grid.Only(move.From)|grid.Only(move.To), Move{move.To, move.From}
	switch {
	case v.specials&both == both:
		return move, pairWorth
	case v.rainbows.Has(move.From):
		return move, rainbowWorth
	case v.rainbows.Has(move.To):
		return back, rainbowWorth
	}
	lined := func(m Move) int {
		kind := b.Tiles[m.From].Kind
		if kind == grid.NoKind || v.hidden.Has(m.From) {
			return 0
		}
		return (v.kinds[kind] ^ both).Lines().Count()
	}
	there, here := lined(move), lined(back)
	if here > there {
		move = back
	}
	return move, there + here
}

// Hint is the move that looks best. There may be none while tiles move or are hidden.
func (b *Board) Hint() (hint Move, ok bool) {
	best := 0
	for move, worth := range b.Moves() {
		if worth >= best {
			hint, best, ok = move, worth, true
		}
	}
	return hint, ok
}

// HintDue reports whether a seat has been stuck for long enough to be shown the Hint.
func (s *State) HintDue(seat int) bool {
	b := &s.Boards[seat]
	return s.Phase == Playing && b.Settled && !b.Left && int(b.IdleTicks) >= s.Rules.Match.HintTicks
}
