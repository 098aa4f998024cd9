package sim

import "math/bits"

// Angle is a fraction of a turn, in 2^32 steps, so that it wraps by itself.
type Angle uint32

// Right angles, which are exact in every function here.
const (
	QuarterTurn Angle = 1 << 30
	HalfTurn    Angle = 1 << 31
)

// Sines and cosines have TrigBits fraction bits: a length's share along x is length*Cos(a)>>TrigBits.
const (
	TrigBits = 30
	TrigOne  = 1 << TrigBits
)

const (
	sineSteps    = 1 << 10
	sineShift    = 32 - 10
	tangentSteps = 1 << 9
	tangentShift = 32 - 9

	piQ60        = 3622009729038561421 // pi with 60 fraction bits
	perRadianQ32 = 683565276           // the Angle of one radian
)

// Turns is the angle of parts out of a whole turn, such as Turns(1, 24). Parts may be negative.
func Turns(parts, whole int) Angle {
	w := int64(whole)
	return Angle(((int64(parts)%w+w)%w<<32 + w/2) / w)
}

// Degrees is the angle of a whole number of degrees.
func Degrees(degrees int) Angle { return Turns(degrees, 360) }

// Degrees rounds an angle to whole degrees, from 0 to 359.
func (a Angle) Degrees() int { return int((uint64(a)*360 + 1<<31) >> 32 % 360) }

// Sin is the sine of an angle, out of TrigOne.
func Sin(a Angle) int64 {
	sin, _ := SinCos(a)
	return sin
}

// Cos is the cosine of an angle, out of TrigOne.
func Cos(a Angle) int64 { return Sin(a + QuarterTurn) }

// SinCos returns both, within 8 parts in TrigOne.
func SinCos(a Angle) (sin, cos int64) {
	near := &sines[(a+1<<(sineShift-1))>>sineShift]
	rest := int64(int32(a<<(32-sineShift))) * (piQ60 >> 32) >> 39 // in radians, out of TrigOne
	keep := TrigOne - rest*rest>>(TrigBits+1)
	sin, cos = int64(near.sin), int64(near.cos)
	return (sin*keep + cos*rest) >> TrigBits, (cos*keep - sin*rest) >> TrigBits
}

// Atan2 is the angle whose sine and cosine are in proportion to y and x, within 4 steps.
// It is exact along the axes and diagonals, and 0 for no direction at all.
func Atan2(y, x int64) Angle {
	rise, run := uint64(max(y, -y)), uint64(max(x, -x))
	var a Angle
	if rise > run {
		a = QuarterTurn - arctangent(run, rise)
	} else if run != 0 {
		a = arctangent(rise, run)
	}
	if x < 0 {
		a = HalfTurn - a
	}
	if y < 0 {
		a = -a
	}
	return a
}

// arctangent is for a slope of at most 1.
func arctangent(rise, run uint64) Angle {
	spare := max(0, bits.Len64(run)-31)
	slope := int64(rise >> spare << 32 / (run >> spare))
	step := (slope + 1<<(tangentShift-1)) >> tangentShift
	rest, near := slope-step<<tangentShift, &tangents[step]
	return near.angle + Angle((rest*(int64(near.rate)-rest*int64(near.bend)>>32)+1<<31)>>32)
}

// Sqrt is the square root, rounded down. It is 0 below 0.
func Sqrt(n int64) int64 {
	if n <= 0 {
		return 0
	}
	root := int64(1) << ((bits.Len64(uint64(n)) + 1) / 2)
	for {
		next := (root + n/root) / 2
		if next >= root {
			return root
		}
		root = next
	}
}

// The tables are summed from series in integers, since the math package differs between processors.
var sines, tangents = sineTable(), tangentTable()

func mulQ60(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	return high<<4 | low>>60
}

func sineTable() (table [sineSteps]struct{ sin, cos int32 }) {
	for i := range sineSteps/4 + 1 {
		x := piQ60 / (sineSteps / 2) * uint64(i)
		sum := int64(0)
		for n, term, sign := uint64(1), x, int64(1); term != 0; n, sign = n+2, -sign {
			sum += sign * int64(term)
			term = mulQ60(term, mulQ60(x, x)) / ((n + 1) * (n + 2))
		}
		sin := int32((sum + 1<<29) >> 30)
		table[i].sin, table[sineSteps/2-i].sin = sin, sin
		table[sineSteps/2+i].sin, table[(sineSteps-i)%sineSteps].sin = -sin, -sin
	}
	for i := range table {
		table[i].cos = table[(i+sineSteps/4)%sineSteps].sin
	}
	return table
}

// tangent is the arctangent at one slope, with the next two terms of its Taylor series there.
type tangent struct {
	angle      Angle
	rate, bend uint32
}

func tangentTable() (table [tangentSteps + 1]tangent) {
	for i := range table {
		k := uint64(i)
		inverse, _ := bits.Div64(tangentSteps*tangentSteps>>4, 0, tangentSteps*tangentSteps+k*k) // 1/(1+slope²)
		scaled := mulQ60(inverse, k*(1<<60/tangentSteps))
		sum := uint64(0)
		for n, term := uint64(1), scaled; term != 0; n++ { // Euler's series
			sum += term
			term = mulQ60(term, 1<<60-inverse) / (2*n + 1) * (2 * n)
		}
		angle, _ := bits.Div64(sum>>32, sum<<32, piQ60)
		table[i] = tangent{
			angle: Angle((angle + 1) / 2),
			rate:  uint32(mulQ60(inverse, perRadianQ32)),
			bend:  uint32(mulQ60(mulQ60(inverse, scaled), perRadianQ32)),
		}
	}
	return table
}
