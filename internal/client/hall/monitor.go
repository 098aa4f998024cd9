package hall

import "gamebox/internal/canvas"

func (h *Hall) monitor(c *canvas.Canvas, r canvas.Rect, screen func(canvas.Rect)) {
	defer c.Restore(c.Save())
	c.Clip(r)
	c.Fill(r, canvas.Night[0])
	screen(r)
	c.Tinted(h.sheet.Sprite("glint"), r.X, r.Y, canvas.White.Alpha(0.1))
	c.Fill(rect(r.X, r.Y, r.W, 2), canvas.Night[0].Alpha(0.35))
}
