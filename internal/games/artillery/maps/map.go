// Package maps is the battlefields of Artillery: the built-in ones, the random ones and the text format.
//
// It knows what a start place needs, and nothing else of the rules.
package maps

import "gamebox/internal/locale"

const (
	// TileSize is a tile's side in pixels. Y grows downward, and all is open air beyond a map's edges.
	TileSize = 1 << tileBits

	// The largest map, in tiles.
	MaxColumns = 256
	MaxRows    = 128

	// A map has from MinStarts to MaxStarts start places.
	MinStarts = 2
	MaxStarts = 4

	// A start place needs room for a body of this size, in pixels.
	BodyHalfWidth = 6
	BodyHeight    = 24

	// The water begins a tile above a map's bottom edge. It is deadly this many pixels deep.
	DrownDepth = 16

	tileBits = 3
)

// Tile is what fills one square.
type Tile uint8

// The tiles, numbered as in a file of digits.
const (
	Empty Tile = iota
	Breakable
	Permanent
)

// Theme is a map's scenery. It changes no rule.
type Theme uint8

// The themes.
const (
	Meadow Theme = iota
	Desert
	Snow
	Themes
)

// ThemeNames are the themes as files name them.
var ThemeNames = [Themes]string{"meadow", "desert", "snow"}

// Column holds a bit for each tile of one column. Columns can be compared with ==.
type Column [MaxRows / 64]uint64

// Grid is a set of tiles.
type Grid [MaxColumns]Column

// Has reports whether a tile is in the set. Any column and row may be asked for.
func (g *Grid) Has(column, row int) bool {
	return uint(column) < MaxColumns && uint(row) < MaxRows && g[column][row>>6]>>(row&63)&1 != 0
}

// Add puts a tile in the set.
func (g *Grid) Add(column, row int) { g[column][row>>6] |= 1 << (row & 63) }

// Remove takes a tile out of the set.
func (g *Grid) Remove(column, row int) { g[column][row>>6] &^= 1 << (row & 63) }

// Covers reports whether a pixel is in one of the tiles.
func (g *Grid) Covers(x, y int) bool { return g.Has(x>>tileBits, y>>tileBits) }

// Fits reports whether a body with its feet at a pixel touches none of the tiles.
func (g *Grid) Fits(x, y int) bool {
	for row := (y - BodyHeight) >> tileBits; row <= (y-1)>>tileBits; row++ {
		if g.Bears(x, row<<tileBits) {
			return false
		}
	}
	return true
}

// Bears reports whether feet at a pixel have a tile under them.
func (g *Grid) Bears(x, y int) bool {
	return g.Covers(x-BodyHalfWidth, y) || g.Covers(x, y) || g.Covers(x+BodyHalfWidth-1, y)
}

// Place is where a character's feet stand, in pixels.
type Place struct{ X, Y int }

// Map is a battlefield before the first shot.
type Map struct {
	Title  locale.Text
	Theme  Theme
	Random bool // it was generated from a seed
	Line   int  // where it begins in its file

	Columns, Rows    int
	Solid, Permanent Grid // every permanent tile is also solid

	// Starts are in the order used: a duel takes the first two, and one team the first and third.
	Starts []Place
}

// Width is in pixels.
func (m *Map) Width() int { return m.Columns * TileSize }

// Height is in pixels.
func (m *Map) Height() int { return m.Rows * TileSize }

// Water is the Y of the water's surface, before it rises.
func (m *Map) Water() int { return m.Height() - TileSize }

// At is the tile at any column and row.
func (m *Map) At(column, row int) Tile { return m.Left(&m.Solid, column, row) }

// Left is the tile at any column and row, when only the solid ones still stand.
func (m *Map) Left(solid *Grid, column, row int) Tile {
	switch {
	case !solid.Has(column, row):
		return Empty
	case m.Permanent.Has(column, row):
		return Permanent
	}
	return Breakable
}

func (m *Map) set(column, row int, tile Tile) {
	m.Solid.Remove(column, row)
	m.Permanent.Remove(column, row)
	if tile != Empty {
		m.Solid.Add(column, row)
	}
	if tile == Permanent {
		m.Permanent.Add(column, row)
	}
}
