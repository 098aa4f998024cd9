package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/sokoban/board"
)

// Zooms are in units to a pixel of the art.
const (
	leastZoom   = 0.45 // a level that would need less is shown at closeZoom, a part at a time
	closeZoom   = 1
	mostZoom    = 3
	zoomPerStep = 1.25

	cameraEase  = 0.15
	cameraSlack = 0.2 // how far from the middle the keeper may go, as a share of the field
)

const nowhere board.Square = -1

// camera is which part of a room shows, and where.
type camera struct {
	field     canvas.Rect
	size      point   // of the room
	at        point   // what is in the middle of the field
	zoom      float32 // as drawn; 0 before the first frame
	whole     float32 // the zoom that shows everything
	chosen    float32 // by the player, or 0
	following bool
}

// frame fits the camera to a field, at a scale of device pixels to the unit.
func (c *camera) frame(b *board.Board, field canvas.Rect, scale float32, mayCrop bool, keeper point) {
	if c.zoom == 0 {
		c.at = keeper
	}
	c.field, c.size = field, extent(b)
	c.whole = crisp(min(field.W/c.size.X, field.H/c.size.Y, mostZoom), scale)
	switch {
	case c.chosen > c.whole:
		c.zoom = canvas.Round(c.chosen*scale*side) / side / scale
	case c.chosen == 0 && mayCrop && c.whole < leastZoom:
		c.zoom = closeZoom
	default:
		c.zoom = c.whole
	}
	c.confine()
}

// crisp rounds a zoom down to whole device pixels for each of the art's, if that costs little, or else for each square.
func crisp(zoom, scale float32) float32 {
	const worthwhile = 0.84
	pixels := zoom * scale
	for _, parts := range [...]float32{1, 2} {
		if even := effects.Floor(pixels*parts) / parts; even >= worthwhile*pixels {
			return even / scale
		}
	}
	return max(effects.Floor(pixels*side), 1) / side / scale
}

// confine keeps the room in the field, or in its middle if it fits.
func (c *camera) confine() {
	x, y := min(c.field.W/c.zoom, c.size.X)/2, min(c.field.H/c.zoom, c.size.Y)/2
	c.at = effects.Pt(effects.Clamp(c.at.X, x, c.size.X-x), effects.Clamp(c.at.Y, y, c.size.Y-y))
}

func (c *camera) follow(p point) {
	if c.following && c.zoom > 0 {
		x, y := cameraSlack*c.field.W/c.zoom, cameraSlack*c.field.H/c.zoom
		near := effects.Pt(effects.Clamp(c.at.X, p.X-x, p.X+x), effects.Clamp(c.at.Y, p.Y-y, p.Y+y))
		c.at = c.at.Toward(near, cameraEase)
	}
}

func (c *camera) cropped() bool { return c.zoom > c.whole }

// pan slides the room by some units.
func (c *camera) pan(by point) { c.at, c.following = c.at.Minus(by.Times(1/c.zoom)), false }

// magnify zooms about a place on the screen.
func (c *camera) magnify(factor float32, about point) {
	if c.chosen == 0 {
		c.chosen = c.zoom
	}
	fixed, before := c.inRoom(about), c.chosen
	c.chosen = effects.Clamp(c.chosen*factor, c.whole, mostZoom)
	c.at = fixed.Toward(c.at, before/c.chosen)
}

// toggle goes between the whole room and a close view of the keeper.
func (c *camera) toggle() {
	if c.chosen, c.following = c.whole, true; c.zoom <= c.whole {
		c.chosen = effects.Clamp(2*c.whole, closeZoom, mostZoom)
	}
}

func (c *camera) centre() point { return effects.Pt(c.field.MidX(), c.field.MidY()) }

func (c *camera) inRoom(p point) point { return c.at.Plus(p.Minus(c.centre()).Times(1 / c.zoom)) }

func (c *camera) onScreen(p point) point { return c.centre().Plus(p.Minus(c.at).Times(c.zoom)) }

// square is the one at a place on the screen, or nowhere.
func (c *camera) square(b *board.Board, p point) board.Square {
	in := c.inRoom(p)
	if !c.field.Contains(p.X, p.Y) || !(canvas.Rect{W: c.size.X, H: c.size.Y}).Contains(in.X, in.Y) {
		return nowhere
	}
	return b.At(int(in.X/side), int(in.Y/side))
}
