package view

import (
	"slices"

	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/dodge"
	"gamebox/internal/games/shooter"
	shooterview "gamebox/internal/games/shooter/view"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	warningTicks = 42
	warheads     = 12 // that a missile bursts into
)

var emptyText = locale.T("No missiles", "导弹用完了")

func (v *view) react(s *dodge.State, event sim.Event) {
	at := effects.Pt(float32(event.X), float32(event.Y))
	switch event.Kind {
	case dodge.BulletEntered:
		v.warn(at, shooter.Look(event.Value))
	case dodge.NearMiss:
		v.art.Graze(v.layer, v.glides[event.Source].At(&s.Planes[event.Source].Ship), at)
	case dodge.MissileFired:
		v.launch(s, at)
	case dodge.NoMissile:
		if !v.rivals[event.Source] {
			v.layer.Float(effects.Label{At: at.Plus(effects.Pt(0, -10)), Text: emptyText, Color: dim})
		}
	case dodge.BulletCleared:
		v.art.Sparkle(v.layer, at, shooter.Look(event.Value))
	case dodge.PlaneDown:
		v.explode(at)
	}
}

// warn lights the edge where a bullet comes in, in the bullet's colour.
func (v *view) warn(at effects.Point, look shooter.Look) {
	gaps := [...]float32{at.Y, fieldSize - at.Y, at.X, fieldSize - at.X}
	inward := [...]effects.Point{{Y: 1}, {Y: -1}, {X: 1}, {X: -1}}
	edge := slices.Index(gaps[:], slices.Min(gaps[:]))
	frames := v.art.warnings[edge]
	v.layer.Emit(effects.Particle{
		Frames: frames, At: at.Plus(inward[edge].Times(min(frames[0].W, frames[0].H) / 2)),
		Ticks: warningTicks, Tint: shooterview.Glow(look), Fades: true,
	})
}

// launch sends warheads out with the blast's front, each trailing smoke, to burst at its rim.
func (v *view) launch(s *dodge.State, at effects.Point) {
	const puffs, cooled = 9, 3 // smoke still aglow would pass for bullets
	radius := float32(s.Rules.Missile.Radius)
	ticks := s.Rules.Missile.Radius * sim.TicksPerSecond / s.Rules.Missile.Speed
	for i := range warheads {
		sin, cos := effects.Turn(float32(i) / warheads)
		way := effects.Pt(cos, sin)
		for puff := 1; puff <= puffs; puff++ {
			v.layer.Emit(effects.Particle{
				Frames: v.art.smoke[cooled:], At: at.Plus(way.Times(radius * float32(puff+1) / (puffs + 2))),
				Speed: way.Times(0.5), Delay: ticks * puff / (puffs + 2), Ticks: 22, Fades: true,
			})
		}
		v.layer.Emit(effects.Particle{
			Frames: v.art.fireball, At: at.Plus(way.Times(radius - 14)), Delay: ticks - 3, Ticks: 16, Fades: true,
		})
	}
	v.layer.Shake(6)
}

func (v *view) explode(at effects.Point) {
	v.layer.Emit(effects.Particle{Frames: v.art.fireball, At: at, Ticks: 30, Zoom: 2})
	for i := range 4 {
		v.layer.Play(v.art.fireball, at.Plus(effects.Pt(v.layer.Within(26), v.layer.Within(26))), 4+4*i, 26)
	}
	v.layer.Spray(effects.Particle{Frames: v.art.shard, At: at, Ticks: 24, Drag: 0.05, Fades: true}, 12, 4)
	v.layer.Throw(v.layer.Art.Ember, at, effects.Point{}, 16, 5)
	v.layer.Shake(22)
}

// trail leaves vapour behind a plane's wing tips, or smoke behind its wreck and at last a splash.
func (v *view) trail(s *dodge.State, seat int) {
	plane := &s.Planes[seat]
	switch at, _ := fall(plane); {
	case !plane.Down:
		lean := float32(sim.Abs(plane.Bank)) / shooter.MaxBank
		for _, side := range [...]float32{-1, 1} {
			v.layer.Emit(effects.Particle{
				Frames: v.art.vapour, At: v.glides[seat].At(&plane.Ship).Plus(effects.Pt(side*(wingSpan-3*lean), 3)),
				Speed: effects.Pt(0, 2), Ticks: 12, Tint: canvas.Blue[4].Alpha(0.14 + 0.3*lean), Fades: true,
			})
		}
	case !v.wrecked(plane) || s.Over():
	case plane.DownTicks < fallTicks:
		v.layer.Emit(effects.Particle{
			Frames: v.art.smoke, At: at, Speed: effects.Pt(v.layer.Within(0.4), 0.8), Ticks: 30, Fades: true,
		})
	case plane.DownTicks == fallTicks:
		v.layer.Emit(effects.Particle{Frames: v.art.splash, At: at, Speed: effects.Pt(0, seaSpeed), Ticks: 36})
	}
}
