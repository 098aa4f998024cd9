package hall

import "gamebox/internal/canvas"

const (
	bulbSpacing = 7
	chaseTicks  = 9
	bounceTicks = 44
	glowTicks   = 90
)

// spill draws the light that a cabinet throws on the carpet and, if it has the focus, the glow round it.
func (h *Hall) spill(c *canvas.Canvas, r canvas.Rect, cab Cabinet, tick int) {
	light := paints[cab.Ramp].light.Alpha(0.1)
	if cab.Focused {
		light = canvas.Gold[2].Alpha(0.2)
	}
	pen := c.Save()
	c.Clip(rect(r.X-r.W, r.Bottom()-floorBehind, 3*r.W, floorBehind+r.H))
	shine(c, h.sheet.Sprite("pool"), rect(r.X-6, r.Bottom()-12, r.W+12, whole(r.W*0.32)), light)
	c.Restore(pen)
	c.Fill(rect(r.X+3, r.Bottom(), r.W-4, 2), canvas.Night[0].Alpha(0.5))
	if !cab.Focused {
		return
	}
	halo := h.sheet.Sprite("halo")
	haze := canvas.Gold[2].Alpha(0.16 + 0.1*swell(tick, glowTicks))
	c.Panel(halo, r.Inset(-7, -7), halo.W/2-1, haze)
	c.Panel(halo, r.Inset(-4, -4), halo.W/2-1, haze)
	for _, step := range [...][2]float32{{-2, 0}, {2, 0}, {0, -2}, {0, 2}} {
		drawBody(c, h.sheet.Sprite("silhouette"), r.Shift(step[0], step[1]), canvas.Gold[3])
	}
}

// beckon draws the focused cabinet's chasing bulbs and bouncing marker.
func (h *Hall) beckon(c *canvas.Canvas, r canvas.Rect, tick int) {
	h.chase(c, r, r.Y+2, r.Y+marqueeTop+marqueeTall, tick)
	marker := h.sheet.Sprite("marker")
	c.Sprite(marker, whole(r.MidX()-marker.W/2), r.Y-marker.H-canvas.Round(4*swell(tick, bounceTicks)))
}

// chase draws two rows of bulbs as wide as r.
func (h *Hall) chase(c *canvas.Canvas, r canvas.Rect, upper, lower float32, tick int) {
	bulbs := h.sheet.Frames("bulb")
	count := int((r.W - 4) / bulbSpacing)
	span := float32(count-1)*bulbSpacing + bulbs[0].W
	left := whole(r.MidX() - span/2)
	for i := range count {
		bulb := bulbs[0]
		if (i+tick/chaseTicks)%3 == 0 {
			bulb = bulbs[1]
		}
		// The rows run opposite ways, so that the light circles the marquee.
		c.Sprite(bulb, left+float32(count-1-i)*bulbSpacing, upper)
		c.Sprite(bulb, left+float32(i)*bulbSpacing, lower)
	}
}
