package maps

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"gamebox/internal/locale"
)

// A map that gives no scale is enlarged to at least this many columns, if it can be.
const playableColumns = 80

var tilesHint = locale.T(". # @ or 0 1 2, with S or A to D for start places",
	". # @ 或 0 1 2（起点为 S 或 A 到 D）")

// mark is a start place as typed.
type mark struct {
	letter      byte
	column, row int
	where       locale.Text // in the file
}

func (d *draft) readGrid(rows []line) (*Map, error) {
	if len(rows) > MaxRows {
		return nil, rows[MaxRows].errorf("the map has %d rows; the limit is %d",
			"地图有 %d 行，最多 %d 行", len(rows), MaxRows)
	}
	for _, row := range rows {
		if err := d.readRow(row); err != nil {
			return nil, err
		}
	}
	columns := len(d.rows[0])
	largest := min(MaxColumns/columns, MaxRows/len(rows), MaxScale)
	if d.scale > largest {
		return nil, rows[0].errorf("at scale %d the map is %d by %d tiles; the limit is %d by %d",
			"放大 %d 倍后地图为 %d×%d 格，最大为 %d×%d",
			d.scale, columns*d.scale, len(rows)*d.scale, MaxColumns, MaxRows)
	}
	d.scale = cmp.Or(d.scale, min((playableColumns+columns-1)/columns, largest))
	if len(d.starts) < MinStarts {
		return nil, rows[0].errorf("too few start places: the map has %d and needs at least %d; mark each with S",
			"起点太少：现有 %d 个，至少需要 %d 个，请用 S 标出",
			len(d.starts), MinStarts)
	}
	m := Sketch{Scale: d.scale, Rows: d.rows}.Ground()
	for _, start := range inOrder(d.starts) {
		if err := m.Drop(start.column, start.row, d.scale); err != nil {
			return nil, locale.Errorf("%s: start place %c %w", "%s：起点 %c %w", start.where, start.letter, err)
		}
	}
	return m, nil
}

func (d *draft) readRow(l line) error {
	if strings.Contains(l.cells, ".") && strings.Contains(l.cells, "0") {
		return l.errorf("the row has both . and 0; use one of them for empty tiles, and no decimals",
			"此行同时有 . 和 0；空格子请只用其中一种，也不要用小数")
	}
	var cells []byte
	column := 0
	where := func() locale.Text {
		return locale.Textf("line %d, column %d", "第 %d 行第 %d 列", l.number, column)
	}
	for _, typed := range l.raw {
		column++
		tile, letter := strings.IndexRune(tileLetters, typed), unicode.ToUpper(typed)
		switch {
		case tile < 0 && isSeparator(typed):
		case len(cells) == MaxColumns:
			return locale.Errorf("%s: the row is over the limit of %d tiles",
				"%s：一行最多 %d 格", where(), MaxColumns)
		case tile >= 0:
			cells = append(cells, tileLetters[tile%3])
		case !strings.ContainsRune(startLetters, letter):
			return locale.Errorf("%s: unknown character %q; a map takes %s",
				"%s：无法识别字符 %q；地图可用 %s", where(), typed, tilesHint)
		case len(d.starts) == MaxStarts:
			return locale.Errorf("%s: too many start places; the limit is %d",
				"%s：起点太多，最多 %d 个", where(), MaxStarts)
		case letter != 'S' && slices.ContainsFunc(d.starts, func(m mark) bool { return rune(m.letter) == letter }):
			return locale.Errorf("%s: there is already a start place %c", "%s：已经有起点 %c 了", where(), letter)
		default:
			d.starts = append(d.starts, mark{byte(letter), len(cells), len(d.rows), where()})
			cells = append(cells, byte(letter))
		}
	}
	if len(d.rows) > 0 && len(cells) != len(d.rows[0]) {
		return l.errorf("the row is %d tiles wide, and the first is %d; an empty tile is . or 0, not a space",
			"此行宽 %d 格，而第一行宽 %d 格；空格子请写 . 或 0，不要用空格",
			len(cells), len(d.rows[0]))
	}
	d.rows = append(d.rows, string(cells))
	return nil
}

// inOrder puts lettered starts first, and then the rest from the outside in, left before right.
func inOrder(marks []mark) []mark {
	slices.SortStableFunc(marks, func(a, b mark) int {
		return cmp.Or(cmp.Compare(a.letter, b.letter), cmp.Compare(a.column, b.column))
	})
	for i := range marks {
		if i > 0 && marks[i-1].letter == 'S' {
			slices.Reverse(marks[i:])
		}
	}
	return marks
}
