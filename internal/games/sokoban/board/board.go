// Package board is what the rules, the view and the solver of Crates share: a level's walls and goals,
// a position on it, moves and their LURD notation. It knows no file format, no search and no match.
package board

import (
	"fmt"
	"hash/fnv"
	"strings"
	"sync"

	"gamebox/internal/locale"
)

// MaxSide is the most columns, and the most rows, of a board.
const MaxSide = 100

// ErrTooLarge refuses a board past MaxSide.
var ErrTooLarge = locale.Errorf("the board is over the limit of %d by %d squares",
	"棋盘最大为 %d×%d 格", MaxSide, MaxSide)

// Square is a place on a board: row*Width + column.
type Square int16

type tile uint8

const (
	wall tile = 1 << iota
	goal
	box
	player
	inside
)

// Each character of a row stands for the tile at the same index.
const characters = " #.$*@+"

var tiles = [len(characters)]tile{0, wall, goal, box, box | goal, player, player | goal}

// Board is a level that can be played. It never changes, and is safe to share between goroutines.
type Board struct {
	Width, Height int

	tiles []tile // with the boxes and the player as they start

	findDead sync.Once
	live     []bool
}

// Parse makes a board of rows of "# .$*@+", which may be ragged. The error says why it cannot be played.
func Parse(rows []string) (*Board, error) {
	b := &Board{Height: len(rows)}
	for _, row := range rows {
		b.Width = max(b.Width, len(row))
	}
	if b.Width > MaxSide || b.Height > MaxSide {
		return nil, ErrTooLarge
	}
	b.tiles = make([]tile, b.Width*b.Height)
	for y, row := range rows {
		for x, character := range row {
			i := strings.IndexRune(characters, character)
			if i < 0 {
				return nil, locale.Errorf("row %d, column %d: %q is not one of %q",
					"第 %d 行第 %d 列：%q 不在 %q 之中", y+1, x+1, character, characters)
			}
			b.tiles[b.At(x, y)] = tiles[i]
		}
	}
	if err := b.check(); err != nil {
		return nil, err
	}
	return b, nil
}

func (b *Board) check() error {
	players, boxes, goals := b.squaresOf(player), len(b.squaresOf(box)), len(b.Goals())
	switch {
	case len(players) == 0:
		return locale.Errorf("the board has no player", "没有搬运工")
	case len(players) > 1:
		return locale.Errorf("the board has %d players, not one", "有 %d 个搬运工，只能有一个", len(players))
	}
	if err := b.markInside(players[0]); err != nil {
		return err
	}
	switch {
	case boxes != goals:
		return locale.Errorf("the board has unequal boxes (%d) and goals (%d)",
			"箱子 %d 个，目标点 %d 个，数量必须相等", boxes, goals)
	case boxes == 0:
		return locale.Errorf("the board has no box", "没有箱子")
	}
	return nil
}

func (b *Board) markInside(start Square) error {
	b.tiles[start] |= inside
	queue := append(make([]Square, 0, len(b.tiles)), start)
	for i := 0; i < len(queue); i++ {
		if x, y := b.XY(queue[i]); x == 0 || y == 0 || x == b.Width-1 || y == b.Height-1 {
			return locale.Errorf("the board is open: the player can walk off it at row %d, column %d",
				"围墙有缺口：搬运工会从第 %d 行第 %d 列走出去", y+1, x+1)
		}
		for _, d := range Dirs {
			if next := b.Next(queue[i], d); b.tiles[next]&(wall|inside) == 0 {
				b.tiles[next] |= inside
				queue = append(queue, next)
			}
		}
	}
	return nil
}

func (b *Board) squaresOf(kind tile) (squares []Square) {
	for s, t := range b.tiles {
		if t&kind != 0 {
			squares = append(squares, Square(s))
		}
	}
	return squares
}

// Size counts the squares, walls and outside included.
func (b *Board) Size() int { return len(b.tiles) }

// At is the square in a column and a row, both from 0.
func (b *Board) At(x, y int) Square { return Square(y*b.Width + x) }

// XY is a square's column and row.
func (b *Board) XY(s Square) (x, y int) { return int(s) % b.Width, int(s) / b.Width }

// Next is the neighbour of a square. Every inside square has all four.
func (b *Board) Next(s Square, d Dir) Square {
	dx, dy := d.Delta()
	return s + Square(dy*b.Width+dx)
}

func (b *Board) has(s Square, kind tile) bool {
	return s >= 0 && int(s) < len(b.tiles) && b.tiles[s]&kind != 0
}

// Wall reports a wall. Like Goal and Inside, it is false off the board.
func (b *Board) Wall(s Square) bool { return b.has(s, wall) }

// Goal reports a goal, with or without a box.
func (b *Board) Goal(s Square) bool { return b.has(s, goal) }

// Inside reports floor that the player could reach if there were no boxes. Boxes elsewhere are decoration.
func (b *Board) Inside(s Square) bool { return b.has(s, inside) }

// Goals lists the goals in reading order.
func (b *Board) Goals() []Square { return b.squaresOf(goal) }

// Rows draws the start as Parse reads it, without trailing spaces.
func (b *Board) Rows() []string { return b.Start().Rows() }

// Key names the puzzle, for progress and solutions. Margins, decoration and walls that touch no floor do not count.
func (b *Board) Key() string {
	floor := b.squaresOf(inside)
	left, top := b.XY(floor[0])
	hash := fnv.New64a()
	for _, s := range floor {
		x, y := b.XY(s)
		_, _ = hash.Write([]byte{byte(x - left), byte(y - top), byte(b.tiles[s])})
	}
	return fmt.Sprintf("%016x", hash.Sum64())
}
