package editor

import (
	"image"
	"math"

	"gamebox/internal/canvas"
	"gamebox/internal/workshop"
)

const (
	largestSquare = 56 // units

	// A square is made smaller by up to this share, if that gives each pixel of the art the same size.
	evenLoss = 0.1
)

// camera maps between squares and the screen.
type camera struct {
	factor           float32 // 1 shows the whole level
	middleX, middleY float32 // in squares

	// As last framed.
	view       canvas.Rect
	size       workshop.Point
	whole      float32 // a square's side at factor 1, in units
	square     float32
	left, top  float32
	pixelScale float32
	artSide    float32
}

func floor(v float32) float32 { return float32(math.Floor(float64(v))) }

// frame fits a grid in a view, on a device with so many pixels to the unit.
func (c *camera) frame(view canvas.Rect, size workshop.Point, scale, artSide float32) {
	c.view, c.size, c.pixelScale, c.artSide = view, size, scale, artSide
	c.whole = min(view.W/float32(size.X), view.H/float32(size.Y), largestSquare)
	c.settle()
}

func (c *camera) settle() {
	c.factor = min(max(c.factor, 1), largestSquare/c.whole)
	pixels := c.whole * c.factor * c.pixelScale
	if even := floor(pixels/c.artSide) * c.artSide; even >= pixels*(1-evenLoss) {
		pixels = even
	} else if floor(pixels) >= pixels*(1-evenLoss) {
		pixels = floor(pixels)
	}
	c.square = pixels / c.pixelScale
	c.middleX = confine(c.middleX, float32(c.size.X), c.view.W/c.square)
	c.middleY = confine(c.middleY, float32(c.size.Y), c.view.H/c.square)
	c.left = canvas.Round((c.view.MidX()-c.middleX*c.square)*c.pixelScale) / c.pixelScale
	c.top = canvas.Round((c.view.MidY()-c.middleY*c.square)*c.pixelScale) / c.pixelScale
}

// confine keeps what is seen on the level, or the level in the middle of what is seen.
func confine(middle, length, seen float32) float32 {
	if seen >= length {
		return length / 2
	}
	return min(max(middle, seen/2), length-seen/2)
}

func (c *camera) squareAt(x, y float32) workshop.Point {
	return image.Pt(int(floor((x-c.left)/c.square)), int(floor((y-c.top)/c.square)))
}

func (c *camera) onScreen(r image.Rectangle) canvas.Rect {
	return canvas.Rect{
		X: c.left + float32(r.Min.X)*c.square, Y: c.top + float32(r.Min.Y)*c.square,
		W: float32(r.Dx()) * c.square, H: float32(r.Dy()) * c.square,
	}
}

// pan moves the level by some units.
func (c *camera) pan(dx, dy float32) {
	c.middleX, c.middleY = c.middleX-dx/c.square, c.middleY-dy/c.square
	c.settle()
}

// zoom keeps what is at a place of the screen there.
func (c *camera) zoom(by, x, y float32) {
	column, row := (x-c.left)/c.square, (y-c.top)/c.square
	c.factor *= by
	c.settle()
	c.pan(x-c.left-column*c.square, y-c.top-row*c.square)
}

func (c *camera) closest() bool { return c.whole*c.factor >= largestSquare-1 }

// reveal pans as little as brings some squares well into view.
func (c *camera) reveal(squares image.Rectangle) {
	r := c.onScreen(squares.Inset(-1))
	c.pan(max(c.view.X-r.X, 0)-max(r.Right()-c.view.Right(), 0),
		max(c.view.Y-r.Y, 0)-max(r.Bottom()-c.view.Bottom(), 0))
}
