package bulletml

import (
	"errors"
	"slices"
	"testing"

	"gamebox/internal/bulletml/patterngen"
	"gamebox/internal/sim"
	"gamebox/internal/sim/simtest"
)

func TestTheStateHasNoPadding(t *testing.T) {
	if err := errors.Join(
		simtest.Flat[Bullet](), simtest.Flat[counters](), simtest.Flat[emitter](),
		simtest.Flat[thread](), simtest.Flat[alarm](), simtest.Flat[glide](), simtest.Flat[curve](),
	); err != nil {
		t.Error(err)
	}
}

func TestAnEmitterEndsLoopsPausesAndStops(t *testing.T) {
	f, id := started(t, Config{SpeedUnit: 2 * One}, "action#top{"+shot+"wait{3}} action#top2{wait{1}}")
	if steps(f, 2); f.Emitter(id) == nil {
		t.Error("it ended before its last wait")
	}
	if f.Step(); f.Move(id, Vec{}) {
		t.Error("it outlived its last wait")
	}
	f = NewField(f.Config)
	f.SetTarget(0, Pixels(9, 0))
	other, id := f.Start(Emitter{}), f.Start(Emitter{Loop: true})
	f.Stop(other)
	if got := shots(f, 8); got != "0:90*2 3:90*2 6:90*2" {
		t.Errorf("a loop fired %s", got)
	}
	f.Emitter(id).Paused = true
	steps(f, 10)
	f.Emitter(id).Paused = false
	f.Move(id, Pixels(9, 9))
	if steps(f, 2); f.Fired() != 4 || f.Bullets()[3].Born != 19 || f.Bullets()[3].Pos != Pixels(9, 9) {
		t.Errorf("after a pause there are %v", f.Bullets())
	}
	f.StopAll()
	if steps(f, 9); f.Fired() != 4 {
		t.Errorf("it fired %d when stopped", f.Fired())
	}
}

func TestAimGoesToTheTargetOrTheNearest(t *testing.T) {
	f := NewField(Config{Patterns: []*Pattern{compiled(t, "action#top{"+shot+"}")}})
	aim := func(target Target, want int) {
		t.Helper()
		f.Clear(nil)
		f.Start(Emitter{Target: target})
		if f.Step(); f.Bullets()[0].Vel.Heading().Degrees() != want {
			t.Errorf("target %d gave %s, want %d", target, course(f.Bullets()[0].Vel), want)
		}
	}
	f.SetTarget(1, Pixels(90, 0))
	f.SetTarget(3, Pixels(-20, 0))
	aim(1, 90)
	aim(Nearest, 270)
	f.DropTarget(3)
	aim(3, 90)
	f.DropTarget(1)
	aim(Nearest, 90)
}

func TestLooksComeFromTheHostOrInTurn(t *testing.T) {
	const pattern = "action#top{fire#big{bullet{}} fire{bullet#round{}}" + shot + "}"
	byLabel := func(_ int, kind Kind) Look { return Look(len(kind.Label)) }
	for want, config := range map[[3]Look]Config{{3, 5, 0}: {Look: byLabel}, {0, 1, 0}: {Radii: make([]Fixed, 2)}} {
		f, _ := started(t, config, pattern)
		f.Step()
		if b := f.Bullets(); [3]Look{b[0].Look, b[1].Look, b[2].Look} != want {
			t.Errorf("got %v, want %v", b, want)
		}
	}
}

func TestEdges(t *testing.T) {
	for edge, want := range map[Edge][]Vec{
		Open: {Pixels(13, 5), Pixels(5, -2), Pixels(10, 5)}, Cull: {Pixels(10, 5)},
		Bounce: {Pixels(7, 5), Pixels(5, -2), Pixels(10, 5)},
	} {
		f := NewField(Config{Edge: edge, Box: Box{Max: Pixels(10, 10)}})
		f.Add(Bullet{Pos: Pixels(9, 5), Vel: Pixels(2, 0)})
		f.Add(Bullet{Pos: Pixels(5, -4), Vel: Pixels(0, 1)})
		f.Add(Bullet{Pos: Pixels(8, 5), Vel: Pixels(1, 0)})
		steps(f, 2)
		if !slices.EqualFunc(f.Bullets(), want, func(b Bullet, pos Vec) bool { return b.Pos == pos }) {
			t.Errorf("edge %d left %v", edge, f.Bullets())
		}
	}
}

func TestABulletGrazesEachSeatOnce(t *testing.T) {
	f := NewField(Config{Radii: []Fixed{One, 4 * One}})
	f.Add(Bullet{Pos: Pixels(3, 4)})
	f.Add(Bullet{Pos: Pixels(9, 9)})
	f.Add(Bullet{Pos: Pixels(3, 4), Look: 1})
	grazes := 0
	for _, seat := range []int{0, 0, 1} {
		if hit := f.Touch(Probe{Hit: One, Graze: 10 * One, Seat: seat}, func(Bullet) { grazes++ }); hit != 2 {
			t.Errorf("bullet %d hit", hit)
		}
	}
	if f.Remove(2); grazes != 2 || f.Touch(Probe{Hit: One}, nil) != -1 {
		t.Errorf("there were %d grazes, and %v are left", grazes, f.Bullets())
	}
}

