package view

import (
	"math/bits"

	"gamebox/internal/canvas"
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
)

const fieldCells = tank.FieldSize / tank.CellSize

// mask is a set of the field's cells, a row to a word. Terrain is drawn as the few
// rectangles that cover a mask, so there is no picture to keep in step with the state.
type mask [fieldCells]uint64

// layers is a terrain sorted by kind.
type layers struct{ brick, steel, water, trees, ice mask }

func (l *layers) read(terrain *stages.Terrain) {
	for y := range terrain {
		for x, tile := range &terrain[y] {
			switch {
			case tile == stages.Empty:
			case tile.IsBrick():
				l.brick.add(x, y, tile)
			case tile == stages.Steel:
				l.steel.add(x, y, stages.Brick)
			case tile == stages.Water:
				l.water.add(x, y, stages.Brick)
			case tile == stages.Trees:
				l.trees.add(x, y, stages.Brick)
			case tile == stages.Ice:
				l.ice.add(x, y, stages.Brick)
			}
		}
	}
}

// add takes in some quarters of a tile, given as for brick.
func (m *mask) add(tileX, tileY int, quarters stages.Tile) {
	m[2*tileY] |= uint64(quarters&3) << (2 * tileX)
	m[2*tileY+1] |= uint64(quarters>>2) << (2 * tileX)
}

func (m *mask) hasTile(x, y int) bool { return m[2*y]>>(2*x)&1 != 0 }

func (m mask) union(other *mask) mask {
	for y := range m {
		m[y] |= other[y]
	}
	return m
}

// edge is the cells with no neighbour on one side.
func (m *mask) edge(side tank.Direction) (edge mask) {
	for y, row := range m {
		var neighbours uint64
		switch {
		case side == tank.Left:
			neighbours = row << 1
		case side == tank.Right:
			neighbours = row >> 1
		case side == tank.Up && y > 0:
			neighbours = m[y-1]
		case side == tank.Down && y < fieldCells-1:
			neighbours = m[y+1]
		}
		edge[y] = row &^ neighbours
	}
	return edge
}

// split appends rectangles that cover the mask once, in pixels of the art.
// None crosses a multiple of period cells, so each can be cut from a pattern of that size.
func (m mask) split(blocks []canvas.Rect, period int) []canvas.Rect {
	for y := range m {
		for m[y] != 0 {
			x := bits.TrailingZeros64(m[y])
			w := min(bits.TrailingZeros64(^(m[y] >> x)), period-x%period)
			run, h := (uint64(1)<<w-1)<<x, 0
			for limit := min(period-y%period, fieldCells-y); h < limit && m[y+h]&run == run; h++ {
				m[y+h] &^= run
			}
			blocks = append(blocks, canvas.Rect{
				X: float32(x) * cellSize, Y: float32(y) * cellSize, W: float32(w) * cellSize, H: float32(h) * cellSize,
			})
		}
	}
	return blocks
}

// cover is the mask as rectangles, valid until the next call.
func (v *view) cover(m mask) []canvas.Rect { return m.split(v.blocks[:0], fieldCells) }

// pattern fills the mask with a square sprite that repeats across the field.
func (p *painter) pattern(m *mask, s canvas.Sprite, tint canvas.Color) {
	size := int(s.W)
	for _, r := range m.split(p.blocks[:0], size/cellSize) {
		p.Stretch(s.Part(float32(int(r.X)%size), float32(int(r.Y)%size), r.W, r.H), r, tint)
	}
}

// rim draws a line just inside one side of the mask.
func (p *painter) rim(m *mask, side tank.Direction, width float32, color canvas.Color) {
	for _, r := range p.cover(m.edge(side)) {
		switch side {
		case tank.Up:
			r = r.CutTop(width)
		case tank.Right:
			r = r.CutRight(width)
		case tank.Down:
			r = r.CutBottom(width)
		case tank.Left:
			r = r.CutLeft(width)
		}
		p.Fill(r, color)
	}
}
