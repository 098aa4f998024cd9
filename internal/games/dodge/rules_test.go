package dodge

import (
	"slices"
	"testing"

	"gamebox/internal/bulletml"
	"gamebox/internal/games/shooter"
	"gamebox/internal/sim"
	"gamebox/internal/sim/simtest"
)

// run is a match under test, with the events so far.
type run struct {
	*State
	events sim.Events
}

func begin(t *testing.T, options sim.Options) *run {
	t.Helper()
	if options.Seats > 1 {
		options.Mode = LastStanding
	}
	r := &run{State: simtest.Start[*State](t, NewGame(nil), options)}
	r.hold(r.Rules.Run.ReadyTicks, 0)
	return r
}

// calm begins a match that no bullet enters.
func calm(t *testing.T, seats int) *run {
	t.Helper()
	r := begin(t, sim.Options{Seats: seats})
	r.Rules.Bullets.AtStart, r.Rules.Bullets.AtGoal, r.Rules.Bullets.OvertimeTicks = 0, 0, sim.MaxTicks
	return r
}

// unhittable begins a match whose planes nothing can hit.
func unhittable(t *testing.T, options sim.Options) *run {
	t.Helper()
	r := begin(t, options)
	r.Rules.Plane.HitRadius = -int(shooter.ShapeSizes[shooter.Orb].HitRadius)
	return r
}

// hold plays some ticks with the first seat holding buttons.
func (r *run) hold(ticks int, buttons sim.Buttons) {
	for range ticks {
		r.Step([]sim.Input{{Held: sim.Held{Buttons: buttons}}, {}, {}, {}}, &r.events)
	}
}

// put adds a ball some pixels from a seat's plane, with a velocity in pixels a tick.
func (r *run) put(seat, dx, dy, vx, vy int) {
	at := shooter.Vec(r.Planes[seat].X, r.Planes[seat].Y).Add(bulletml.Pixels(dx, dy))
	r.Bullets.Add(bulletml.Bullet{Pos: at, Vel: bulletml.Pixels(vx, vy)})
}

func (r *run) all(kind sim.EventKind) sim.Events {
	return slices.DeleteFunc(slices.Clone(r.events), func(e sim.Event) bool { return e.Kind != kind })
}

func TestTheWorldIsFlat(t *testing.T) {
	if err := simtest.Flat[World](); err != nil {
		t.Error(err)
	}
}

func TestTheClockAndTheBulletsWaitUntilReady(t *testing.T) {
	r := begin(t, sim.Options{})
	if r.Phase != Flying || r.Clock != 0 || len(r.Bullets.Bullets()) != 0 || r.Tick() > sim.TicksPerSecond {
		t.Errorf("at tick %d: phase %d, clock %d, %d bullets", r.Tick(), r.Phase, r.Clock, len(r.Bullets.Bullets()))
	}
}

func TestBulletsEnterFromEveryEdgeAndNeverNearAPlane(t *testing.T) {
	r := begin(t, sim.Options{Seed: 3})
	r.Planes[0].X = Airspace().Left
	edges, speeds := map[[2]bool]int{}, map[int32]bool{}
	for range 600 {
		r.Bullets.Clear(nil)
		r.hold(1, 0)
		for _, b := range r.Bullets.Bullets() {
			entry := shooter.ThreatOf(&b)
			if shooter.Within(entry.X-r.Planes[0].X, entry.Y-r.Planes[0].Y, 100*shooter.Pixel) {
				t.Fatalf("a bullet entered at %+v", entry)
			}
			if Field().Inset(1).Holds(entry.X, entry.Y) || !Field().Holds(entry.X+entry.VX, entry.Y+entry.VY) {
				t.Fatalf("%+v is not coming in from an edge", entry)
			}
			edges[[2]bool{entry.X > entry.Y, entry.X+entry.Y > Field().Right}]++
			speeds[shooter.Length(entry.VX, entry.VY)/(shooter.Pixel/10)] = true
		}
	}
	if len(edges) != 4 || len(speeds) < 6 {
		t.Errorf("they came from %d edges at %d speeds", len(edges), len(speeds))
	}
}

func TestBulletsBounceOffTheEdges(t *testing.T) {
	r := calm(t, 1)
	r.put(0, 170, -170, 2, -1)
	r.hold(20, 0)
	if b := r.Bullets.Bullets()[0]; b.Pos != bulletml.Pixels(330, 10) || b.Vel != bulletml.Pixels(-2, 1) {
		t.Errorf("the bullet is %+v", shooter.ThreatOf(&b))
	}
}

func TestBulletsThickenWithTimeAndDifficulty(t *testing.T) {
	easier := 0
	for _, difficulty := range sim.Difficulties {
		r, earlier := unhittable(t, sim.Options{Difficulty: difficulty}), 0
		for range 4 {
			r.hold(20*sim.TicksPerSecond, 0)
			count := len(r.Bullets.Bullets())
			if count <= earlier {
				t.Errorf("%v: %d bullets at tick %d, after %d", difficulty, count, r.Clock, earlier)
			}
			earlier = count
		}
		if earlier <= easier {
			t.Errorf("%v has %d bullets, and the difficulty below %d", difficulty, earlier, easier)
		}
		easier = earlier
	}
}

