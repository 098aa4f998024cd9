package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
)

const (
	patchCount, litterCount = 15, 28

	waveTicks = 14
)

var (
	wholeField = canvas.Rect{W: fieldSize, H: fieldSize}
	shade      = canvas.Night[0].Alpha(0.55)
	groundTint = canvas.Steel[3]
	iceTint    = canvas.Steel[3] // dull enough for shells to stand out on it
)

// floor draws what tanks drive over or stop at the edge of. The seed places the pebbles and weeds.
func (p *painter) floor(l *layers, seed, tick int) {
	p.Tile(p.art.ground, wholeField, groundTint)
	for i := range patchCount {
		x, y := effects.Scatter(2*i, seed)%fieldSize, effects.Scatter(2*i+1, seed)%fieldSize
		p.Centered(p.art.patches.Loop(i), float32(x), float32(y), white.Alpha(0.35))
	}
	for i := range litterCount {
		x, y := effects.Scatter(seed, 2*i)%fieldSize, effects.Scatter(seed, 2*i+1)%fieldSize
		p.Sprite(p.art.litter.Loop(i), float32(x), float32(y))
	}
	for _, r := range p.cover(l.trees) {
		p.Fill(r, canvas.Green[0])
	}
	for _, r := range p.cover(l.water) {
		p.Fill(r.Inset(-1, -1), canvas.Olive[2])
	}

	p.pattern(&l.ice, p.art.ice, iceTint)
	p.rim(&l.ice, tank.Up, 1, canvas.White)
	p.rim(&l.ice, tank.Left, 1, canvas.White)
	p.rim(&l.ice, tank.Down, 2, canvas.Blue[3])
	p.rim(&l.ice, tank.Right, 1, canvas.Blue[3])

	p.pattern(&l.water, p.art.water.Loop(tick/waveTicks), canvas.White)
	surf := float32(1 + tick/(2*waveTicks)%2)
	p.rim(&l.water, tank.Down, surf, canvas.Blue[3])
	p.rim(&l.water, tank.Right, surf, canvas.Blue[3])
	p.rim(&l.water, tank.Up, 3, canvas.Blue[0])
	p.rim(&l.water, tank.Left, 2, canvas.Blue[0])
}

func (p *painter) walls(l *layers) {
	blocks := p.cover(l.brick.union(&l.steel))
	for _, r := range blocks {
		p.Fill(r.Shift(3, 3), shade)
	}
	for _, r := range blocks {
		p.Fill(r.Inset(-1, -1), canvas.Night[0])
	}
	p.pattern(&l.brick, p.art.brick, canvas.White)
	p.rim(&l.brick, tank.Up, 1, canvas.Clay[4].Alpha(0.7))
	p.pattern(&l.steel, p.art.steel, canvas.White)
}

// canopy draws a crown on each whole block of trees, and a bush on each tile left over.
func (p *painter) canopy(trees mask) {
	const last = stages.Tiles - 1
	for y := range stages.Tiles {
		for x := 0; x <= last && trees[2*y] != 0; x++ {
			if !trees.hasTile(x, y) {
				continue
			}
			sprites, tiles := p.art.bushes, 1
			if x < last && y < last && trees.hasTile(x+1, y) && trees.hasTile(x, y+1) && trees.hasTile(x+1, y+1) {
				sprites, tiles = p.art.crowns, 2
				trees[2*y+2] &^= 0xf << (2 * x)
			}
			half := float32(tiles) * tileSize / 2
			p.Stamp(sprites.Loop(effects.Scatter(x, y)), effects.Pt(float32(x)*tileSize+half, float32(y)*tileSize+half))
			x += tiles - 1
		}
	}
}
