package view

import (
	"image"

	"gamebox/internal/canvas"
	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/sim"
)

// mostPlans is more than a page of thumbnails.
const mostPlans = 256

// DrawLevel implements cabinet.View.
func (v *view) DrawLevel(c *canvas.Canvas, level *sim.Level, area canvas.Rect) {
	c.Fill(area, canvas.Night[1])
	if len(level.Rows) == 0 {
		return
	}
	start := v.plans[&level.Rows[0]]
	if start == nil {
		b, err := board.Parse(level.Rows)
		if err != nil {
			return
		}
		if v.plans == nil || len(v.plans) >= mostPlans {
			v.plans = map[*string]*board.Position{}
		}
		start = b.Start()
		v.plans[&level.Rows[0]] = start
	}
	b := start.Board
	size := extent(b)
	zoom := min(area.W/size.X, area.H/size.Y)
	if pixels := zoom * c.Scale() * side; pixels > 3 {
		zoom *= float32(int(pixels)) / pixels
	}
	defer c.Restore(c.Save())
	c.Clip(area)
	c.Move(area.MidX()-size.X*zoom/2, area.MidY()-size.Y*zoom/2)
	c.Zoom(zoom)
	v.art.plan(c, start, image.Rect(0, 0, b.Width, b.Height))
}

// plan draws some squares of a position cheaply: a quad for each run of floor or wall, and one for each thing.
func (a *art) plan(c *canvas.Canvas, position *board.Position, seen image.Rectangle) {
	const facePixels = 4 // a square's, below which a wall has no face
	b := position.Board
	theme, faces := &themes[themeOf(b)], c.Scale()*side >= facePixels
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; {
			s, r := b.At(x, y), squareRect(x, y)
			wall, inside := b.Wall(s), b.Inside(s)
			for x++; x < seen.Max.X && b.Wall(b.At(x, y)) == wall && b.Inside(b.At(x, y)) == inside; x++ {
				r.W += side
			}
			if inside {
				c.Fill(r, theme.floor)
			} else if wall {
				c.Fill(r, theme.top)
			}
		}
		for x := seen.Min.X; x < seen.Max.X; x++ {
			switch s, r := b.At(x, y), squareRect(x, y); {
			case b.Wall(s):
				if faces && !b.Wall(b.At(x, y+1)) {
					c.Fill(r.CutBottom(side/3), theme.face)
				}
			case s == position.Player:
				c.Stretch(a.smallKeeper, r, canvas.White)
			case position.BoxAt(s) >= 0 && b.Goal(s):
				c.Stretch(a.smallCrates[home], r, canvas.White)
			case position.BoxAt(s) >= 0:
				c.Stretch(a.smallCrates[astray], r, canvas.White)
			case b.Goal(s):
				c.Stretch(a.smallGoal, r, canvas.White)
			}
		}
	}
}
