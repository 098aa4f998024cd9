package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/artillery"
	"gamebox/internal/games/artillery/maps"
)

const (
	tileSize = maps.TileSize

	// A tile's picture depends on the tiles this far from it.
	influence = 2
)

// ground is a picture of the tiles that stand. It follows whatever state it is shown, so a rollback heals a crater,
// and paints a tile only once that is in sight.
type ground struct {
	layout   *maps.Map
	standing maps.Grid
	stamp    uint64

	bitmap *canvas.Bitmap
	fresh  maps.Grid // the tiles whose picture is up to date
	soil   texture
	strips []strip // for the minimap
}

func (g *ground) follow(s *artillery.State) {
	switch {
	case g.layout != s.Map:
		g.bitmap = canvas.NewBitmap(s.Map.Width(), s.Map.Height())
		g.layout, g.fresh = s.Map, maps.Grid{}
		g.soil.generate()
	case g.stamp != s.GroundStamp:
		g.forgetChanged(&s.Ground)
	default:
		return
	}
	g.standing, g.stamp = s.Ground, s.GroundStamp
	g.strips = appendStrips(g.strips[:0], s.Map, &s.Ground)
}

func (g *ground) forgetChanged(now *maps.Grid) {
	for column := range g.layout.Columns {
		for row := 0; row < g.layout.Rows && now[column] != g.standing[column]; row++ {
			if now.Has(column, row) == g.standing.Has(column, row) {
				continue
			}
			for x := max(column-influence, 0); x <= min(column+influence, g.layout.Columns-1); x++ {
				for y := max(row-influence, 0); y <= min(row+influence, g.layout.Rows-1); y++ {
					g.fresh.Remove(x, y)
				}
			}
		}
	}
}

// refresh paints what has changed in a part of the map.
func (g *ground) refresh(part canvas.Rect) {
	right := min(int(part.Right())/tileSize, g.layout.Columns-1)
	bottom := min(int(part.Bottom())/tileSize, g.layout.Rows-1)
	for column := max(int(part.X)/tileSize, 0); column <= right; column++ {
		for row := max(int(part.Y)/tileSize, 0); row <= bottom; row++ {
			if !g.fresh.Has(column, row) {
				g.paint(column, row)
				g.fresh.Add(column, row)
			}
		}
	}
}

func (p *painter) land(seen canvas.Rect) {
	p.props(seen)
	p.ground.refresh(seen)
	p.Sprite(p.ground.bitmap.Sprite(), 0, 0)
}

// props draws what grows on level ground that no blast has touched.
func (p *painter) props(seen canvas.Rect) {
	const rarity = 4
	s := p.state
	props := p.art.scenery[s.Map.Theme].props
	for column := max(int(seen.X)/tileSize-1, 0); column <= int(seen.Right())/tileSize+1; column++ {
		for row := range s.Map.Rows {
			if !s.Ground.Has(column, row) || s.Map.Solid.Has(column, row-1) {
				continue
			}
			pick := effects.Scatter(column, row)
			level := pick%rarity == 0
			for x := column - 1; x <= column+1 && level; x++ {
				level = s.Tile(x, row) == maps.Breakable && !s.Map.Solid.Has(x, row-1) && !s.Map.Solid.Has(x, row-2)
			}
			if level {
				prop := props.Loop(pick / rarity)
				p.Sprite(prop, float32(column*tileSize)+(tileSize-prop.W)/2, float32(row*tileSize+1)-prop.H)
			}
		}
	}
}
