package bot

import (
	"gamebox/internal/games/shooter"
	"gamebox/internal/games/thunder"
	"gamebox/internal/games/thunder/stages"
)

// standOff is room left around an enemy, which may turn or fire at any time.
const standOff = 6 * shooter.Pixel

// look shows the planner the field, and has it plan.
func (b *bot) look(s *thunder.State, ship *thunder.Ship) {
	b.planner.Look(s.Tick(), shooter.Craft{
		X: ship.X, Y: ship.Y, Radius: int32(s.Rules.Ship.HitRadius * shooter.Pixel),
		Bounds: thunder.Bounds, Speed: s.Rules.ShipSpeed(false), SafeTicks: int(ship.SafeTicks),
		SlowButton: thunder.BeamButton, SlowSpeed: s.Rules.ShipSpeed(true),
	})
	enemies := s.Enemies()
	for i := range enemies {
		if e := &enemies[i]; e.Kind != stages.Beacon {
			b.seeEnemy(e)
		}
	}
	bullets := s.Bullets.Bullets()
	for i := range bullets {
		b.planner.See(shooter.ThreatOf(&bullets[i]))
	}
	b.planner.Plan(b.wish(s, ship))
}

// seeEnemy covers an enemy's body with a disc at each end of its longer side, and one between.
func (b *bot) seeEnemy(e *thunder.Enemy) {
	body := e.Body()
	half := min(body.Right-e.X, body.Bottom-e.Y)
	dx, dy := body.Right-e.X-half, body.Bottom-e.Y-half
	radius := half*10/7 + standOff // out to the corners
	ends := int32(0)
	if dx+dy > standOff/2 {
		ends = 1
	}
	for end := -ends; end <= ends; end++ {
		b.planner.See(shooter.Threat{X: e.X + end*dx, Y: e.Y + end*dy, VX: e.VX, VY: e.VY, Radius: radius})
	}
}
