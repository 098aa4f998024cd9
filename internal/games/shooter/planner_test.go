package shooter

import (
	"testing"

	"gamebox/internal/sim"
)

// flight is a planner's craft among threats that fly straight.
type flight struct {
	*Planner
	Ship
	tick              int
	threats           []Threat
	hit, wasCornered  bool
	turns, firstMoved int
}

var arena = Field(300, 300)

func newFlight(skill sim.Difficulty, threats ...Threat) *flight {
	return &flight{Planner: NewPlanner(skill, 0, 1), Ship: Ship{X: 150 * Pixel, Y: 250 * Pixel}, threats: threats}
}

func (f *flight) run(ticks int, wish Wish) {
	for held := sim.Buttons(0); f.tick < ticks; f.tick++ {
		if f.Due(f.tick) {
			f.Look(f.tick, Craft{X: f.X, Y: f.Y, Radius: 2 * Pixel, Bounds: arena, Speed: 3 * Pixel})
			for _, t := range f.threats {
				f.See(t)
			}
			f.Plan(wish)
		}
		if next := f.Buttons(f.tick); next != held {
			if held, f.turns = next, f.turns+1; f.turns == 1 {
				f.firstMoved = f.tick
			}
		}
		f.wasCornered = f.wasCornered || f.Cornered(f.tick)
		f.Steer(sim.Held{Buttons: held}, 3*Pixel, arena)
		for i := range f.threats {
			t := &f.threats[i]
			t.X, t.Y = t.X+t.VX, t.Y+t.VY
			f.hit = f.hit || Within(t.X-f.X, t.Y-f.Y, t.Radius+2*Pixel)
		}
	}
}

// wall falls across the whole arena, but for a gap between two places.
func wall(gapFrom, gapTo int32) (threats []Threat) {
	for x := int32(0); x <= 300; x += 6 {
		if x < gapFrom || x > gapTo {
			threats = append(threats, Threat{X: x * Pixel, VY: 2 * Pixel, Radius: 3 * Pixel})
		}
	}
	return threats
}

var stay = Wish{X: 150 * Pixel, Y: 250 * Pixel, PullX: 1, PullY: 1}

func TestItFindsTheGapInAWall(t *testing.T) {
	f := newFlight(sim.Hard, wall(60, 72)...)
	if f.run(200, stay); f.hit || f.wasCornered {
		t.Errorf("hit %v, cornered %v", f.hit, f.wasCornered)
	}
}

func TestItKnowsWhenItIsCornered(t *testing.T) {
	f := newFlight(sim.Hard, wall(0, -1)...)
	if f.run(200, stay); !f.hit || !f.wasCornered {
		t.Errorf("hit %v, cornered %v", f.hit, f.wasCornered)
	}
}

func TestItFliesSmoothlyToItsWishAndLowerLevelsReactLater(t *testing.T) {
	later := maxPlanTicks
	for _, skill := range sim.Difficulties {
		f := newFlight(skill)
		f.run(300, Wish{X: 40 * Pixel, Y: 60 * Pixel, PullX: 4, PullY: 4})
		if !Within(f.X-40*Pixel, f.Y-60*Pixel, 20*Pixel) || f.turns > 6 || f.firstMoved >= later {
			t.Errorf("%v: at %d, %d after %d turns, the first in tick %d",
				skill, Pixels(f.X), Pixels(f.Y), f.turns, f.firstMoved)
		}
		later = f.firstMoved
	}
}

func crowd(count int, spread int32) []Threat {
	random, threats := sim.Random(1), make([]Threat, count)
	either := func(most int32) int32 { return int32(random.Below(2*int(most))) - most }
	for i := range threats {
		threats[i] = Threat{150*Pixel + either(spread), 250*Pixel + either(spread), either(Pixel), either(Pixel), Pixel}
	}
	return threats
}

func TestALookKeepsToItsBudgetInAnyCrowd(t *testing.T) {
	f := newFlight(sim.Hard, crowd(20_000, 20*Pixel)...)
	if f.run(1, stay); f.search.work < maxWork/2 || f.search.work > 2*maxWork {
		t.Errorf("it did %d of work", f.search.work)
	}
}

// BenchmarkTheDearestLook is a look that uses its whole budget.
func BenchmarkTheDearestLook(b *testing.B) {
	threats, p := crowd(maxThreats, 100*Pixel), NewPlanner(sim.Hard, 0, 1)
	for b.Loop() {
		p.Look(0, Craft{X: stay.X, Y: stay.Y, Bounds: arena, Speed: 4 * Pixel, SlowButton: sim.B, SlowSpeed: Pixel})
		for _, t := range threats {
			p.See(t)
		}
		p.Plan(stay)
	}
}
