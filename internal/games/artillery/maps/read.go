package maps

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// previewSeed draws the Rows of a level that takes its seed from the match.
const previewSeed = 7

// Parse reads one map. A random map that names no seed of its own is generated from the one given.
func Parse(text string, seed uint64) (*Map, error) {
	sections, err := split(text)
	if err != nil {
		return nil, err
	}
	if len(sections) > 1 {
		return nil, sections[1].first().errorf("a second map begins where only one is expected", "这里只能有一张地图")
	}
	return new(draft).read(sections[0], seed)
}

// Read reads a file of maps. One that cannot be played comes back with its Err;
// the error is for a file in which no map can be made out.
func Read(text string) ([]sim.Level, error) {
	sections, err := split(text)
	if err != nil {
		return nil, err
	}
	levels := make([]sim.Level, len(sections))
	for i, section := range sections {
		var d draft
		m, err := d.read(section, previewSeed)
		if levels[i] = (sim.Level{Title: d.title, Err: err}); err == nil {
			levels[i].Text, levels[i].Rows, levels[i].Seats = d.text(), m.rows(), len(m.Starts)
		}
	}
	return levels, nil
}

// rows shows the map as it is played, with each start place above its footing.
func (m *Map) rows() []string {
	rows := make([]string, m.Rows)
	letters := make([]byte, m.Columns)
	for row := range rows {
		for column := range letters {
			letters[column] = tileLetters[m.At(column, row)]
		}
		for i, start := range m.Starts {
			if start.Y/TileSize-1 == row {
				letters[start.X/TileSize] = startLetters[i]
			}
		}
		rows[row] = string(letters)
	}
	return rows
}

// text writes the map in the plain form of the format, at the size it was typed.
func (d *draft) text() string {
	var lines []string
	add := func(wanted bool, key string, value string) {
		if wanted {
			lines = append(lines, fmt.Sprintf("%s: %s", key, value))
		}
	}
	add(d.title[locale.English] != "", titleKey, d.title[locale.English])
	add(d.title[locale.Chinese] != "", chineseKey, d.title[locale.Chinese])
	add(d.themed || d.seed == "", themeKey, ThemeNames[d.theme])
	add(d.seed != "", seedKey, d.seed)
	add(d.seed == "", scaleKey, fmt.Sprint(cmp.Or(d.scale, 1)))
	return strings.Join(append(lines, d.rows...), "\n")
}

//go:embed builtin/*.txt
var builtInFiles embed.FS

// BuiltIn returns the box's own maps. The last is random. Callers must not change them.
func BuiltIn() []sim.Level { return builtIn() }

var builtIn = sync.OnceValue(func() (levels []sim.Level) {
	names, err := fs.Glob(builtInFiles, "builtin/*.txt")
	if err != nil {
		panic(err) // only a malformed pattern fails
	}
	for _, name := range names {
		text, err := builtInFiles.ReadFile(name)
		if err != nil {
			panic(err) // the file is in the binary
		}
		read, err := Read(string(text))
		if err != nil {
			read = []sim.Level{{Err: fmt.Errorf("%s: %w", name, err)}}
		}
		levels = append(levels, read...)
	}
	return levels
})
