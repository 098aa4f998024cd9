package sim_test

import (
	"math"
	"testing"

	"gamebox/internal/sim"
)

const radiansPerStep = 2 * math.Pi / (1 << 32)

func TestSinesAreClose(t *testing.T) {
	var random sim.Random
	for i := range 100_000 {
		a := sim.Angle(random.Next())
		if i < 4096 {
			a = sim.Angle(i) << 20
		}
		sin, cos := sim.SinCos(a)
		wantSin, wantCos := math.Sincos(float64(a) * radiansPerStep)
		if math.Abs(float64(sin)-wantSin*sim.TrigOne) > 8 || math.Abs(float64(cos)-wantCos*sim.TrigOne) > 8 {
			t.Fatalf("SinCos(%d) = %d, %d; want %f, %f", a, sin, cos, wantSin*sim.TrigOne, wantCos*sim.TrigOne)
		}
	}
}

func TestAtan2IsClose(t *testing.T) {
	var random sim.Random
	for range 100_000 {
		shift := random.Below(60)
		y, x := int64(random.Next())>>shift, int64(random.Next())>>shift
		want := sim.Angle(int64(math.Round(math.Atan2(float64(y), float64(x)) / radiansPerStep)))
		if got := sim.Atan2(y, x); sim.Abs(int32(got-want)) > 4 {
			t.Fatalf("Atan2(%d, %d) = %d, want %d", y, x, got, want)
		}
	}
}

func TestEighthsOfATurnAreExact(t *testing.T) {
	for i, d := range [][2]int64{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}} {
		a := sim.Degrees(45*i - 720)
		if got := sim.Atan2(7*d[1], 7*d[0]); got != a || got.Degrees() != 45*i {
			t.Errorf("the angle of %v is %d, want %d", d, got, a)
		}
		if i%2 == 0 && (sim.Cos(a) != d[0]*sim.TrigOne || sim.Sin(a) != d[1]*sim.TrigOne) {
			t.Errorf("%d degrees gives %d, %d", 45*i, sim.Cos(a), sim.Sin(a))
		}
	}
}

func TestSqrtRoundsDown(t *testing.T) {
	var random sim.Random
	for range 10_000 {
		n := int64(random.Next() >> (1 + random.Below(63)))
		if r := uint64(sim.Sqrt(n)); r*r > uint64(n) || (r+1)*(r+1) <= uint64(n) {
			t.Fatalf("Sqrt(%d) = %d", n, r)
		}
	}
}
