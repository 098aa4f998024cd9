package board

import (
	"fmt"
	"strings"
)

// Dir is a direction, in LURD order.
type Dir uint8

// The directions.
const (
	Left Dir = iota
	Up
	Right
	Down
)

// Dirs lists the directions.
var Dirs = [4]Dir{Left, Up, Right, Down}

var deltas = [4][2]int{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}

// Delta is one step in columns and rows.
func (d Dir) Delta() (dx, dy int) { return deltas[d&3][0], deltas[d&3][1] }

// Opposite is the way back.
func (d Dir) Opposite() Dir { return d ^ 2 }

// Move is one step of the player: a direction, and whether it pushed a box.
type Move uint8

const (
	pushed  Move = 4
	letters      = "lurdLURD"
)

// Walk is a step that pushes nothing.
func Walk(d Dir) Move { return Move(d & 3) }

// Push is a step that pushes a box.
func Push(d Dir) Move { return Walk(d) | pushed }

// Dir is the way that the player went.
func (m Move) Dir() Dir { return Dir(m & 3) }

// IsPush reports whether a box moved.
func (m Move) IsPush() bool { return m&pushed != 0 }

// Moves is a solution, or any other run of steps.
type Moves []Move

// String is LURD: a letter a step, in capitals for a push.
func (moves Moves) String() string {
	text := make([]byte, len(moves))
	for i, m := range moves {
		text[i] = letters[m&7]
	}
	return string(text)
}

// Pushes counts the steps that push.
func (moves Moves) Pushes() (count int) {
	for _, m := range moves {
		if m.IsPush() {
			count++
		}
	}
	return count
}

// MaxMoves is the most steps that ParseMoves reads.
const MaxMoves = 1_000_000

// ParseMoves reads LURD, with any run lengths. White space and the * that marks a saved game's place are
// passed over. Files get capitals wrong, so trust IsPush only after Position.Play.
func ParseMoves(text string) (Moves, error) {
	text = strings.ReplaceAll(strings.Join(strings.Fields(text), ""), "*", "")
	text, err := Expand(text, MaxMoves)
	if err != nil {
		return nil, err
	}
	moves := make(Moves, 0, len(text))
	for _, letter := range text {
		i := strings.IndexRune(letters, letter)
		if i < 0 {
			return nil, fmt.Errorf("move %d: %q is not one of l, u, r and d", len(moves)+1, letter)
		}
		moves = append(moves, Move(i))
	}
	return moves, nil
}
