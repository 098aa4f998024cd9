package view

import (
	"strconv"

	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/edit"
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/workshop"
)

// ArtSide implements cabinet.Easel.
func (*view) ArtSide(*workshop.Draft) float32 { return tileSize }

// DrawDraft implements cabinet.Easel.
func (v *view) DrawDraft(c *canvas.Canvas, d *workshop.Draft, tick int) {
	var l layers
	terrain := edit.Terrain(d)
	l.read(&terrain)
	p := v.painter(c, nil, &effects.DemoFrame)
	defer c.Restore(c.Save())
	c.Zoom(1 / tileSize)
	c.Clip(wholeField)
	p.floor(&l, 0, tick)
	p.walls(&l)
	p.canopy(l.trees)
	entries := 0
	for _, mark := range d.Marks {
		at := baseCentre(stages.Place(mark.At))
		if p.draftMark(d, mark.Kind, at); mark.Kind == edit.Entry {
			entries++
			p.Text(strconv.Itoa(entries), at.X+markCorner, at.Y-1, effects.Outlined(canvas.White, 1))
		}
	}
}

// markCorner is how far from the middle of a mark its number stands.
const markCorner = 7

func (p *painter) draftMark(d *workshop.Draft, kind int, at point) {
	versus, seat := edit.Versus(d), kind-edit.FirstStart
	switch {
	case kind == edit.Entry && versus:
		p.Stamp(p.art.items[0], at)
	case kind == edit.Entry:
		p.Stamp(p.art.enemies[stages.Basic].plain[tank.Down][0], at)
	case seat < 0 && versus:
		p.Stamp(p.art.teamBases[kind-edit.Base].whole[0], at)
	case seat < 0:
		p.Stamp(p.art.base.whole[0], at)
	default:
		worn, number := livery(seat), seat+1
		if versus {
			worn, number = teams[seat/2].liveries[seat%2], seat%2+1
		}
		p.Stamp(p.art.players[worn][0][tank.Up][0], at)
		p.Text(strconv.Itoa(number), at.X+markCorner, at.Y-1, effects.Outlined(canvas.White, 1))
	}
}

// DrawBrush implements cabinet.Easel.
func (v *view) DrawBrush(c *canvas.Canvas, d *workshop.Draft, brush workshop.Brush, area canvas.Rect) {
	p, middle := v.painter(c, nil, &effects.DemoFrame), effects.Pt(area.MidX(), area.MidY())
	switch tile := stages.Tile(brush.Cell); {
	case brush.Mark != 0:
		p.draftMark(d, brush.Mark, middle)
	case tile == stages.Trees:
		p.Stretch(p.art.crowns[0], area, canvas.White)
	default:
		swatches := [...]canvas.Sprite{
			stages.Brick: p.art.brick, stages.Steel: p.art.steel, stages.Water: p.art.water[0], stages.Ice: p.art.ice,
		}
		p.Tile(swatches[tile], area, canvas.White)
	}
}

// DrawQueued implements cabinet.QueueEasel.
func (v *view) DrawQueued(c *canvas.Canvas, queued workshop.Queued, area canvas.Rect) {
	look := &v.art.enemies[queued.Kind].plain
	if queued.Flagged {
		look = &v.art.enemies[queued.Kind].carrier
	}
	c.Centered(look[tank.Down][0], area.MidX(), area.MidY(), canvas.White)
}
