package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/artillery"
)

// lens maps between the map and the screen.
type lens struct {
	origin point   // where the map's top left corner is on the screen
	zoom   float32 // units to a pixel of the map
}

func (l lens) toScreen(p point) point { return l.origin.Plus(p.Times(l.zoom)) }
func (l lens) toMap(p point) point    { return p.Minus(l.origin).Times(1 / l.zoom) }

// sees is the part of the map behind a rectangle of the screen.
func (l lens) sees(r canvas.Rect) canvas.Rect {
	corner := l.toMap(effects.Pt(r.X, r.Y))
	return canvas.Rect{X: corner.X, Y: corner.Y, W: r.W / l.zoom, H: r.H / l.zoom}
}

// centred is the lens that puts a place on the map in the middle of r.
func centred(at point, r canvas.Rect, zoom float32) lens {
	return lens{effects.Pt(r.MidX(), r.MidY()).Minus(at.Times(zoom)), zoom}
}

// closeZoom is the largest zoom at which enough is in sight, and each pixel is a whole number of the device's.
func closeZoom(stage canvas.Rect, scale float32) float32 {
	return max(effects.Floor(min(stage.W/leastWidth, stage.H/leastHeight)*scale), 1) / scale
}

// zoom is a stage's, between the close one and the one for aiming.
func (c *camera) zoom(stage canvas.Rect, scale float32) float32 {
	near := closeZoom(stage, scale)
	aiming := min((effects.Floor(stage.W*scale/aimingWidth)+1)/scale, near)
	return near + (aiming-near)*c.backed
}

// lens frames a stage, from up close or from as far as shows the whole map.
func (c *camera) lens(s *artillery.State, stage canvas.Rect, zoom float32) lens {
	c.resize(s, effects.Pt(stage.W, stage.H).Times(1/zoom))
	size := pointAt(s.Map.Width()+sideMargin, s.Map.Height()+seaMargin)
	far := min(stage.W/size.X, stage.H/size.Y, zoom)
	whole := confine(s, size, effects.Pt(stage.W, stage.H).Times(1/far))
	whole.X = float32(s.Map.Width()) / 2
	return centred(c.at.Toward(whole, c.widened), stage, zoom+(far-zoom)*c.widened)
}
