package bulletml

import (
	"math"
	"math/bits"

	"gamebox/internal/sim"
)

// Fixed is a number with FractionBits fraction bits. Add it, subtract it and scale it by whole numbers
// with Go's operators: a pixel and a half is One*3/2. The product of two needs Mul.
type Fixed int64

// The scale of Fixed.
const (
	FractionBits       = 32
	One          Fixed = 1 << FractionBits
)

const (
	largest  Fixed = math.MaxInt64
	halfTurn       = 180 * One
	fullTurn       = 360 * One

	// nearlyWhole makes up for rounding, so that 1/3*3 counts as 1.
	nearlyWhole = One >> 16
	// longest bounds a count of ticks or passes, so that adding it to a tick stays within 32 bits.
	longest = 1 << 30
)

// Int is a whole number as a Fixed.
func Int(n int) Fixed { return Fixed(n) << FractionBits }

// Floor rounds down to a whole number.
func (a Fixed) Floor() int { return int(a >> FractionBits) }

// Mul multiplies. A product out of range is the largest number of its sign.
func (a Fixed) Mul(b Fixed) Fixed {
	high, low := bits.Mul64(a.size(), b.size())
	if high>>(FractionBits-1) != 0 {
		return largest.signedAs(a ^ b)
	}
	return Fixed(high<<FractionBits | low>>FractionBits).signedAs(a ^ b)
}

// Div divides. A quotient out of range is the largest number of its sign, and anything over zero is zero.
func (a Fixed) Div(b Fixed) Fixed {
	switch {
	case b == 0:
		return 0
	case a.size()>>(FractionBits-1) >= b.size():
		return largest.signedAs(a ^ b)
	}
	quotient, _ := bits.Div64(a.size()>>FractionBits, a.size()<<FractionBits, b.size())
	return Fixed(quotient).signedAs(a ^ b)
}

func (a Fixed) size() uint64 { return uint64(max(a, -a)) }

func (a Fixed) signedAs(b Fixed) Fixed { return a ^ b>>63 - b>>63 }

// plus adds, and stops at the ends of the range.
func (a Fixed) plus(b Fixed) Fixed {
	sum := a + b
	if (sum^a)&(sum^b) < 0 {
		return largest.signedAs(a)
	}
	return sum
}

// count truncates a wait, a term or a number of passes toward zero.
func (a Fixed) count() int32 {
	return int32(Fixed(min((a.size()+uint64(nearlyWhole))>>FractionBits, longest)).signedAs(a))
}

// scaled multiplies by a sine or cosine, without overflow for any length.
func (a Fixed) scaled(ratio int64) Fixed {
	return a>>sim.TrigBits*Fixed(ratio) + a&(sim.TrigOne-1)*Fixed(ratio)>>sim.TrigBits
}

// angle converts degrees.
func (a Fixed) angle() sim.Angle { return sim.Angle(a / 360) }

// wrapped brings degrees into 0 to 360, without 360 itself.
func (a Fixed) wrapped() Fixed {
	if uint64(a) < uint64(fullTurn) {
		return a
	} else if a %= fullTurn; a < 0 {
		return a + fullTurn
	}
	return a
}

// Vec is a place or a velocity in pixels, with x right and y down.
type Vec struct{ X, Y Fixed }

// Pixels is a Vec of whole pixels.
func Pixels(x, y int) Vec { return Vec{Int(x), Int(y)} }

// Polar is the Vec of a length along a heading: 0 is up, and a quarter turn is right.
func Polar(heading sim.Angle, length Fixed) Vec {
	sin, cos := sim.SinCos(heading)
	return Vec{length.scaled(sin), length.scaled(-cos)}
}

// Add is v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub is v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Heading is the reverse of Polar.
func (v Vec) Heading() sim.Angle { return sim.Atan2(int64(v.X), int64(-v.Y)) }

// Within reports whether v is no longer than radius.
func (v Vec) Within(radius Fixed) bool {
	return radius >= 0 && max(v.X.size(), v.Y.size()) <= uint64(radius) && v.squared() <= radius.Mul(radius)
}

func (v Vec) squared() Fixed { return v.X.Mul(v.X).plus(v.Y.Mul(v.Y)) }

// Box is a rectangle, with its edges.
type Box struct{ Min, Max Vec }

// Holds reports whether a place is in the box.
func (b Box) Holds(p Vec) bool {
	return uint64(p.X-b.Min.X) <= uint64(b.Max.X-b.Min.X) && uint64(p.Y-b.Min.Y) <= uint64(b.Max.Y-b.Min.Y)
}
