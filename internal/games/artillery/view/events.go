package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/artillery"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	maxParticles = 260
	gravity      = 0.14 // on debris, in pixels a tick a tick

	blastRadius = 22 // the crater that the explosion's sprite is the size of
)

var (
	timeUpText = locale.T("Time's up!", "时间到！")
	tiredText  = locale.T("No stamina", "体力不足")
	fateTexts  = [...]locale.Text{
		artillery.KnockedOut: locale.T("K.O.!", "击倒！"),
		artillery.Drowned:    locale.T("Splash!", "落水！"),
		artillery.Forfeited:  locale.T("Gave up", "认输"),
	}

	// sparks is the colour that each character's shell trails and bursts in.
	sparks = [artillery.Characters]canvas.Color{
		artillery.Fox: canvas.Pink[2], artillery.Bear: gold,
		artillery.Penguin: canvas.Blue[4], artillery.Frog: canvas.Red[3],
	}
)

// start begins the effects of one event.
func (v *view) start(s *artillery.State, event sim.Event) {
	l, at := v.layer, pointAt(event.X, event.Y)
	overhead, feet := at.Minus(effects.Pt(0, 14)), at.Plus(effects.Pt(0, artillery.BodyHeight/2))
	switch event.Kind {
	case artillery.TurnBegan, artillery.ChargeBegan:
		v.camera.looking = false
	case artillery.Fired:
		v.camera.looking = false
		f := &s.Fighters[event.Source]
		way := heading(f.Angle, f.Facing)
		mouth := pointAt(f.Muzzle()).Plus(way.Times(22))
		l.Play(v.art.Burst, mouth, 0, 10)
		v.dust(mouth, way, 5)
		l.Shake(4)
	case artillery.Exploded:
		v.explode(s, at, event.Value)
	case artillery.Splashed:
		v.splash(effects.Pt(at.X, float32(s.Water)), 12)
	case artillery.Stepped:
		v.dust(feet, effects.Pt(0, -0.2), 1)
	case artillery.Landed:
		v.dust(feet, point{}, 5)
	case artillery.Carried:
		v.dust(pointAt(s.Fighters[event.Source].Last.Origin.X, s.Fighters[event.Source].Last.Origin.Y), point{}, 10)
		l.Sparkle(at)
	case artillery.Hurt:
		v.wounds[event.Source].add(event.Value, l.Now)
	case artillery.Healed:
		l.Float(effects.Label{At: overhead, Form: "+", Number: event.Value, Color: canvas.Green[4], Zoom: 2})
	case artillery.ItemUsed:
		l.Sparkle(at)
		if artillery.Item(event.Value) != artillery.Heal {
			l.Float(effects.Label{At: overhead, Text: itemNames[event.Value]})
		}
	case artillery.Tired:
		l.Float(effects.Label{At: overhead, Text: tiredText, Color: white})
	case artillery.TimedOut:
		l.Float(effects.Label{At: overhead, Text: timeUpText, Color: white})
	case artillery.Defeated:
		fate := fateTexts[event.Value]
		l.Float(effects.Label{At: overhead, Text: fate, Color: canvas.Red[4], Zoom: 2, Delay: woundTicks})
		if artillery.Fate(event.Value) == artillery.Drowned {
			v.splash(effects.Pt(at.X, float32(s.Water)), 30)
		}
	case artillery.WaterRose:
		l.Shake(24)
	}
}

func (v *view) explode(s *artillery.State, at point, radius int) {
	l, look := v.layer, &themes[s.Map.Theme]
	if radius == 0 && s.Items.Has(artillery.Carry) {
		return
	}
	clod := effects.Particle{Frames: v.art.Chip, At: at, Speed: effects.Pt(0, -2.2), Ticks: 26, Gravity: gravity}
	for _, clod.Tint = range [...]canvas.Color{look.soil[2], look.soil[3], look.cover[2]} {
		l.Spray(clod, 6, 2)
	}
	l.Spray(effects.Particle{Frames: v.art.Smoke, At: at, Speed: effects.Pt(0, -0.5), Delay: 14, Ticks: 30}, 5, 0.5)
	l.Emit(effects.Particle{Frames: v.art.shock, At: at, Ticks: 10, Fades: true})
	l.Emit(effects.Particle{Frames: v.art.Blast, At: at, Ticks: 32, Zoom: max(float32(radius)/blastRadius, 1)})
	l.Spray(effects.Particle{
		Frames: v.art.Spark, At: at, Ticks: 16, Drag: effects.DebrisDrag, Tint: sparks[s.Active().Character],
	}, 9, 4)
	l.Shake(14)
}

func (v *view) splash(at point, drops int) {
	drop := effects.Particle{Frames: v.art.drop, At: at, Speed: effects.Pt(0, -2.6), Ticks: 22, Gravity: gravity}
	v.layer.Spray(drop, drops, 1.2)
	v.dust(at, point{}, drops/3)
}

func (v *view) dust(at, drift point, puffs int) {
	puff := effects.Particle{Frames: v.art.puff, At: at, Speed: drift, Ticks: 14, Drag: effects.DebrisDrag, Fades: true}
	v.layer.Spray(puff, puffs, min(0.25*float32(puffs), 1.4))
}

// exhaust leaves a wake behind each shell: of flame, for one that hits harder.
func (v *view) exhaust(s *artillery.State) {
	wake := effects.Particle{Frames: v.art.puff, Ticks: 12, Tint: sparks[s.Active().Character], Fades: true}
	if s.Items.Has(artillery.Boost) {
		wake.Frames, wake.Tint = v.art.Burst, white
	}
	for i := range s.Shells {
		if shell := &s.Shells[i]; shell.Flying && shell.Ticks%2 == 1 {
			wake.At = finePoint(shell.X-shell.VX, shell.Y-shell.VY)
			v.layer.Spray(wake, 1, 0.2)
		}
	}
}
