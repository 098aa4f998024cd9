// Package hall paints the home screen's picture: an arcade at night, and its cabinets.
//
// It names no game and reads no input. It is told what each cabinet shows, and which has the focus.
package hall

import (
	"embed"

	"gamebox/internal/canvas"
)

//go:embed art/*.txt
var art embed.FS

// Hall draws the room and the cabinets. Drawing allocates nothing.
type Hall struct {
	sheet canvas.Sheet
}

// New loads the hall's art into atlas.
func New(atlas *canvas.Atlas) *Hall { return &Hall{sheet: atlas.Load(art)} }

func rect(x, y, w, h float32) canvas.Rect { return canvas.Rect{X: x, Y: y, W: w, H: h} }

// swell rises from 0 to 1 and falls back, once in each period.
func swell(tick, periodTicks int) float32 {
	phase := float32(tick%periodTicks) / float32(periodTicks)
	ramp := 2 * min(phase, 1-phase)
	return ramp * ramp * (3 - 2*ramp)
}

// shine lays light in the given shape over r, in steps that brighten toward the middle.
func shine(c *canvas.Canvas, shape canvas.Sprite, r canvas.Rect, light canvas.Color) {
	for _, inset := range [...]float32{0, 0.08, 0.17} {
		c.Stretch(shape, r.Inset(r.W*inset, r.H*inset), light)
	}
}
