package board

import (
	"slices"
	"strings"
)

// Position is where the player and the boxes stand. Only Clone, Play and Rows allocate.
type Position struct {
	Board  *Board
	Player Square
	Moves  int // steps so far, pushes included
	Pushes int

	boxes  []Square
	number []int16 // by square: 1 more than its box's index, or 0
	astray int     // boxes off the goals
}

// Start is the position in which the level begins.
func (b *Board) Start() *Position {
	p := &Position{Board: b, Player: b.squaresOf(player)[0], boxes: b.squaresOf(box), number: make([]int16, b.Size())}
	for i, s := range p.boxes {
		p.number[s] = int16(i + 1)
		p.astray += p.offGoal(s)
	}
	return p
}

// Clone returns an independent copy.
func (p *Position) Clone() *Position {
	c := new(Position)
	c.CopyFrom(p)
	return c
}

// CopyFrom overwrites the position, reusing its memory.
func (p *Position) CopyFrom(from *Position) {
	boxes, number := append(p.boxes[:0], from.boxes...), append(p.number[:0], from.number...)
	*p = *from
	p.boxes, p.number = boxes, number
}

// Boxes gives each box's square; a box keeps its index as it moves. Callers must not change it.
func (p *Position) Boxes() []Square { return p.boxes }

// BoxAt is the index of the box on a square, or -1.
func (p *Position) BoxAt(s Square) int {
	if s < 0 || int(s) >= len(p.number) {
		return -1
	}
	return int(p.number[s]) - 1
}

// Free reports inside floor with no box.
func (p *Position) Free(s Square) bool { return p.Board.Inside(s) && p.number[s] == 0 }

// Astray counts the boxes that are not on a goal.
func (p *Position) Astray() int { return p.astray }

// Won reports that every box is on a goal. Some levels start so, and therefore a win needs a push.
func (p *Position) Won() bool { return p.astray == 0 && p.Pushes > 0 }

func (p *Position) offGoal(s Square) int {
	if p.Board.Goal(s) {
		return 0
	}
	return 1
}

// MoveBox puts the box on one square on a free one, whatever lies between, and counts nothing.
func (p *Position) MoveBox(from, to Square) {
	p.boxes[p.BoxAt(from)] = to
	p.number[from], p.number[to] = 0, p.number[from]
	p.astray += p.offGoal(to) - p.offGoal(from)
}

// Step walks or pushes one square, if it can.
func (p *Position) Step(d Dir) (move Move, ok bool) {
	next := p.Board.Next(p.Player, d)
	beyond := p.Board.Next(next, d)
	switch {
	case p.Free(next):
		move = Walk(d)
	case p.BoxAt(next) >= 0 && p.Free(beyond):
		move = Push(d)
		p.MoveBox(next, beyond)
		p.Pushes++
	default:
		return 0, false
	}
	p.Player = next
	p.Moves++
	return move, true
}

// Undo takes back the move that Step last returned.
func (p *Position) Undo(move Move) {
	if move.IsPush() {
		p.MoveBox(p.Board.Next(p.Player, move.Dir()), p.Player)
		p.Pushes--
	}
	p.Player = p.Board.Next(p.Player, move.Dir().Opposite())
	p.Moves--
}

// Play makes moves until they end, one is blocked or the level is won.
// It returns those that it made, with the pushes marked truly.
func (p *Position) Play(moves Moves) Moves {
	var made Moves
	for i := 0; i < len(moves) && !p.Won(); i++ {
		move, ok := p.Step(moves[i].Dir())
		if !ok {
			break
		}
		made = append(made, move)
	}
	return made
}

// Rows draws the position as Parse reads it, without trailing spaces.
func (p *Position) Rows() []string {
	b := p.Board
	text := make([]byte, b.Size())
	for s, t := range b.tiles {
		t &= wall | goal
		if p.number[s] != 0 {
			t |= box
		} else if Square(s) == p.Player {
			t |= player
		}
		text[s] = characters[slices.Index(tiles[:], t)]
	}
	rows := make([]string, b.Height)
	for y := range rows {
		rows[y] = strings.TrimRight(string(text[y*b.Width:][:b.Width]), " ")
	}
	return rows
}
