package shooter

import (
	"slices"
	"strings"
	"unicode"
)

// Shape is the outline of an enemy bullet.
type Shape uint8

// The shapes. Rice, needles and darts point the way that they fly.
const (
	Ball Shape = iota
	Pellet
	Orb
	Ring
	Star
	Rice
	Needle
	Dart
	Shapes
)

// Colour is the colour of an enemy bullet.
type Colour uint8

// The colours.
const (
	Pink Colour = iota
	Red
	Gold
	Green
	Blue
	Violet
	Colours
)

// The words for shapes and colours in a BulletML label.
var (
	ShapeNames  = [Shapes]string{"ball", "pellet", "orb", "ring", "star", "rice", "needle", "dart"}
	ColourNames = [Colours]string{"pink", "red", "gold", "green", "blue", "violet"}
)

// ShapeSizes gives, in pixels, the radius that hits and about how wide and long each shape is drawn.
// What hits is well inside what is seen.
var ShapeSizes = [Shapes]struct{ HitRadius, Width, Length int32 }{
	Ball:   {3, 11, 11},
	Pellet: {2, 7, 7},
	Orb:    {7, 21, 21},
	Ring:   {4, 15, 15},
	Star:   {3, 13, 13},
	Rice:   {2, 7, 13},
	Needle: {2, 5, 17},
	Dart:   {3, 9, 13},
}

// Look is a shape in a colour. The zero Look is a pink ball.
type Look uint8

// Looks is how many there are.
const Looks = Look(Shapes) * Look(Colours)

// NewLook combines a shape and a colour.
func NewLook(shape Shape, colour Colour) Look { return Look(shape)*Look(Colours) + Look(colour) }

// LookOf reads a bullet's label, such as "red-orb" or "seed_Blue_star2": its words may name a shape and a colour,
// in any order. Without them it is a ball, and pink.
func LookOf(label string) Look {
	shape, colour := Ball, Pink
	for word := range strings.FieldsFuncSeq(strings.ToLower(label), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if i := slices.Index(ShapeNames[:], word); i >= 0 {
			shape = Shape(i)
		}
		if i := slices.Index(ColourNames[:], word); i >= 0 {
			colour = Colour(i)
		}
	}
	return NewLook(shape, colour)
}

// Shape is the look's shape.
func (l Look) Shape() Shape { return Shape(l/Look(Colours)) % Shapes }

// Colour is the look's colour.
func (l Look) Colour() Colour { return Colour(l) % Colours }

// Radius is the radius that hits, in units.
func (l Look) Radius() int32 { return ShapeSizes[l.Shape()].HitRadius * Pixel }

func (l Look) String() string { return ColourNames[l.Colour()] + "-" + ShapeNames[l.Shape()] }
