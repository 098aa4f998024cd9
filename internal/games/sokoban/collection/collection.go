// Package collection reads the files in which Sokoban levels are passed around (.txt, .xsb, .sok and .slc) and
// writes .sok. It is given text, so it knows no encoding, and it knows no match and no solver.
package collection

import (
	"strings"

	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// MaxLevels is the most levels in one file.
const MaxLevels = 100_000

var (
	errNoLevel = locale.Errorf("no level here: a board is rows of # for walls, with @, $ and . inside them",
		"没有关卡：棋盘用 # 表示墙，里面有 @、$ 和 .")
	errTooMany  = locale.Errorf("the file is over the limit of %d levels", "一个文件最多 %d 关", MaxLevels)
	errTooLarge = locale.Errorf("the file's boards are over the limit of %d squares together",
		"文件中的棋盘合计最多 %d 格", maxSquares)
)

// maxSquares bounds what run lengths and ragged rows can make of a small file.
const maxSquares = 32_000_000

// About is what a file says of a collection or of a level.
type About struct {
	Title  string
	Author string
	Notes  []string // every other line, such as "Copyright: …", in order
}

// Collection is one file.
type Collection struct {
	About
	Levels []Level

	squares int
}

// Level is one board of a file. Its Author is empty where the collection's applies.
type Level struct {
	About
	Rows    []string     // in "# .$*@+", or as written if they are too large to expand
	Board   *board.Board // nil if it cannot be played
	Err     error        // why not, with the line
	Records []Record
}

// Record is moves stored with a level: a solution, a saved game or a mistake.
type Record struct {
	Title string
	Moves string // as written, with the lines joined
	Notes []string
}

// Read reads a file of any known format. A level that cannot be played is kept, with its Err.
func Read(text string) (*Collection, error) {
	text = strings.TrimPrefix(text, "\ufeff")
	read := readText
	if isXML(strings.TrimSpace(text)) {
		read = readXML
	}
	c, err := read(text)
	if err == nil && len(c.Levels) == 0 {
		return nil, errNoLevel
	}
	return c, err
}

// Levels is Read in the form of sim.Game.ReadLevels. The first level's text begins with the collection's notes,
// so the texts together lose nothing. Read gives any one of them back as a collection of one level.
func Levels(text string) ([]sim.Level, error) {
	c, err := Read(text)
	if err != nil {
		return nil, err
	}
	levels := make([]sim.Level, len(c.Levels))
	for i, level := range c.Levels {
		levels[i] = sim.Level{
			Title: locale.Text{level.Title}, Text: level.Text(), Rows: level.Rows, Err: level.Err, Verbatim: true,
		}
	}
	levels[0].Text = c.header() + levels[0].Text
	return levels, nil
}

// add takes a board as it is written from a line of the file onwards.
func (c *Collection) add(written []string, line int) error {
	if len(c.Levels) == MaxLevels {
		return errTooMany
	}
	rows, cost, err := tidyRows(written)
	if c.squares += cost; c.squares > maxSquares {
		return errTooLarge
	}
	level := Level{Rows: rows}
	if err == nil {
		level.Board, err = board.Parse(rows)
	}
	if err != nil {
		level.Err = locale.Errorf("line %d: %w", "第 %d 行：%w", line, err)
	}
	c.Levels = append(c.Levels, level)
	return nil
}

// Solution replays a record. If it wins, these are its moves up to the win.
func (l *Level) Solution(record Record) (_ board.Moves, wins bool) {
	moves, err := board.ParseMoves(record.Moves)
	if err != nil || l.Board == nil {
		return nil, false
	}
	p := l.Board.Start()
	if moves = p.Play(moves); !p.Won() {
		return nil, false
	}
	return moves, true
}