func TestClearingLeavesOtherScriptsWithTheirBullets(t *testing.T) {
	f, _ := started(t, Config{}, `action#top{repeat{times{4}
		fire{speed:sequence{1} bullet{action{wait{10} changeSpeed{speed:relative{10} term{1}}}}}}}`)
	steps(f, 2)
	var cleared []Vec
	f.ClearAround(Vec{One * 3 / 2, 0}, One, func(b Bullet) { cleared = append(cleared, b.Pos) })
	steps(f, 12)
	if b := f.Bullets(); !slices.Equal(cleared, []Vec{Pixels(1, 0), Pixels(2, 0)}) ||
		len(b) != 2 || b[0].Vel != Pixels(13, 0) || b[1].Vel != Pixels(14, 0) {
		t.Errorf("it cleared %v and left %v", cleared, b)
	}
}

func TestBudgets(t *testing.T) {
	for pattern, want := range map[string]Overrun{
		"action#top{wait{2}\nactionRef#a{}} action#a{actionRef#a{} wait{1}}":            {WorkBudget, 2, 0, 2},
		"action#top{\nrepeat{times{99999} repeat{times{99999} action{}}}}":              {WorkBudget, 0, 0, 2},
		"action#top{repeat{times{2}\nfire{bullet{actionRef#top{}}}}}":                   {BulletBudget, 5, 0, 2},
		"action#top{wait{1} actionRef#top{} actionRef#top{}} action#top2{" + shot + "}": {},
	} {
		f, _ := started(t, Config{MaxBullets: 100, MaxWork: 1000}, pattern)
		if steps(f, 2000); f.Overrun() != want || len(f.Bullets()) > 100 {
			t.Errorf("%s: got %v with %d bullets, want %v", pattern, f.Overrun(), len(f.Bullets()), want)
		}
	}
}

func TestARunawayIsStoppedAndOthersPutOff(t *testing.T) {
	f := NewField(Config{MaxWork: 1000, Patterns: []*Pattern{
		compiled(t, "action#top{actionRef#top{}}"), compiled(t, "action#top{"+shot+"wait{3}"+shot+"}"),
	}})
	runaway := f.Start(Emitter{Loop: true})
	f.Start(Emitter{Pattern: 1})
	if got := shots(f, 9); got != "1:0*1 3:0*1" || f.Emitter(runaway) != nil {
		t.Errorf("the other fired %s, and the runaway is %v", got, f.Emitter(runaway))
	}
}

// busy loops many random patterns.
func busy(t testing.TB) *Field {
	config := Config{Edge: Cull, Box: Box{Pixels(-225, -250), Pixels(225, 250)}, MaxBullets: 2000}
	for seed := range uint64(40) {
		pattern, err := Compile(patterngen.Pattern(seed))
		if err != nil {
			t.Fatal(err)
		}
		config.Patterns = append(config.Patterns, pattern)
	}
	f := NewField(config)
	f.Reserve(config.MaxBullets)
	f.SetTarget(0, Pixels(30, 200))
	for i := range config.Patterns {
		f.Start(Emitter{Pattern: uint16(i), Loop: true, Rank: One / 2})
	}
	steps(f, 300)
	return f
}

func TestRollingBackChangesNothingAndAllocatesNothing(t *testing.T) {
	f, saved := busy(t), busy(t)
	if n := testing.AllocsPerRun(100, func() {
		saved.CopyFrom(f)
		steps(f, 3)
		want := f.Hash()
		f.CopyFrom(saved)
		if steps(f, 3); f.Hash() != want || saved.Hash() == want {
			t.Fatal("the hash does not follow the state")
		}
		f.Touch(Probe{Graze: 50 * One}, func(Bullet) {})
		f.ClearAround(Vec{}, 9*One, nil)
	}); n != 0 {
		t.Errorf("it allocated %v times a pass", n)
	}
	saved.CopyFrom(f)
	saved.Reseed(1)
	steps(f, 30)
	if steps(saved, 30); slices.Equal(saved.Bullets(), f.Bullets()) {
		t.Error("a reseeded copy knows the future")
	}
}

// This holds every processor, and every later release, to the same bullets: replays depend on them.
func TestTheSameBulletsEverywhere(t *testing.T) {
	const want = 0xb20909a7d48ce25
	if got := sim.HashAll(busy(t).Bullets()); got != want {
		t.Errorf("got %#x, want %#x", got, uint64(want))
	}
}

func BenchmarkStepAndTouch100000(b *testing.B) {
	f := NewField(Config{MaxBullets: 100_000, Edge: Bounce, Box: Box{Max: Pixels(450, 500)}, Radii: []Fixed{3 * One}})
	var random sim.Random
	for f.Add(Bullet{Pos: Pixels(random.Below(450), random.Below(500)), Vel: Polar(sim.Angle(random.Next()), 2*One)}) {
	}
	for b.Loop() {
		f.Step()
		f.Touch(Probe{Pos: Pixels(225, 400), Hit: 2 * One, Graze: 16 * One}, func(Bullet) {})
	}
}

func BenchmarkRollBack8Ticks(b *testing.B) {
	f, saved := busy(b), busy(b)
	for b.Loop() {
		f.CopyFrom(saved)
		steps(f, 8)
		f.Hash()
	}
	b.ReportMetric(float64(len(f.Bullets())), "bullets")
}
