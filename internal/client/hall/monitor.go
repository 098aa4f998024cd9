package hall

import (
	"strings"

	"gamebox/internal/canvas"
)

func (h *Hall) monitor(c *canvas.Canvas, r canvas.Rect, notice string, screen func(canvas.Rect)) {
	defer c.Restore(c.Save())
	c.Clip(r)
	if notice != "" {
		h.testCard(c, r, notice)
	} else {
		c.Fill(r, canvas.Night[0])
		if screen != nil {
			pen := c.Save()
			screen(r)
			c.Restore(pen)
		}
	}
	c.Tinted(h.sheet.Sprite("glint"), r.X, r.Y, canvas.White.Alpha(0.1))
	c.Fill(rect(r.X, r.Y, r.W, 2), canvas.Night[0].Alpha(0.35))
}

func (h *Hall) testCard(c *canvas.Canvas, r canvas.Rect, notice string) {
	c.Stretch(h.sheet.Sprite("test-bars"), r, dark)
	dial := h.sheet.Sprite("test-dial")
	at := r.Center(dial.W, dial.H)
	c.Tinted(dial, at.X, at.Y, dusk)

	first, second := notice, ""
	height := float32(canvas.LineHeight)
	if c.Font.Width(notice) > r.W-4 {
		if first, second, _ = strings.Cut(notice, " "); second != "" {
			height += canvas.LineHeight - 2
		}
	}
	plate := r.Center(r.W, height+2)
	c.Fill(plate, canvas.Night[0])
	style := canvas.Style{Color: canvas.Steel[3], Align: canvas.Middle}
	c.Text(first, whole(r.MidX()), plate.Y+1, style)
	c.Text(second, whole(r.MidX()), plate.Y+canvas.LineHeight-1, style)
}
