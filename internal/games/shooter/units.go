// Package shooter is what the rules and bots of the two shooters share: units, steering, the looks of bullets,
// and a planner that dodges them.
//
// It knows neither game, and no screen or device.
package shooter

import "gamebox/internal/sim"

// Pixel is one pixel of a field, in the units of every place and length. X runs right and Y down,
// from the top left corner. Speeds are in units a tick.
const Pixel = 1 << 16

// Speed converts pixels a second, as rules files give them, to units a tick.
func Speed(pixelsASecond int) int32 { return int32(pixelsASecond * Pixel / sim.TicksPerSecond) }

// Pixels rounds a place or length to whole pixels.
func Pixels(units int32) int { return (int(units) + Pixel/2) >> 16 }

// Box is a rectangle, edges included.
type Box struct{ Left, Top, Right, Bottom int32 }

// Field is the box of a field so many pixels wide and high.
func Field(width, height int) Box { return Box{0, 0, int32(width * Pixel), int32(height * Pixel)} }

// Inset is the box with each edge moved inward, or outward if by is negative.
func (b Box) Inset(by int32) Box { return Box{b.Left + by, b.Top + by, b.Right - by, b.Bottom - by} }

// Clamp is the nearest place in the box.
func (b Box) Clamp(x, y int32) (int32, int32) {
	return min(max(x, b.Left), b.Right), min(max(y, b.Top), b.Bottom)
}

// Holds reports whether a place is in the box.
func (b Box) Holds(x, y int32) bool {
	return x >= b.Left && x <= b.Right && y >= b.Top && y <= b.Bottom
}

// Within reports whether an offset is no longer than reach.
func Within(dx, dy, reach int32) bool {
	return int64(dx)*int64(dx) <= int64(reach)*int64(reach)-int64(dy)*int64(dy)
}

// Length is the length of an offset, rounded down.
func Length(dx, dy int32) int32 { return int32(sim.Sqrt(int64(dx)*int64(dx) + int64(dy)*int64(dy))) }

// Limit shortens an offset to at most a length.
func Limit(dx, dy, length int32) (int32, int32) {
	if Within(dx, dy, length) {
		return dx, dy
	}
	whole := int64(Length(dx, dy))
	return int32(int64(dx) * int64(length) / whole), int32(int64(dy) * int64(length) / whole)
}
