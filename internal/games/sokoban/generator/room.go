package generator

import (
	"math/bits"
	"strings"

	"gamebox/internal/games/sokoban/board"
)

// squares is a set of a frame's squares, a bit each in reading order.
type squares uint64

func (s squares) count() int     { return bits.OnesCount64(uint64(s)) }
func (s squares) first() squares { return s & -s }

// frame is the space inside a level's outer wall: at most 64 squares.
type frame struct {
	width, height          int
	all, notLeft, notRight squares
}

func newFrame(width, height int) frame {
	f := frame{width: width, height: height}
	f.all = f.block(0, 0, width, height)
	f.notLeft, f.notRight = f.block(1, 0, width-1, height), f.block(0, 0, width-1, height)
	return f
}

// at is empty outside the frame.
func (f *frame) at(x, y int) squares {
	if x < 0 || y < 0 || x >= f.width || y >= f.height {
		return 0
	}
	return 1 << (y*f.width + x)
}

func (f *frame) block(x, y, width, height int) (s squares) {
	for row := range height {
		s |= (1<<width - 1) * f.at(x, y+row)
	}
	return s
}

func (f *frame) shift(s squares, d board.Dir) squares {
	switch d {
	case board.Left:
		return s & f.notLeft >> 1
	case board.Right:
		return s & f.notRight << 1
	case board.Up:
		return s >> f.width
	default:
		return s << f.width & f.all
	}
}

// beside is the neighbours of some squares, and may hold bits past the frame.
func (f *frame) beside(s squares) squares {
	return s&f.notLeft>>1 | s&f.notRight<<1 | s>>f.width | s<<f.width
}

// flood is the open squares that can be walked to from some of them.
func (f *frame) flood(from, open squares) squares {
	for {
		more := from | f.beside(from)&open
		if more == from {
			return from
		}
		from = more
	}
}

// deadEnds is the floor with at most one way out.
func (f *frame) deadEnds(floor squares) squares {
	var once, twice squares
	for _, d := range board.Dirs {
		next := f.shift(floor, d)
		once, twice = once|next, twice|once&next
	}
	return floor &^ twice
}

// room is a level in the making.
type room struct {
	frame
	symmetry                    symmetry
	floor, goals, boxes, player squares
}

// rows draws the room with a wall one square thick, and no margin.
func (r *room) rows() []string {
	rows, indent := []string(nil), r.width
	for y := -1; y <= r.height; y++ {
		var row []byte
		for x := -1; x <= r.width; x++ {
			row = append(row, r.letter(x, y))
		}
		if text := strings.TrimRight(string(row), " "); text != "" {
			rows, indent = append(rows, text), min(indent, strings.IndexByte(text, '#'))
		}
	}
	for i := range rows {
		rows[i] = rows[i][indent:]
	}
	return rows
}

func (r *room) letter(x, y int) byte {
	s, letters := r.at(x, y), " $@"
	if s&r.goals != 0 {
		letters = ".*+"
	}
	switch {
	case s&r.boxes != 0:
		return letters[1]
	case s&r.player != 0:
		return letters[2]
	case s&r.floor != 0:
		return letters[0]
	}
	for i := range 9 {
		if r.at(x+i%3-1, y+i/3-1)&r.floor != 0 {
			return '#'
		}
	}
	return ' '
}

// trodden is where a solution takes the player, which includes the square of every box that it moves.
func (r *room) trodden(solution board.Moves) squares {
	at, trodden := r.player, r.player
	for _, move := range solution {
		at = r.shift(at, move.Dir())
		trodden |= at
	}
	return trodden
}

// trim walls up the floor that is of no use: squares that a solution never touches,
// and on which nobody could either put a box or stand to push one, short of losing.
func (r *room) trim(solution board.Moves) {
	used := r.trodden(solution) | r.goals | r.boxes
	for before := squares(0); before != r.floor; {
		before = r.floor
		r.floor = r.flood(r.player, used|r.ofUse()&^r.deadEnds(r.floor))
	}
}

// ofUse is the squares from which a box could reach a goal, and those from which it would be pushed.
func (r *room) ofUse() squares {
	live, stances := r.goals, squares(0)
	for before := squares(0); before != live; {
		before = live
		for _, d := range board.Dirs {
			stand := r.shift(r.shift(live, d)&r.floor, d) & r.floor
			live, stances = live|r.shift(stand, d.Opposite()), stances|stand
		}
	}
	return live | stances
}
