package ui

import (
	"gamebox/internal/canvas"
	"gamebox/internal/sim"
)

// Tape makes an area look like a video tape that has been running backwards for some ticks. Calm keeps it steady.
func (u *UI) Tape(area canvas.Rect, clock string, ticks int, calm bool) {
	const (
		fadeTicks, linePitch     = 8, 4
		bands, bandHeight, flaws = 2, 14, 36
		bandSpeed                = 3 // units a tick
	)
	c := u.C
	defer c.Restore(c.Save())
	c.Clip(area)
	c.Fade(min(float32(ticks+1)/fadeTicks, 1))
	c.Fill(area, canvas.Blue[1].Alpha(0.25))
	for y := area.Y; y < area.Bottom(); y += linePitch {
		c.Fill(canvas.Rect{X: area.X, Y: y, W: area.W, H: 1}, canvas.Night[0].Alpha(0.25))
	}
	random := sim.Random(ticks/2 + 1)
	for i := 0; i < bands && !calm; i++ {
		risen := (ticks*bandSpeed + i*int(area.H)/bands) % int(area.H+bandHeight)
		band := canvas.Rect{X: area.X, Y: area.Bottom() - float32(risen), W: area.W, H: bandHeight}
		c.Fill(band, canvas.Blue[4].Alpha(0.12))
		for range flaws {
			x, y := band.X+float32(random.Below(int(band.W))), band.Y+float32(random.Below(bandHeight))
			c.Fill(canvas.Rect{X: x - 20, Y: y, W: float32(4 + random.Below(40)), H: 1}, canvas.Blue[4].Alpha(0.55))
		}
	}
	plate := area.Center(IconWidth+2*c.Font.Width(clock)+4*Gap, 2*canvas.LineHeight+Gap)
	plate.Y = area.Bottom() - plate.H - 2*Gap
	c.Panel(u.Art.Sprite("toast"), plate, 4, canvas.White)
	plate = plate.Inset(Gap, 0)
	u.Icon("reel-rewind", plate.CutLeft(IconWidth))
	u.Label(plate, clock, canvas.Style{Color: canvas.Blue[4], Shadow: canvas.Blue[0], Align: canvas.Middle, Zoom: 2})
}
