package levels

import (
	"strings"

	"gamebox/internal/games/match3/grid"
	"gamebox/internal/locale"
)

// cellLetters are a plain cell, the specials in their order, each depth of ice, and a hole.
const (
	cellLetters = ".-|*@12#"
	cellsHint   = ". # 1 2 - | * @"
	lastSpecial = int(grid.Specials) - 1
	holeLetter  = '#'
)

// readBoard reads rows of cells, and puts a smaller board in the middle of the full one.
func (l *Level) readBoard(rows []line) error {
	var letters [][]int
	for _, row := range rows {
		cells, err := row.cells()
		switch {
		case err != nil:
			return err
		case len(letters) == grid.Size:
			return row.errorf("a board has at most %d rows", "棋盘最多 %d 行", grid.Size)
		case len(letters) > 0 && len(cells) != len(letters[0]):
			return row.errorf("this row has %d cells, and the first has %d; write # for a hole",
				"此行有 %d 格，而第一行有 %d 格；空洞请写 #",
				len(cells), len(letters[0]))
		}
		letters = append(letters, cells)
	}
	left, top := (grid.Size-len(letters[0]))/2, (grid.Size-len(letters))/2
	var iced grid.Set
	for y, cells := range letters {
		for x, letter := range cells {
			cell := grid.At(left+x, top+y)
			switch {
			case cellLetters[letter] == holeLetter:
				continue
			case letter <= lastSpecial:
				l.Specials[cell] = grid.Special(letter)
			default:
				l.Ice[cell] = uint8(letter - lastSpecial)
				iced |= grid.Only(cell)
			}
			l.Open |= grid.Only(cell)
		}
	}
	if l.Open.Room() == 0 {
		return rows[0].errorf("the board has no room for a move: it needs a line of three cells and one beside it",
			"棋盘没有可以交换的空间：需要连成一线的三格，旁边再有一格")
	}
	if stuck := iced &^ l.Open.Lines(); stuck != 0 {
		x, y := grid.XY(stuck.First())
		return rows[y-top].errorf("no match can break the ice in cell %d: it is in no line of three cells",
			"第 %d 格的冰无法连成三个", x-left+1)
	}
	return nil
}

// cells gives each cell of a row as its place in cellLetters.
func (l line) cells() (cells []int, err error) {
	column := 0
	for _, letter := range l.raw {
		column++
		switch index := strings.IndexRune(cellLetters, letter); {
		case isSeparator(letter):
		case index < 0:
			return nil, locale.Errorf("line %d, column %d: unknown character %q; a cell is one of %s",
				"第 %d 行第 %d 列：无法识别字符 %q；可用 %s",
				l.number, column, letter, cellsHint)
		case len(cells) == grid.Size:
			return nil, l.errorf("a row has at most %d cells", "一行最多 %d 格", grid.Size)
		default:
			cells = append(cells, index)
		}
	}
	return cells, nil
}

func (l *Level) rows() []string {
	rows := make([]string, grid.Size)
	for cell := range grid.Cells {
		letter := cellLetters[l.Specials[cell]]
		if !l.Open.Has(cell) {
			letter = holeLetter
		} else if l.Ice[cell] > 0 {
			letter = cellLetters[lastSpecial+int(l.Ice[cell])]
		}
		rows[cell/grid.Size] += string(letter)
	}
	return rows
}
