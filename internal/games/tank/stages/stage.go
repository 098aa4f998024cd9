// Package stages holds what a Tanks stage is, the formats that stages are written in,
// and the built-in campaign. It knows nothing of how a stage is played or drawn.
package stages

import "gamebox/internal/locale"

const (
	// Tiles is the width and height of the field, in tiles of 8 pixels.
	Tiles = 26

	// MaxEnemies is the longest queue, MaxEntries the most enemy entries, MaxStarts the most start places.
	MaxEnemies, MaxEntries, MaxStarts = 99, 8, 4

	// DefaultPace is the pace of a stage that names none. MaxPace is the fastest.
	DefaultPace, MaxPace = 18, 35
)

// Tile is what lies on one tile. The values 1 to 15 are brick: a mask of the quarters that stand.
type Tile uint8

// The quarters of a brick tile.
const (
	TopLeft Tile = 1 << iota
	TopRight
	BottomLeft
	BottomRight
)

// The tiles.
const (
	Empty Tile = 0
	Brick      = TopLeft | TopRight | BottomLeft | BottomRight
	Steel Tile = 16
	Water Tile = 17
	Trees Tile = 18
	Ice   Tile = 19
	Base  Tile = 20 // only in play: in a Stage the base's tiles are empty
)

// IsBrick reports whether any brick stands on the tile.
func (t Tile) IsBrick() bool { return t != Empty && t <= Brick }

// BlocksTanks reports whether a tank cannot enter the tile.
func (t Tile) BlocksTanks() bool { return t != Empty && t != Trees && t != Ice }

// Terrain is the field, by row and then column.
type Terrain [Tiles][Tiles]Tile

// Place is the top left tile of a block of 2 by 2.
type Place struct{ X, Y int }

// Fill covers the block at p.
func (t *Terrain) Fill(p Place, tile Tile) {
	t[p.Y][p.X], t[p.Y][p.X+1], t[p.Y+1][p.X], t[p.Y+1][p.X+1] = tile, tile, tile, tile
}

// Ring yields the tiles of the field that touch the block at p.
func (p Place) Ring(yield func(x, y int) bool) {
	for y := max(p.Y-1, 0); y <= min(p.Y+2, Tiles-1); y++ {
		for x := max(p.X-1, 0); x <= min(p.X+2, Tiles-1); x++ {
			inside := x >= p.X && x <= p.X+1 && y >= p.Y && y <= p.Y+1
			if !inside && !yield(x, y) {
				return
			}
		}
	}
}

// Touches reports whether a tile is in the block at p or in its ring.
func (p Place) Touches(x, y int) bool { return uint(x-p.X+1) < 4 && uint(y-p.Y+1) < 4 }

// Kind is a kind of enemy.
type Kind uint8

// The kinds of enemy.
const (
	Basic Kind = iota
	Fast
	Power
	Armour
	Kinds = 4
)

// KindNames are the kinds as files name them.
var KindNames = [Kinds]string{"basic", "fast", "power", "armour"}

// Enemy is one tank of a stage's queue.
type Enemy struct {
	Kind    Kind
	Carrier bool // it flashes, and drops an item when first hit
}

// Stage is a stage ready to play: every default is filled in and the base's ring is in the terrain.
type Stage struct {
	Title   locale.Text
	Terrain Terrain
	Queue   []Enemy

	// Pace sets the spawn interval: the higher, the sooner enemies come and head for the base.
	Pace int

	Base    Place
	Starts  []Place // two to four; StartsFor finds a place for every seat
	Entries []Place // in the order used

	// A versus map has two bases and no enemies, so no Queue or Pace. Base is the red team's, and so is the
	// first half of its two or four Starts. Its Entries are where items arrive.
	Versus   bool
	BlueBase Place
}

// VersusMode is the mode that maps with two bases are for.
const VersusMode = "versus"

// Bases lists the base, or in a versus map red's and then blue's.
func (s *Stage) Bases() []Place {
	if s.Versus {
		return []Place{s.Base, s.BlueBase}
	}
	return []Place{s.Base}
}
