package view

import (
	"image"

	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/sokoban/edit"
	"gamebox/internal/workshop"
)

const (
	draftTheme = 0
	facingYou  = 2*framesToAWay + standing
)

// draftFloor is the squares of the last draft shown that the keeper can reach.
type draftFloor struct {
	of *workshop.Draft
	workshop.Region
}

// ArtSide implements cabinet.Easel.
func (*view) ArtSide(*workshop.Draft) float32 { return side }

// DrawDraft implements cabinet.Easel.
func (v *view) DrawDraft(c *canvas.Canvas, d *workshop.Draft, tick int) {
	if v.draftFloor.of != d {
		v.draftFloor = draftFloor{d, edit.Inside(d)}
	}
	defer c.Restore(c.Save())
	c.Zoom(1.0 / side)
	a, coarse := v.art, c.Scale()*side < leastPixels
	isWall := func(x, y int) bool { return d.At(image.Pt(x, y)) == edit.Wall }
	for p := range workshop.Squares(d.Bounds()) {
		switch r, cell := squareRect(p.X, p.Y), d.At(p); {
		case cell == edit.Wall && coarse:
			c.Fill(r, themes[draftTheme].top)
		case cell == edit.Wall:
			joinWall(c, a.walls[draftTheme], p.X, p.Y, isWall)
		default:
			if v.draftFloor.Has(p) {
				c.Sprite(a.floors[draftTheme].Loop(effects.Scatter(p.X, p.Y)%5), r.X, r.Y)
			}
			a.draftThing(c, cell, r, tick)
		}
	}
	keeper := squareRect(d.Marks[0].At.X, d.Marks[0].At.Y)
	c.Centered(a.keepers[0][facingYou], keeper.MidX(), keeper.MidY()-4, canvas.White)
}

func (a *art) draftThing(c *canvas.Canvas, cell workshop.Cell, r canvas.Rect, tick int) {
	switch cell {
	case edit.Goal:
		c.Sprite(a.goal.Loop(tick/40), r.X, r.Y)
	case edit.Crate:
		c.Centered(a.crates[astray], r.MidX(), r.MidY(), canvas.White)
	case edit.Crate | edit.Goal:
		c.Centered(a.crates[home], r.MidX(), r.MidY(), canvas.White)
	}
}

// DrawBrush implements cabinet.Easel.
func (v *view) DrawBrush(c *canvas.Canvas, _ *workshop.Draft, brush workshop.Brush, area canvas.Rect) {
	defer c.Restore(c.Save())
	c.Clip(area)
	switch {
	case brush.Mark == edit.Keeper:
		keeper := v.art.keepers[0][facingYou]
		c.Sprite(keeper, area.MidX()-keeper.W/2, area.Y)
	case brush.Cell == edit.Wall:
		c.Move(area.X, area.Y)
		joinWall(c, v.art.walls[draftTheme], 0, 0, func(int, int) bool { return false })
	default:
		v.art.draftThing(c, brush.Cell, area, 0)
	}
}
