package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/match3"
	"gamebox/internal/games/match3/edit"
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/workshop"
)

// ArtSide implements cabinet.Easel.
func (*view) ArtSide(*workshop.Draft) float32 { return cellSide }

// DrawDraft implements cabinet.Easel. Tiles are dealt at random, so the plain ones are only hinted at.
func (v *view) DrawDraft(c *canvas.Canvas, d *workshop.Draft, tick int) {
	const plainOpacity = 0.3
	p, l := v.painter(c, nil, &effects.DemoFrame), edit.Level(d, workshop.Point{})
	v.now = tick
	defer c.Restore(c.Save())
	c.Clip(canvas.Rect{W: float32(d.Size.X), H: float32(d.Size.Y)})
	c.Zoom(1.0 / cellSide)
	p.cells(l.Open, &l.Ice)
	for cell := range l.Open.Each() {
		x, y := grid.XY(cell)
		pen := c.Save()
		if l.Specials[cell] == grid.Plain {
			c.Fade(plainOpacity)
		}
		p.draftTile(grid.Kind((x+2*y)%l.Kinds), l.Specials[cell], middle(cell))
		if c.Restore(pen); l.Ice[cell] > 1 {
			p.Sprite(p.art.frost, square(cell).X, square(cell).Y)
		}
	}
	p.frame(l.Open)
}

func (p *painter) draftTile(kind grid.Kind, special grid.Special, at point) {
	if special == grid.Rainbow {
		kind = grid.NoKind
	}
	o := standing(at)
	p.figure(kind, o)
	p.regalia(&match3.Tile{Kind: kind, Special: special}, &o)
}

// DrawBrush implements cabinet.Easel.
func (v *view) DrawBrush(c *canvas.Canvas, _ *workshop.Draft, brush workshop.Brush, area canvas.Rect) {
	p := v.painter(c, nil, &effects.DemoFrame)
	defer c.Restore(c.Save())
	c.Move(area.X, area.Y)
	c.Zoom(area.W / cellSide)
	switch brush.Cell {
	case edit.Hole:
		const shrink = float32(cellSide) / (cellSide + 2*frameWidth)
		c.Zoom(shrink)
		c.Move(frameWidth, frameWidth)
		p.Fill(square(0), canvas.Night[0])
		p.frame(grid.Only(0))
	case edit.ThinIce, edit.ThickIce:
		if p.cells(grid.Only(0), &[grid.Cells]uint8{brush.Cell - edit.ThinIce + 1}); brush.Cell == edit.ThickIce {
			p.Sprite(p.art.frost, 0, 0)
		}
	default:
		p.draftTile(grid.Red, grid.Special(brush.Cell), middle(0))
	}
}
