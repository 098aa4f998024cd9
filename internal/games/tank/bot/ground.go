package bot

import (
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
)

// Costs are roughly ticks, at the usual speeds.
const (
	stepCost  = 10
	iceCost   = 2
	layerCost = 11  // shooting away one layer of brick
	ringCost  = 600 // shooting through the base's own ring
)

// A spot is a place where a tank can stand on the grid, numbered by row and column.
type spot int16

const (
	spotsPerRow = 32 // a power of two, of which tank.Spots are in the field
	spotCount   = spotsPerRow * tank.Spots
)

var spotSteps = [4]spot{tank.Up: -spotsPerRow, tank.Right: 1, tank.Down: spotsPerRow, tank.Left: -1}

func spotAt(column, row int) spot { return spot(row*spotsPerRow + column) }

func inField(column, row int) bool { return uint(column) < tank.Spots && uint(row) < tank.Spots }

// nearest is the column or row that a tank's corner snaps to.
func nearest(pixels int16) int { return int(pixels+tank.TileSize/2) / tank.TileSize }

func spotOf(s *tank.State, t *tank.Tank) spot {
	x, y := s.NearestTile(t)
	return spotAt(int(x/tank.TileSize), int(y/tank.TileSize))
}

// ground is the terrain as the cost of each move.
type ground struct {
	// entry is the cost of driving onto a spot in each direction, or 0 where that cannot be done.
	entry [spotCount][4]uint16

	// What the costs were worked out from.
	terrain     stages.Terrain
	base        stages.Place
	breaksSteel bool
	breaksRing  bool
	floats      bool
	surveyed    bool
}

// survey brings the costs up to date, working only where the terrain has changed.
func (g *ground) survey(s *tank.State, base stages.Place, breaksSteel, floats bool) {
	all := !g.surveyed || g.breaksSteel != breaksSteel || g.floats != floats || g.base != base
	g.surveyed, g.breaksSteel, g.floats, g.base = true, breaksSteel, floats, base
	g.breaksRing = s.Rules.Player.HarmsRing
	for row := range tank.Spots {
		if !all && g.terrain[row] == s.Terrain[row] && g.terrain[row+1] == s.Terrain[row+1] {
			continue
		}
		for column := range tank.Spots {
			for d := range tank.Direction(4) {
				g.entry[spotAt(column, row)][d] = g.entryCost(&s.Terrain, column, row, d)
			}
		}
	}
	g.terrain = s.Terrain
}

// frontTiles are the two tiles under the front of a tank facing each way, and the quarters of
// each that lie in its shell's path.
var frontTiles = [4][2]struct {
	x, y  int
	inner stages.Tile
}{
	tank.Up:    {{0, 0, rightHalf}, {1, 0, leftHalf}},
	tank.Right: {{1, 0, bottomHalf}, {1, 1, topHalf}},
	tank.Down:  {{0, 1, rightHalf}, {1, 1, leftHalf}},
	tank.Left:  {{0, 0, bottomHalf}, {0, 1, topHalf}},
}

const (
	leftHalf, rightHalf = stages.TopLeft | stages.BottomLeft, stages.TopRight | stages.BottomRight
	topHalf, bottomHalf = stages.TopLeft | stages.TopRight, stages.BottomLeft | stages.BottomRight
)

func (g *ground) entryCost(terrain *stages.Terrain, column, row int, d tank.Direction) uint16 {
	if dx, dy := d.Delta(); !inField(column-int(dx), row-int(dy)) {
		return 0
	}
	extra := uint16(0)
	for _, front := range &frontTiles[d] {
		x, y := column+front.x, row+front.y
		switch tile := terrain[y][x]; {
		case tile == stages.Ice:
			extra = max(extra, iceCost)
		case !tile.BlocksTanks(), tile == stages.Water && g.floats:
		case !g.canClear(tile, front.inner), !g.breaksRing && g.base.Touches(x, y):
			return 0
		case g.base.Touches(x, y):
			extra = ringCost
		case g.breaksSteel:
			extra = max(extra, layerCost)
		default:
			extra = max(extra, 2*layerCost)
		}
	}
	return stepCost + extra
}

// canClear reports whether shells through a tile's inner quarters remove all of it.
// A crumb at the edge of the way blocks a tank, yet its shells pass by.
func (g *ground) canClear(tile, inner stages.Tile) bool {
	if !tile.IsBrick() {
		return tile == stages.Steel && g.breaksSteel
	}
	hit := tile & inner
	if g.breaksSteel {
		return hit != 0
	}
	beside := [...]stages.Tile{leftHalf: hit << 1, rightHalf: hit >> 1, topHalf: hit << 2, bottomHalf: hit >> 2}[inner]
	return tile&^(hit|beside) == 0
}

// canStand reports whether a spot is clear, or could be shot clear.
func (g *ground) canStand(at spot) bool { return g.entry[at] != [4]uint16{} }
