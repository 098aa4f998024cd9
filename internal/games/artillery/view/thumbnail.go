package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/artillery/maps"
	"gamebox/internal/sim"
)

// thumbnail is a level as the menu shows it. Its map is nil if the level cannot be played.
type thumbnail struct {
	layout *maps.Map
	strips []strip
}

// DrawLevel implements cabinet.View.
func (v *view) DrawLevel(c *canvas.Canvas, level *sim.Level, area canvas.Rect) {
	t, known := v.thumbnails[level.Text]
	if !known {
		if m, err := maps.Parse(level.Text, 1); err == nil {
			t = thumbnail{m, appendStrips(nil, m, &m.Solid)}
		}
		v.thumbnails[level.Text] = t
	}
	if t.layout == nil {
		c.Fill(area, canvas.Night[1])
		return
	}
	p, m := v.painter(c, nil, &effects.DemoFrame), t.layout
	defer c.Restore(c.Save())
	c.Clip(area)
	p.skyBands(&themes[m.Theme], area, skyBands/2)
	land := area
	land.CutBottom(area.H / 6)
	l := chartLens(m, land)
	p.sketch(m, t.strips, m.Water(), area, l)
	if m.Random {
		p.Headline("?", area.Inset(0, area.H/4), white)
		return
	}
	for seat, start := range m.Starts[:maps.MinStarts] {
		p.Enlarged(p.art.dot, l.toScreen(pointAt(start.X, start.Y-maps.BodyHeight)), 1, seatColors[seat])
	}
}
