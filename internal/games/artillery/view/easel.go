package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/artillery"
	"gamebox/internal/games/artillery/edit"
	"gamebox/internal/games/artillery/maps"
	"gamebox/internal/workshop"
)

const (
	// Under this many device pixels to a tile, the ground's texture would be noise.
	leastTilePixels = 3

	letterSpan = 360 // pixels of a start's letter across the window's shorter side, at the most
)

// showDraft makes the ground follow a draft, repainting only round what has changed.
func (v *view) showDraft(d *workshop.Draft) {
	if v.draft == d {
		return
	}
	g, m := &v.ground, edit.Sketch(d).Ground()
	if old := g.layout; old == nil || old.Columns != m.Columns || old.Rows != m.Rows || old.Theme != m.Theme {
		g.follow(&artillery.State{Match: &artillery.Match{Map: m}, Ground: m.Solid})
	} else {
		g.forgetChanged(&m.Solid)
		g.standing = old.Permanent
		g.forgetChanged(&m.Permanent)
		g.layout, g.standing, g.strips = m, m.Solid, appendStrips(g.strips[:0], m, &m.Solid)
	}
	v.draft = d
}

// ArtSide implements cabinet.Easel.
func (*view) ArtSide(d *workshop.Draft) float32 { return float32(edit.Scale(d) * tileSize) }

// DrawDraft implements cabinet.Easel.
func (v *view) DrawDraft(c *canvas.Canvas, d *workshop.Draft, tick int) {
	v.showDraft(d)
	p, m, square := v.painter(c, nil, &effects.DemoFrame), v.ground.layout, v.ArtSide(d)
	defer c.Restore(c.Save())
	c.Zoom(1 / square)
	whole := canvas.Rect{W: float32(m.Width()), H: float32(m.Height())}
	c.Clip(whole)
	p.skyBands(&themes[m.Theme], whole, skyBands)
	if c.Scale()*tileSize < leastTilePixels {
		p.sketch(m, v.ground.strips, m.Water(), whole, lens{zoom: 1})
	} else {
		v.ground.refresh(whole)
		p.Sprite(v.ground.bitmap.Sprite(), 0, 0)
		sea := whole
		p.Fill(sea.CutBottom(tileSize), canvas.Blue[2].Alpha(0.85))
	}
	for _, mark := range d.Marks {
		seat, feet := mark.Kind-1, effects.Pt(float32(mark.At.X)+0.5, float32(mark.At.Y)+1).Times(square)
		body := v.art.casts[seat%len(v.art.casts)].idle.Loop(tick / 20)
		if feet.X > whole.MidX() {
			body = body.Flipped()
		}
		p.Sprite(body, feet.X-body.W/2, feet.Y-body.H)
		// The letter stays legible however far off the map is.
		width, height := c.Size()
		zoom := canvas.Round(max(c.Scale(), float32(min(width, height))/letterSpan, 1)) / c.Scale()
		p.Text(maps.StartLetters[seat:seat+1], feet.X, feet.Y-body.H-canvas.LineHeight*zoom,
			effects.Outlined(seatColors[seat], zoom))
	}
}

// DrawBrush implements cabinet.Easel.
func (v *view) DrawBrush(c *canvas.Canvas, d *workshop.Draft, brush workshop.Brush, area canvas.Rect) {
	if seat := brush.Mark - 1; seat >= 0 {
		c.Stretch(v.art.casts[seat%len(v.art.casts)].idle[0], area, white)
		c.Text(maps.StartLetters[seat:seat+1], area.Right()-4, area.MidY(), effects.Outlined(seatColors[seat], 1))
		return
	}
	v.showDraft(d)
	theme := v.ground.layout.Theme
	swatch := &v.swatches[theme][brush.Cell-1]
	if *swatch == nil {
		rows := []string{maps.TileLetters[brush.Cell:][:1]}
		m := maps.Sketch{Theme: theme, Scale: int(area.W) / tileSize, Rows: rows}.Ground()
		var g ground
		g.follow(&artillery.State{Match: &artillery.Match{Map: m}, Ground: m.Solid})
		g.refresh(canvas.Rect{W: area.W, H: area.H})
		*swatch = g.bitmap
	}
	c.Stretch((*swatch).Sprite(), area, white)
}