func TestOneHitEndsTheRunWithControlLost(t *testing.T) {
	r := calm(t, 1)
	r.put(0, 30, 0, -1, 0)
	r.hold(25, 0)
	fell := r.Planes[0]
	r.hold(r.Rules.Run.EndingTicks, sim.Left|MissileButton)
	if !fell.Down || r.Planes[0].Ship != fell.Ship || len(r.all(MissileFired))+len(r.all(NearMiss)) > 0 {
		t.Errorf("the plane was %+v, and is %+v", fell, r.Planes[0])
	}
	if result := r.Result(); result.Outcome(0) != sim.Lost || result[0].Score != 24 || r.Clock != 24 {
		t.Errorf("the result is %+v, with the clock at %d", result, r.Clock)
	}
	if down := r.all(PlaneDown); len(down) != 1 || !down[0].Final {
		t.Errorf("it was reported as %+v", down)
	}
}

func TestABulletThroughTheWingIsANearMissOnEachPass(t *testing.T) {
	r := calm(t, 1)
	r.put(0, 30, 7, -4, 0)
	r.put(0, 30, 40, -4, 0)
	if r.hold(12, 0); r.Planes[0].Down || r.Planes[0].NearMisses != 1 || r.Planes[0].NearTicks == 0 {
		t.Errorf("after one pass the plane is %+v", r.Planes[0])
	}
	if r.hold(100, 0); len(r.all(NearMiss)) != 2 {
		t.Errorf("after two there were %d near misses", len(r.all(NearMiss)))
	}
}

func TestAMissileClearsTheBulletsAroundWhichThenReenter(t *testing.T) {
	r := unhittable(t, sim.Options{})
	r.hold(600, 0)
	r.hold(20, MissileButton)
	cleared := len(r.all(BulletCleared))
	if left := len(r.Bullets.Bullets()); cleared < 5 || left >= r.Quota() || left < r.Quota()/2 {
		t.Errorf("it cleared %d and left %d of %d", cleared, left, r.Quota())
	}
	if r.hold(100, MissileButton); len(r.Bullets.Bullets()) < r.Quota()-1 || len(r.all(MissileFired)) != 1 {
		t.Errorf("later there are %d of %d, and %v", len(r.Bullets.Bullets()), r.Quota(), r.all(MissileFired))
	}
}

func TestAMissileSavesThePlaneAtTheLastTick(t *testing.T) {
	r := calm(t, 1)
	r.put(0, 6, 0, -2, 0)
	if r.hold(30, MissileButton); r.Planes[0].Down {
		t.Error("it was hit")
	}
}

func TestMissilesRunOutAndADoublePressWastesNone(t *testing.T) {
	r := calm(t, 1)
	for range r.Rules.Missile.Count {
		for _, buttons := range []sim.Buttons{MissileButton, 0, MissileButton, 0} {
			r.hold(2, buttons)
		}
		r.hold(30, 0)
	}
	if r.hold(1, MissileButton); len(r.all(MissileFired)) != r.Rules.Missile.Count || len(r.all(NoMissile)) != 1 {
		t.Errorf("fired %v, and refused %v", r.all(MissileFired), r.all(NoMissile))
	}
}

func TestSixtySecondsWinsAndPlayGoesOn(t *testing.T) {
	for ticks, want := range map[int]sim.Outcome{3599: sim.Lost, 3600: sim.Won, 4000: sim.Won} {
		r := calm(t, 1)
		r.hold(ticks, 0)
		r.put(0, 0, 0, 0, 0)
		r.hold(100, 0)
		won := len(r.all(GoalReached)) == 1
		if result := r.Result(); result.Outcome(0) != want || result[0].Score != ticks || won != (want == sim.Won) {
			t.Errorf("after %d ticks: %+v, and %v", ticks, result, r.all(GoalReached))
		}
	}
}

func TestTheLastPlaneStandingWins(t *testing.T) {
	r := calm(t, 4)
	for _, seats := range [][]int{{2}, {0, 3}} {
		r.hold(10, 0)
		for _, seat := range seats {
			r.put(seat, 0, 0, 0, 0)
		}
	}
	r.hold(1, 0)
	r.put(1, 0, 0, 0, 0) // too late to matter
	r.hold(100, 0)
	for seat, want := range []int{2, 1, 4, 2} {
		if got := r.Result()[seat].Place; got != want {
			t.Errorf("seat %d is placed %d, want %d", seat, got, want)
		}
	}
}

func TestTheLastTwoFallingTogetherDraw(t *testing.T) {
	r := calm(t, 2)
	r.put(0, 0, 0, 0, 0)
	r.put(1, 0, 0, 0, 0)
	if r.hold(100, 0); r.Result().Outcome(0) != sim.Draw {
		t.Errorf("the result is %+v", r.Result())
	}
}

func TestAForfeitLosesButNotOnceTheMatchIsDecided(t *testing.T) {
	r, forfeit := calm(t, 2), sim.Input{Command: sim.Command{Kind: sim.Forfeit}}
	r.Step([]sim.Input{forfeit, {}}, nil)
	r.Step([]sim.Input{{}, forfeit}, nil)
	if r.hold(100, 0); r.Result().Outcome(0) != sim.Lost || r.Result().Outcome(1) != sim.Won {
		t.Errorf("the result is %+v", r.Result())
	}
}
