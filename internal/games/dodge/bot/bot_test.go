package bot

import (
	"testing"

	"gamebox/internal/bulletml"
	"gamebox/internal/games/dodge"
	"gamebox/internal/games/shooter"
	"gamebox/internal/sim"
)

// flying is a match just past its ready.
func flying(t *testing.T) *dodge.State {
	t.Helper()
	s := start(t, sim.Options{Seed: 1})
	play(s, 1)
	return s
}

func TestItFiresAMissileOnlyWhenThereIsNoWayOut(t *testing.T) {
	for gap, want := range map[int]int32{0: 2, 12: 3} {
		s := flying(t)
		for i := gap; i < 90; i++ {
			out := bulletml.Polar(sim.Turns(i, 90), bulletml.One)
			from := bulletml.Vec{X: 80 * out.X, Y: 80 * out.Y}.Add(shooter.Vec(s.Home(0)))
			s.Bullets.Add(bulletml.Bullet{Pos: from, Vel: bulletml.Vec{}.Sub(out)})
		}
		if play(s, 100, New(sim.Hard, 0, 1)); s.Planes[0].Down || s.Planes[0].Missiles != want {
			t.Errorf("in a ring that lacks %d bullets, the plane is %+v", gap, s.Planes[0])
		}
	}
}

func TestItForeseesABounce(t *testing.T) {
	s := flying(t)
	s.Planes[0].X = 24 * shooter.Pixel
	b := New(sim.Hard, 0, 1)
	// These have passed the plane and are flying away, but come back as a wall along its way home.
	for y := 174; y <= 186; y += 4 {
		s.Bullets.Add(bulletml.Bullet{Pos: bulletml.Pixels(12, y), Vel: bulletml.Pixels(-5, 0)})
	}
	if play(s, 90, b); s.Planes[0].Down || s.Planes[0].Missiles < 3 {
		t.Errorf("the plane is %+v", s.Planes[0])
	}
}

func TestAFreshBotCanTakeOverAtAnyTick(t *testing.T) {
	s, random := flying(t), sim.Random(1)
	for s.Phase == dodge.Flying && s.Clock < minute {
		play(s, int(s.Clock)+1+random.Below(100), New(sim.Hard, 0, random.Next()))
	}
	if s.Planes[0].Down {
		t.Errorf("a relay of bots fell after %d ticks", s.Clock)
	}
}

func TestTheBestBotIsLastStanding(t *testing.T) {
	s := start(t, sim.Options{Mode: dodge.LastStanding, Seats: 4, Seed: 1})
	play(s, 5*minute, New(sim.Easy, 0, 1), New(sim.Hard, 1, 1), New(sim.Normal, 2, 1))
	if s.Phase != dodge.Ending || s.Place(1) != 1 {
		t.Errorf("the planes are %+v", s.Planes)
	}
}
