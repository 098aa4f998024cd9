// Package grid is the geometry of a Match Three board, and the names of what stands on it.
//
// It knows no rules and no time.
package grid

import (
	"iter"
	"math/bits"
)

// A board is Size cells each way. A cell is numbered row*Size+column, from the top left.
const (
	Size  = 8
	Cells = Size * Size
)

// At is the cell in a column and a row.
func At(x, y int) int { return y*Size + x }

// XY is a cell's column and row.
func XY(cell int) (x, y int) { return cell & (Size - 1), cell >> 3 }

// Adjacent reports whether two numbers are cells that share a side.
func Adjacent(a, b int) bool {
	return uint(a) < Cells && uint(b) < Cells && Only(a).Around().Has(b)
}

// Set is a set of cells, a bit each.
type Set uint64

// All is every cell.
const All = ^Set(0)

const (
	firstRow    Set = 0xff
	firstColumn Set = 0x0101010101010101
	lastColumn      = firstColumn << (Size - 1)
)

// Only is the set of one cell.
func Only(cell int) Set { return 1 << uint(cell) }

// Row is the row that a cell is in.
func Row(cell int) Set { return firstRow << uint(cell&^(Size-1)) }

// Column is the column that a cell is in.
func Column(cell int) Set { return firstColumn << uint(cell&(Size-1)) }

// Has reports whether a cell is in the set.
func (s Set) Has(cell int) bool { return s&Only(cell) != 0 }

// Count is the number of cells.
func (s Set) Count() int { return bits.OnesCount64(uint64(s)) }

// First is the lowest cell of a set that is not empty.
func (s Set) First() int { return bits.TrailingZeros64(uint64(s)) }

// Nth is the cell that has n before it.
func (s Set) Nth(n int) int {
	for range n {
		s &= s - 1
	}
	return s.First()
}

// Each yields the cells in order.
func (s Set) Each() iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; s != 0 && yield(s.First()); s &= s - 1 {
		}
	}
}

// Left moves every cell one step. Those that leave the board are lost.
func (s Set) Left() Set { return s &^ firstColumn >> 1 }

// Right is like Left.
func (s Set) Right() Set { return s &^ lastColumn << 1 }

// Up is like Left.
func (s Set) Up() Set { return s >> Size }

// Down is like Left.
func (s Set) Down() Set { return s << Size }

// Around is the cells that share a side with any of these.
func (s Set) Around() Set { return s.Left() | s.Right() | s.Up() | s.Down() }

// Grown adds a border one cell wide, corners included.
func (s Set) Grown() Set {
	s |= s.Left() | s.Right()
	return s | s.Up() | s.Down()
}

// Across keeps the cells that are three or more side by side.
func (s Set) Across() Set {
	middles := s & s.Left() & s.Right()
	return middles | middles.Left() | middles.Right()
}

// Upright keeps the cells that are three or more on top of each other.
func (s Set) Upright() Set {
	middles := s & s.Up() & s.Down()
	return middles | middles.Up() | middles.Down()
}

// Lines keeps the cells that are in a line of three or more.
func (s Set) Lines() Set { return s.Across() | s.Upright() }

// Longest is the most cells in an unbroken line, across and upright.
func (s Set) Longest() (across, upright int) {
	for rest := s; rest != 0; rest &= rest.Left() {
		across++
	}
	for rest := s; rest != 0; rest &= rest.Up() {
		upright++
	}
	return across, upright
}

// Group is the cells of the set that can be reached from one, side by side.
func (s Set) Group(cell int) Set {
	group := Only(cell)
	for last := Set(0); group != last; {
		last, group = group, group|group.Around()&s
	}
	return group
}

// Swaps is a set of swaps, each held by its left or upper cell.
type Swaps struct{ Right, Down Set }

// Any reports whether there is a swap.
func (s Swaps) Any() bool { return s.Right|s.Down != 0 }

// Among is every swap of two cells of the set.
func (s Set) Among() Swaps { return Swaps{s & s.Left(), s & s.Up()} }

// Lining is the swaps that bring one of these cells into line with two others of them.
func (s Set) Lining() Swaps {
	twoLeft, twoRight := (s & s.Right()).Right(), (s & s.Left()).Left()
	twoAbove, twoBelow := (s & s.Down()).Down(), (s & s.Up()).Up()
	across, upright := twoLeft|twoRight|s.Left()&s.Right(), twoAbove|twoBelow|s.Up()&s.Down()
	return Swaps{
		Right: s&(twoRight|upright).Left() | s.Left()&(twoLeft|upright),
		Down:  s&(twoBelow|across).Up() | s.Up()&(twoAbove|across),
	}
}

// Room is the cells of a board's shape in which a swap can complete a line.
func (s Set) Room() (room Set) {
	for cell := range s.Each() {
		if s.Opening(cell) != 0 {
			room |= Only(cell)
		}
	}
	return room
}

// Opening finds three cells of a shape which, all of one kind, are a swap short of a line through a cell.
// It is empty if there are none.
func (s Set) Opening(cell int) Set {
	at := Only(cell)
	for _, pair := range [...]Set{
		at.Left() | at.Right(), at.Up() | at.Down(),
		(at | at.Left()).Left(), (at | at.Right()).Right(), (at | at.Up()).Up(), (at | at.Down()).Down(),
	} {
		if others := at.Around() & s &^ pair; (pair&s).Count() == 2 && others != 0 {
			return pair | Only(others.First())
		}
	}
	return 0
}
