// Package effects is what every game's view needs besides its own art: particles, floating scores, shake,
// text that allocates nothing, banners, fireworks, and sounds that play once a tick.
//
// It names no game and never sees a state. It advances by tick, on random numbers of its own.
package effects

import "math"

// Point is a place or a speed, in the units that the view draws its field in.
type Point struct{ X, Y float32 }

// Pt is shorthand for a Point.
func Pt(x, y float32) Point { return Point{x, y} }

// Plus is the sum of two points.
func (p Point) Plus(other Point) Point { return Point{p.X + other.X, p.Y + other.Y} }

// Minus is the way from other to p.
func (p Point) Minus(other Point) Point { return Point{p.X - other.X, p.Y - other.Y} }

// Times scales p.
func (p Point) Times(factor float32) Point { return Point{p.X * factor, p.Y * factor} }

// Toward is the point a share of the way to another.
func (p Point) Toward(other Point, share float32) Point { return p.Plus(other.Minus(p).Times(share)) }

// Length is p's distance from the origin.
func (p Point) Length() float32 { return float32(math.Sqrt(float64(p.X*p.X + p.Y*p.Y))) }

// Turn is the sine and cosine of an angle given in whole turns.
func Turn(turns float32) (sin, cos float32) {
	s, c := math.Sincos(2 * math.Pi * float64(turns))
	return float32(s), float32(c)
}

// Floor rounds down.
func Floor(v float32) float32 { return float32(math.Floor(float64(v))) }

// Clamp keeps v from low to high.
func Clamp[N int | float32](v, low, high N) N { return min(max(v, low), high) }

// Scatter is a fixed jumble of its arguments, never negative, for variety that must look the same in every frame.
func Scatter(a, b int) int {
	h := uint32(a)*0x9e3779b1 ^ uint32(b)*0x85ebca6b
	h = (h ^ h>>15) * 0x2c1b3c6d
	return int((h ^ h>>13) >> 4)
}

// Arrival eases from 1 to 0 as age goes from 0 to ticks: how far something that slides in has yet to come.
func Arrival(age, ticks int) float32 {
	left := 1 - Clamp(float32(age)/float32(ticks), 0, 1)
	return left * left
}
