package poster

import (
	"sync"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/sim"
)

// Thumbnails returns a function that draws a level of a game as a PNG file. It is for one goroutine at a time.
func Thumbnails(cabinets []cabinet.Cabinet) func(game string, level *sim.Level) []byte {
	shared := sync.OnceValue(newCanvas)
	return func(game string, level *sim.Level) []byte {
		c := shared()
		c.Begin(2*monitorSide, 2*monitorSide)
		c.Zoom(2)
		for _, cab := range cabinets {
			if cab.Game.ID == game {
				// A view that was kept would keep what it has drawn.
				cab.NewView(c, cabinet.Silence{}).DrawLevel(c, level, canvas.Rect{W: monitorSide, H: monitorSide})
			}
		}
		return encode(c.Render())
	}
}

func newCanvas() *canvas.Canvas {
	return canvas.New(func(rune) (canvas.Glyph, bool) { return canvas.Glyph{}, false })
}
