package solver

import "gamebox/internal/games/sokoban/board"

// spot numbers the inside squares from 0. The numbers after them stand for the islands of wall.
type spot = uint16

// A side of a box is a board.Dir from it; a uint8 with a bit for each is some of its sides.
const allSides = 15

// floor is the shape of a level, and the meter of all the work done on it.
type floor struct {
	spots   int
	islands int
	words   int
	squares []board.Square
	spotOf  []spot    // by square
	next    [][4]spot // by spot and side
	ring    [][8]spot // the neighbours clockwise from the left, so a side's is at twice its number
	walls   []uint8   // which of the ring are wall

	ticks int64 // a tick is about the cost of visiting one square
}

var ringSteps = [8][2]int{{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}}

func newFloor(b *board.Board) *floor {
	f := &floor{spotOf: make([]spot, b.Size())}
	for s := range board.Square(b.Size()) {
		if b.Inside(s) {
			f.spotOf[s] = spot(len(f.squares))
			f.squares = append(f.squares, s)
		}
	}
	f.spots = len(f.squares)
	f.words = (f.spots + 63) / 64
	f.numberIslands(b)
	f.next, f.ring, f.walls = make([][4]spot, f.spots), make([][8]spot, f.spots), make([]uint8, f.spots)
	for at, s := range f.squares {
		for i, step := range ringSteps {
			neighbour := f.spotOf[int(s)+step[0]+step[1]*b.Width]
			f.ring[at][i] = neighbour
			f.walls[at] |= uint8(count(f.isWall(neighbour))) << i
		}
		f.next[at] = [4]spot{f.ring[at][0], f.ring[at][2], f.ring[at][4], f.ring[at][6]}
	}
	f.spend(8 * b.Size())
	return f
}

// numberIslands counts walls that touch, even at a corner, as one.
func (f *floor) numberIslands(b *board.Board) {
	var stack [][2]int
	claim := func(x, y int) {
		if s := b.At(x, y); x >= 0 && y >= 0 && x < b.Width && y < b.Height && f.spotOf[s] == 0 && !b.Inside(s) {
			f.spotOf[s] = spot(f.spots + f.islands)
			stack = append(stack, [2]int{x, y})
		}
	}
	for s := range board.Square(b.Size()) {
		if claim(b.XY(s)); len(stack) == 0 {
			continue
		}
		for len(stack) > 0 {
			at := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			for _, step := range ringSteps {
				claim(at[0]+step[0], at[1]+step[1])
			}
		}
		f.islands++
	}
}

func (f *floor) isWall(at spot) bool { return int(at) >= f.spots }
func (f *floor) newSet() set         { return make(set, f.words) }
func (f *floor) spend(ticks int)     { f.ticks += int64(ticks) }
