package stages

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gamebox/internal/locale"
)

// The letter of each Tile, as a file writes it and as Level.Rows shows it.
const (
	fileLetters   = ".123456789abcde#@~%-"
	playedLetters = ".###############@~%-"
)

func tileOf(letter byte) (Tile, bool) {
	if 'A' <= letter && letter <= 'Z' {
		letter += 'a' - 'A'
	}
	i := strings.IndexByte(fileLetters, letter)
	return Tile(i), i >= 0
}

// parse reads a stage in our format. With an error, the stage still has its title if that was read.
func (sec section) parse() (Stage, error) {
	s := newStage()
	if err := s.readHead(sec.head); err != nil {
		return s, err
	}
	if len(sec.rows) == 0 {
		return s, sec.first().errorf("no rows of tiles follow %s", "%s 之后没有地形", quote(sec.first().text))
	}
	for y, row := range sec.rows {
		if y == Tiles {
			return s, row.errorf("the stage has %d rows, not %d; a blank line goes between stages",
				"此关有 %d 行，应为 %d 行；两关之间请空一行",
				len(sec.rows), Tiles)
		}
		if err := readRow(&s.Terrain[y], row); err != nil {
			return s, err
		}
	}
	if count := len(sec.rows); count < Tiles {
		return s, sec.rows[count-1].errorf("the stage ends at row %d; it needs %d rows",
			"此关只有 %d 行，应为 %d 行", count, Tiles)
	}
	for _, base := range s.Bases() {
		s.Terrain.Fill(base, Empty)
	}
	return s, nil
}

func readRow(tiles *[Tiles]Tile, row line) error {
	for x := range len(row.text) {
		tile, ok := tileOf(row.text[x])
		if !ok {
			letter, _ := utf8.DecodeRuneInString(row.text[x:])
			return row.errorAt(x, locale.Errorf("%q is not a tile; the tiles are . # @ %% ~ - and 1 to e",
				"%q 不是地形；可用 . # @ %% ~ - 和 1 到 e", letter))
		}
		if x < Tiles {
			tiles[x] = tile
		}
	}
	if width := len(row.text); width != Tiles {
		return row.errorAt(min(width, Tiles), locale.Errorf("the row is %d tiles wide, not %d",
			"此行宽 %d 格，应为 %d 格", width, Tiles))
	}
	return nil
}

func (t *Terrain) rows(letters string) []string {
	rows := make([]string, Tiles)
	for y := range t {
		var row [Tiles]byte
		for x, tile := range t[y] {
			row[x] = letters[tile]
		}
		rows[y] = string(row[:])
	}
	return rows
}

// Text writes the stage in our format, with no final newline.
func (s *Stage) Text() string {
	var lines []string
	add := func(wanted bool, key headerKey, value string) {
		if wanted {
			lines = append(lines, headerKeys[key]+": "+value)
		}
	}
	standard := slices.Clone(s.Queue)
	markStandardCarriers(standard)
	usual := Blank(s.Versus)

	add(s.Title[locale.English] != "", titleKey, s.Title[locale.English])
	add(s.Title[locale.Chinese] != "", chineseKey, s.Title[locale.Chinese])
	add(!s.Versus, enemiesKey, writeRuns(s.Queue))
	add(!s.Versus && !slices.Equal(s.Queue, standard), carriersKey, writeCarriers(s.Queue))
	add(!s.Versus, paceKey, strconv.Itoa(s.Pace))
	add(s.Versus || s.Base != standardBase, baseKey, writePlaces(s.Bases()...))
	add(!slices.Equal(s.Starts, usual.Starts), playersKey, writePlaces(s.Starts...))
	add(!slices.Equal(s.Entries, usual.Entries), entriesKey, writePlaces(s.Entries...))
	return strings.Join(append(lines, s.Terrain.rows(fileLetters)...), "\n")
}

func writeRuns(queue []Enemy) string {
	var runs []string
	start := 0
	for i, enemy := range queue {
		if i == len(queue)-1 || queue[i+1].Kind != enemy.Kind {
			runs = append(runs, strconv.Itoa(i+1-start)+" "+KindNames[enemy.Kind])
			start = i + 1
		}
	}
	return strings.Join(runs, ", ")
}

func writeCarriers(queue []Enemy) string {
	var numbers []string
	for i, enemy := range queue {
		if enemy.Carrier {
			numbers = append(numbers, strconv.Itoa(i+1))
		}
	}
	if numbers == nil {
		return noCarriers
	}
	return strings.Join(numbers, ", ")
}

func writePlaces(places ...Place) string {
	pairs := make([]string, len(places))
	for i, p := range places {
		pairs[i] = strconv.Itoa(p.X) + "," + strconv.Itoa(p.Y)
	}
	return strings.Join(pairs, " ")
}
