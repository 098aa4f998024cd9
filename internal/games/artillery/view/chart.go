package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/artillery"
	"gamebox/internal/games/artillery/maps"
)

// strip is a run of like tiles down one column, or down several that are the same. Small pictures are made of them.
type strip struct {
	canvas.Rect // in pixels of the map
	stone, open bool
}

func appendStrips(strips []strip, m *maps.Map, standing *maps.Grid) []strip {
	var width, height int
	for column := 0; column < m.Columns; column += width {
		for width = 1; column+width < m.Columns; width++ {
			if next := column + width; standing[next] != standing[column] || m.Permanent[next] != m.Permanent[column] {
				break
			}
		}
		for row := 0; row < m.Rows; row += height {
			tile := m.Left(standing, column, row)
			for height = 1; row+height < m.Rows && m.Left(standing, column, row+height) == tile; {
				height++
			}
			if tile != maps.Empty {
				at, size := pointAt(column, row).Times(tileSize), pointAt(width, height).Times(tileSize)
				r := canvas.Rect{X: at.X, Y: at.Y, W: size.X, H: size.Y}
				strips = append(strips, strip{r, tile == maps.Permanent, !m.Solid.Has(column, row-1)})
			}
		}
	}
	return strips
}

// chartLens fits a whole map in r, with the sea along the bottom. Empty sky is left out if room is short.
func chartLens(m *maps.Map, r canvas.Rect) lens {
	const headroom = 5 // tiles
	var rows maps.Grid
	for column := range m.Columns {
		for i, bits := range m.Solid[column] {
			rows[0][i] |= bits
		}
	}
	top := 0
	for top < m.Rows && !rows.Has(0, top+headroom) {
		top++
	}
	size := pointAt(m.Width(), m.Height()+tileSize)
	zoom := min(r.W/(size.X+2*tileSize), r.H/(size.Y-float32(top*tileSize)))
	return lens{effects.Pt(r.MidX()-size.X*zoom/2, r.Bottom()-size.Y*zoom), zoom}
}

// sketch draws a small picture of a map's ground and water.
func (p *painter) sketch(m *maps.Map, strips []strip, water int, r canvas.Rect, l lens) {
	look := &themes[m.Theme]
	defer p.Restore(p.Save())
	p.Move(l.origin.X, l.origin.Y)
	p.Zoom(l.zoom)
	for _, s := range strips {
		if s.stone {
			p.Fill(s.Rect, canvas.Night[4])
			continue
		}
		if s.open {
			p.Fill(s.CutTop(tileSize), look.cover[2])
		}
		p.Fill(s.Rect, look.soil[2])
	}
	sea := l.sees(r)
	sea.CutTop(float32(water) - sea.Y)
	p.Fill(sea, canvas.Blue[2].Alpha(0.85))
}

// chart is the minimap: the ground, everyone on it, the last trail, and a frame round what is in sight.
func (p *painter) chart(seen canvas.Rect) {
	s, r := p.state, p.layout.chart
	defer p.Restore(p.Save())
	if p.layout.chartFloats {
		p.Fade(p.chartOpacity())
	}
	p.Fill(r, along([]canvas.Color{canvas.Night[1], themes[s.Map.Theme].sky[0]}, 0.3))
	p.outline(r, dark)
	p.Clip(r.Inset(1, 1))
	l := chartLens(s.Map, r)
	p.sketch(s.Map, p.ground.strips, int(s.Water), r, l)
	for _, step := range s.Active().Last.Trail() {
		at := l.toScreen(pointAt(step.X, step.Y))
		p.Fill(canvas.Rect{X: at.X, Y: at.Y, W: 1, H: 1}, colorOf(s, int(s.Turn)))
	}
	corner := l.toScreen(effects.Pt(seen.X, seen.Y))
	frame := canvas.Rect{X: corner.X, Y: corner.Y, W: seen.W * l.zoom, H: seen.H * l.zoom}
	p.outline(frame.Intersect(r.Inset(1, 1)), white.Alpha(0.55))
	for seat := range s.Seats {
		if f := &s.Fighters[seat]; f.Fate == artillery.Alive {
			p.Enlarged(p.art.bead, l.toScreen(middleOf(f)), 1, colorOf(s, seat))
		}
	}
	for i := range s.Shells {
		if shell := &s.Shells[i]; shell.Flying {
			at := l.toScreen(finePoint(shell.X, shell.Y))
			p.Stamp(p.art.dot, effects.Pt(at.X, max(at.Y, r.Y+3)))
		}
	}
}

// chartOpacity keeps a minimap that floats from hiding anybody, or the whole map that it would only repeat.
func (p *painter) chartOpacity() float32 {
	cover, opacity := p.layout.chart.Inset(-tileSize, -tileSize), 1-p.camera.widened
	for seat := range p.state.Seats {
		if at := p.lens.toScreen(middleOf(&p.state.Fighters[seat])); cover.Contains(at.X, at.Y) {
			return opacity / 3
		}
	}
	return opacity
}

func (p *painter) outline(r canvas.Rect, color canvas.Color) {
	p.Fill(r.CutTop(1), color)
	p.Fill(r.CutBottom(1), color)
	p.Fill(r.CutLeft(1), color)
	p.Fill(r.CutRight(1), color)
}
