package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/shooter"
	shooterview "gamebox/internal/games/shooter/view"
	"gamebox/internal/games/thunder"
	"gamebox/internal/games/thunder/stages"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// Smaller scores would only clutter the field.
const leastScoreShown = 300

var (
	itemLabels = [stages.Items]locale.Text{
		stages.Power: locale.T("POWER UP", "火力升级"), stages.Bomb: locale.T("BOMB", "炸弹"),
		stages.Repair: locale.T("REPAIR", "修复"),
	}
	withScenery = shooterview.At(0, thunder.ScrollSpeed)
)

func (v *view) react(s *thunder.State, event sim.Event) {
	air, at := v.air, effects.Pt(float32(event.X), float32(event.Y))
	switch event.Kind {
	case sim.StageBegan:
		air.Clear()
		v.ground.Clear()
	case thunder.SpreadFired:
		nose := v.shipAt(s, event.Source).Plus(effects.Pt(0, noseY))
		air.Emit(effects.Particle{Frames: v.art.flare, At: nose, Ticks: 3, Tint: canvas.Teal[3]})
	case thunder.Grazed:
		const reach = 14
		v.art.shooter.Graze(air, at, at.Plus(effects.Pt(air.Within(reach), air.Within(reach))))
	case thunder.ShipStruck:
		air.Play(air.Art.Burst, at, 0, 16)
		air.Shake(8)
	case thunder.ShipHurt:
		air.Explode(at)
		air.Shake(16)
	case thunder.ShipDown:
		v.blasts(at, 22, 22, 6)
		v.wave(at, 3, seatLooks[event.Source].light)
		air.Shake(36)
	case thunder.Bombed:
		air.Shake(40)
		if event.Value == 1 {
			air.Float(effects.Label{At: at, Text: locale.T("SAVED!", "绝处逢生！")})
		}
	case thunder.ItemTaken:
		air.Sparkle(at)
		if text := itemLabels[event.Value]; text != (locale.Text{}) {
			air.Float(effects.Label{At: at, Text: text})
		}
	case thunder.EnemyFired:
		air.Emit(effects.Particle{Frames: v.art.flare, At: at, Ticks: 4, Tint: canvas.Pink[2]})
	case thunder.EnemyHit:
		air.Play(air.Art.Spark, at, 0, 6)
		air.Throw(air.Art.Ember, at, effects.Pt(0, 1.5), 1, 2)
	case thunder.EnemyDestroyed:
		v.destroy(stages.Kind(event.Value), at, s.Stage().Scenery)
	case thunder.Scored:
		if event.Value >= leastScoreShown {
			air.Float(effects.Label{At: at, Number: event.Value})
		}
	case thunder.AttackEnded:
		v.endAttack(at, event.Value)
	case thunder.BulletCancelled:
		v.art.shooter.Sparkle(air, at, shooter.NewLook(shooter.Star, shooter.Gold))
	}
}

func (v *view) destroy(kind stages.Kind, at point, scenery stages.Scenery) {
	air, build := v.air, &stages.Builds[kind]
	w, h := float32(build.Width)/2, float32(build.Height)/2
	switch build.Class {
	case stages.Small:
		air.Throw(air.Art.Chip, at, point{}, 3, 3)
		air.Throw(air.Art.Ember, at, point{}, 4, 3)
		air.Play(air.Art.Blast, at, 0, 22)
	case stages.Large:
		air.Explode(at)
		v.blasts(at, w, h, int(w+h)/14)
		v.wave(at, 1.5, canvas.Gold[3])
	default:
		air.Emit(effects.Particle{Frames: air.Art.Blast, At: at, Ticks: 56, Zoom: effects.Floor(w / 18)})
		v.blasts(at, w*1.2, h*1.2, int(w+h)/6)
		v.wave(at, w/14, canvas.Gold[3])
		air.Spray(effects.Particle{Frames: air.Art.Chip, At: at, Ticks: 40, Zoom: 2, Drag: 0.02}, 36, 6)
		air.Shake(int(w) / 2)
		if build.Class == stages.Boss {
			v.glareTicks = bossGlareTicks
		}
	}
	if !build.Surface {
		return
	}
	if scenery == stages.Coast {
		v.ground.Emit(effects.Particle{
			Frames: v.art.halo, At: at, Speed: withScenery, Ticks: 70, Fades: true, Tint: canvas.Blue[3].Alpha(0.6),
		})
		return
	}
	v.ground.Emit(effects.Particle{
		Frames: v.art.wreck, At: at, Speed: withScenery, Ticks: fieldHeight, Tint: gorgeTint,
	})
}

