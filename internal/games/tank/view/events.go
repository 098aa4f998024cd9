package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/tank"
	"gamebox/internal/sim"
)

// start begins the effects of one event.
func (e *passing) start(s *tank.State, event sim.Event) {
	at, facing := pointAt(event.X, event.Y), tank.Direction(event.Value)&3
	rebound := ahead(point{}, facing, -0.9)
	switch event.Kind {
	case tank.Fired:
		e.Play(e.art.muzzle[facing], ahead(at, facing, 3), 0, 6)
		e.tanks[event.Source].recoilTicks = 5
	case tank.BrickHit:
		e.Play(e.art.Burst, at, 0, 14)
		e.Throw(e.art.BrickChip, at, rebound, 6, 1.4)
	case tank.SteelHit:
		e.Play(e.art.Spark, at, 0, 9)
		e.Throw(e.art.Ember, at, rebound, 2, 1.2)
	case tank.SteelBroken:
		e.Play(e.art.Burst, at, 0, 16)
		e.Throw(e.art.Chip, at, rebound, 8, 1.8)
		e.Shake(4)
	case tank.ShellsCancelled, tank.ShieldHit, tank.Stunned:
		e.Play(e.art.Spark, at, 0, 12)
		e.Throw(e.art.Ember, at, point{}, 4, 1.5)
	case tank.ArmourHit:
		e.Play(e.art.Spark, at, 0, 9)
		e.Throw(e.art.Chip, at, point{}, 5, 2)
		e.tanks[event.Source].hitTicks = 5
	case tank.TankDestroyed:
		e.explode(at)
		if event.Source < tank.FirstEnemy {
			e.Shake(16)
		}
		if event.Value > 0 {
			e.Float(effects.Label{At: at, Number: event.Value, Delay: 22})
		}
	case tank.BaseDestroyed:
		e.explode(at)
		for i := range tank.Direction(4) {
			e.Play(e.art.Blast, ahead(at, i*3, tileSize), 8+7*int(i), 36)
		}
		e.Shake(40)
	case tank.Slid:
		e.Throw(e.art.Chip, ahead(at, s.Tanks[event.Source].Facing, -tileSize), point{}, 3, 0.8)
	case tank.ItemDropped:
		e.Sparkle(at)
	case tank.ItemTaken:
		e.Sparkle(at)
		e.Float(effects.Label{At: at, Text: itemNames[event.Value]})
		if tank.ItemKind(event.Value) == tank.Grenade {
			e.Shake(22)
		}
	case tank.LifeGained:
		e.Float(effects.Label{At: at, Text: itemNames[tank.ExtraLife]})
	}
}

func (e *passing) explode(at point) {
	e.Explode(at)
	e.Mark(e.art.Scorch, at, canvas.White.Alpha(0.7), scorchTicks)
}
