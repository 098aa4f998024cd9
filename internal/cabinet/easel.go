package cabinet

import (
	"gamebox/internal/canvas"
	"gamebox/internal/workshop"
)

// Easel is the View of a game with an Editor: it draws levels that are not finished.
type Easel interface {
	// DrawDraft draws with a unit to the square, and the origin at the grid's top left corner.
	// A draft never changes, so what is made from one may be kept for as long as the same one comes.
	DrawDraft(c *canvas.Canvas, d *workshop.Draft, tick int)

	// ArtSide is how many pixels of the art a square takes, so that the editor can keep them even.
	ArtSide(d *workshop.Draft) float32

	// DrawBrush fills a square of SwatchSide with what a brush lays down.
	DrawBrush(c *canvas.Canvas, d *workshop.Draft, brush workshop.Brush, area canvas.Rect)
}

// QueueEasel is the Easel of a game whose levels have a queue.
type QueueEasel interface {
	// DrawQueued fills a square of SwatchSide.
	DrawQueued(c *canvas.Canvas, queued workshop.Queued, area canvas.Rect)
}

// SwatchSide is the size of a brush's picture, in the canvas's units.
const SwatchSide = 24