// blasts goes off here and there in a box, one after another.
func (v *view) blasts(at point, halfWidth, halfHeight float32, count int) {
	for i := range count {
		v.air.Play(v.air.Art.Blast, at.Plus(effects.Pt(v.air.Within(halfWidth), v.air.Within(halfHeight))), 2*i, 28)
	}
}

// wave is a ring that spreads to so many times its sprite's size.
func (v *view) wave(at point, zoom float32, tint canvas.Color) {
	const steps, stepTicks = 6, 2
	for i := range steps {
		share := float32(i+1) / steps
		v.air.Emit(effects.Particle{
			Frames: v.art.halo, At: at, Delay: i * stepTicks, Ticks: stepTicks, Zoom: zoom * (0.4 + share),
			Tint: tint.Alpha(1.1 - share),
		})
	}
}

func (v *view) endAttack(at point, bonus int) {
	below := at.Plus(effects.Pt(0, 110))
	if bonus < 0 {
		v.air.Float(effects.Label{At: below, Text: locale.T("TIME UP", "时间到"), Color: canvas.Steel[2], Zoom: 2})
		return
	}
	v.blasts(at, 70, 40, 10)
	v.wave(at, 4, canvas.White)
	v.air.Shake(20)
	if bonus > 0 {
		v.air.Float(effects.Label{At: below, Text: locale.T("PERFECT!", "完美！"), Zoom: 2})
		v.air.Float(effects.Label{At: below.Plus(effects.Pt(0, 28)), Form: "+", Number: bonus, Zoom: 2})
	}
}

// smoulder keeps smoke coming from what is damaged, and blasts from a boss as it falls.
func (v *view) smoulder(s *thunder.State) {
	const smokeEvery, blastEvery = 6, 5
	air := v.air
	for seat := range s.Seats {
		if ship := &s.Ships[seat]; aloft(ship) && lastHit(s, ship) && air.Now%smokeEvery == 0 {
			air.Emit(effects.Particle{
				Frames: air.Art.Smoke, At: v.shipAt(s, seat), Speed: effects.Pt(air.Within(0.4), 2), Ticks: 26,
			})
		}
	}
	boss := s.Boss()
	if boss == nil || s.Phase == thunder.Offer {
		return
	}
	at, build := shooterview.At(boss.X, boss.Y), &stages.Builds[boss.Kind]
	if s.Fight.Step == thunder.Falling && air.Now%blastEvery == 0 {
		air.Explode(at.Plus(effects.Pt(air.Within(float32(build.Width)/2), air.Within(float32(build.Height)/2))))
		if air.Now%(2*blastEvery) == 0 {
			v.sound.Play("pop")
		}
	}
	parts := bossLooks[boss.Kind].parts
	if t := &parts[air.Random.Below(len(parts))]; damageOf(&s.Fight) >= t.lostAt && air.Now%2 == 0 {
		places, count := t.places(at)
		air.Smoke(places[air.Random.Below(count)].Plus(effects.Pt(0, -14)))
	}
}

// lastHit reports whether one more hit would bring a ship down.
func lastHit(s *thunder.State, ship *thunder.Ship) bool {
	return s.Mode != thunder.Pattern && int(ship.Health) <= s.Rules.Ship.Damage
}
