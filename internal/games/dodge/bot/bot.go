// Package bot plays Sixty Seconds through ordinary inputs. It sees only what a player sees.
package bot

import (
	"gamebox/internal/games/dodge"
	"gamebox/internal/games/shooter"
	"gamebox/internal/sim"
)

// homePull draws the plane gently back to where it started: the middle leaves the most ways out.
const homePull = 1

type bot struct {
	seat    int
	planner *shooter.Planner
}

// New returns a bot for one seat.
func New(skill sim.Difficulty, seat int, seed uint64) sim.Bot {
	return &bot{seat: seat, planner: shooter.NewPlanner(skill, seat, seed)}
}

// Input implements sim.Bot.
func (b *bot) Input(state sim.State) sim.Input {
	s := state.(*dodge.State)
	if s.Planes[b.seat].Down || s.Phase != dodge.Flying {
		return sim.Input{}
	}
	if b.planner.Due(s.Tick()) {
		b.look(s)
	}
	buttons := b.planner.Buttons(s.Tick())
	if b.planner.Cornered(s.Tick()) && s.Planes[b.seat].Missiles > 0 {
		buttons |= dodge.MissileButton
	}
	return sim.Input{Held: sim.Held{Buttons: buttons}}
}

func (b *bot) look(s *dodge.State) {
	plane := &s.Planes[b.seat]
	b.planner.Look(s.Tick(), shooter.Craft{
		X: plane.X, Y: plane.Y, Radius: int32(s.Rules.Plane.HitRadius * shooter.Pixel),
		Bounds: dodge.Airspace(), Speed: shooter.Speed(s.Rules.Plane.Speed),
	})
	bullets := s.Bullets.Bullets()
	for i := range bullets {
		b.seeBouncing(shooter.ThreatOf(&bullets[i]))
	}
	x, y := s.Home(b.seat)
	b.planner.Plan(shooter.Wish{X: x, Y: y, PullX: homePull, PullY: homePull})
}

// seeBouncing shows the planner a bullet and its mirror images in the edges that it is about to meet.
// Each image is outside the field, and so harmless, until the bounce.
func (b *bot) seeBouncing(t shooter.Threat) {
	b.planner.See(t)
	inX, inY := t, t
	bouncesX, bouncesY := b.mirror(&inX.X, &inX.VX), b.mirror(&inY.Y, &inY.VY)
	if bouncesX {
		b.planner.See(inX)
	}
	if bouncesY {
		b.planner.See(inY)
	}
	if bouncesX && bouncesY {
		inX.Y, inX.VY = inY.Y, inY.VY
		b.planner.See(inX)
	}
}

// mirror reflects one axis in the edge ahead, and reports whether that edge is met within the planner's horizon.
func (b *bot) mirror(place, speed *int32) bool {
	edge := int32(0)
	if *speed > 0 {
		edge = dodge.FieldSize * shooter.Pixel
	}
	meets := sim.Abs(edge-*place) < sim.Abs(*speed)*int32(b.planner.Horizon())
	*place, *speed = 2*edge-*place, -*speed
	return meets
}
