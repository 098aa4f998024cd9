package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

var (
	boatLostText = locale.T("Boat lost", "船被击沉")
	gunLostText  = locale.T("Armour lost", "护甲被击破")
	cutterText   = locale.T("Shells cut trees", "炮弹可以砍树了")
	lentTexts    = [sim.MaxSeats]locale.Text{
		locale.T("A life from 1P", "向 1P 借了一命"), locale.T("A life from 2P", "向 2P 借了一命"),
		locale.T("A life from 3P", "向 3P 借了一命"), locale.T("A life from 4P", "向 4P 借了一命"),
	}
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
		e.Float(effects.Label{At: at, Text: itemName(tank.ItemKind(event.Value), s.Versus)})
		if tank.ItemKind(event.Value) == tank.Grenade {
			e.Shake(22)
		}
	case tank.LifeGained:
		e.Float(effects.Label{At: at, Text: itemNames[tank.ExtraLife]})
	case tank.BoatLost, tank.GunLost:
		e.Play(e.art.Burst, at, 0, 16)
		e.shed(event, at)
	case tank.TreesCut:
		e.Throw(e.art.leaf, at, rebound.Times(-0.5), 5, 1.6)
		x, y := uint(event.X/tank.TileSize), uint(event.Y/tank.TileSize)
		if max(x, y) < stages.Tiles && s.Terrain[y][x] == stages.Empty {
			e.Mark(e.art.stump, at, white, stumpTicks)
		}
	case tank.CutterGained:
		e.Float(effects.Label{At: at, Text: cutterText, Color: canvas.Green[4], Delay: 40})
	case tank.LifeBorrowed:
		e.lend(pointAt(s.Tanks[event.Value].Centre()), at, looks[liveryOf(s, event.Value)].pale, event.Value)
	case tank.BaseHit:
		e.explode(at)
		e.Shake(20)
	default:
		e.raise(event)
	}
}

// shed throws off the planks of a boat, or the plates of a gun.
func (e *passing) shed(event sim.Event, at point) {
	debris, text := e.art.BrickChip, boatLostText
	if event.Kind == tank.GunLost {
		debris, text = e.art.Chip, gunLostText
	}
	e.Throw(debris, at, point{}, 12, 2.4)
	if event.Source < tank.FirstEnemy {
		e.Float(effects.Label{At: at, Text: text, Color: white})
		e.Shake(8)
	}
}

// lend flies a heart from the lender to the borrower.
func (e *passing) lend(from, to point, color canvas.Color, lender int) {
	const ticks = 30
	speed := to.Minus(from).Times(1.0 / ticks)
	e.Emit(effects.Particle{Frames: e.art.flyingHeart, At: from, Speed: speed, Ticks: ticks, Zoom: 2})
	e.Float(effects.Label{At: to, Text: lentTexts[lender], Color: color, Delay: ticks})
}

func (e *passing) explode(at point) {
	e.Explode(at)
	e.Mark(e.art.Scorch, at, canvas.White.Alpha(0.7), scorchTicks)
}
