package thunder

import (
	"strings"

	"gamebox/internal/bulletml"
	"gamebox/internal/games/shooter"
	"gamebox/internal/games/thunder/stages"
	"gamebox/internal/sim"
)

const (
	// A stage's budgets are far above what the built-in ones use, and bound what one from a player costs a server.
	stageBullets = 4000
	stageWork    = 50_000

	// How far outside the field a bullet lives, in pixels. Patterns made for other games swing wider.
	stageMargin   = 32
	patternMargin = 160

	cancelsShown = 96 // at most, in one tick
)

// plainLooks go in turn to bullets whose labels name no look. They are all small, since their author knew no radii.
var plainLooks = [...]shooter.Look{
	shooter.NewLook(shooter.Ball, shooter.Pink), shooter.NewLook(shooter.Rice, shooter.Blue),
	shooter.NewLook(shooter.Star, shooter.Gold), shooter.NewLook(shooter.Rice, shooter.Green),
	shooter.NewLook(shooter.Dart, shooter.Red), shooter.NewLook(shooter.Pellet, shooter.Violet),
}

func newBullets(setup sim.Setup, patterns []*bulletml.Pattern) *bulletml.Field {
	config := bulletml.Config{
		Patterns: patterns, Seed: setup.Seed, Radii: shooter.Radii(), Look: lookOf,
		Edge: bulletml.Cull, Box: field.Inset(-patternMargin * pixel).Fine(),
	}
	if setup.Mode != Pattern {
		config.Box, config.MaxBullets, config.MaxWork = field.Inset(-stageMargin*pixel).Fine(), stageBullets, stageWork
	}
	return bulletml.NewField(config)
}

func lookOf(_ int, kind bulletml.Kind) bulletml.Look {
	look, label := shooter.LookOf(kind.Label), strings.ToLower(kind.Label)
	if look == 0 && !strings.Contains(label, "pink") && !strings.Contains(label, "ball") {
		look = plainLooks[kind.Index%len(plainLooks)]
	}
	return bulletml.Look(look)
}

func (s *State) moveBullets() {
	for seat := range s.Seats {
		if ship := &s.Ships[seat]; ship.present() || ship.Life == Entering {
			s.Bullets.SetTarget(seat, shooter.Vec(ship.X, ship.Y))
		} else {
			s.Bullets.DropTarget(seat)
		}
	}
	for i := range s.Enemies() {
		s.tendGun(&s.enemies[i])
	}
	before := s.Bullets.Fired()
	s.Bullets.Step()
	if s.events != nil {
		s.reportFire(s.Bullets.Fired() - before)
	}
}

// tendGun keeps an enemy's pattern with it, and starts it again a little after it ends.
func (s *State) tendGun(e *Enemy) {
	pattern, held := s.Stage().Rows[e.row].Pattern, s.holdsFire(e)
	if e.gun == 0 {
		if countDown(&e.rest); pattern == stages.NoPattern || held || e.rest > 0 {
			return
		}
		e.gun = s.Bullets.Start(bulletml.Emitter{
			Pattern: uint16(s.firstPattern[s.StageIndex] + pattern), Target: bulletml.Nearest,
		})
	}
	gun := s.Bullets.Emitter(e.gun)
	if gun == nil {
		e.gun, e.rest = 0, uint8(s.Rules.Enemy.RestTicks)
		return
	}
	gun.Pos, gun.Paused, gun.Rank = shooter.Vec(e.X, e.Y), held, bulletml.Int(int(s.Rank))/MaxRank
}

// holdsFire keeps the waves fair: nothing fires from outside the field, at point-blank range or from behind.
// A boss fires wherever the ships are.
func (s *State) holdsFire(e *Enemy) bool {
	switch {
	case e.Kind == stages.Beacon:
		return false
	case e.Kind.IsBoss():
		return s.Fight.Step != Attacking
	case e.Health == 0 || !field.Holds(e.X, e.Y):
		return true
	}
	_, ship := s.nearestShip(e.X, e.Y)
	reach := int32(s.Rules.Enemy.HoldFirePixels) * pixel
	return ship == nil || reach > 0 && (ship.Y < e.Y || shooter.Within(ship.X-e.X, ship.Y-e.Y, reach))
}

func (s *State) silence(e *Enemy) {
	s.Bullets.Stop(e.gun)
	e.gun, e.rest = 0, 0
}

// reportFire finds who fired the newest bullets, which are still where they were fired.
func (s *State) reportFire(count int) {
	bullets := s.Bullets.Bullets()
	bullets = bullets[max(0, len(bullets)-count):]
	for i := range s.Enemies() {
		e := &s.enemies[i]
		for b, muzzle := 0, shooter.Vec(e.X, e.Y); b < len(bullets); b++ {
			if bullets[b].Pos == muzzle {
				s.emitAtEnemy(EnemyFired, e, 0)
				break
			}
		}
	}
}

// cancelBullets turns every bullet into points for each ship in the fight.
func (s *State) cancelBullets() {
	bullets := s.Bullets.Bullets()
	for i := 0; i < len(bullets); i += 1 + len(bullets)/cancelsShown {
		x, y := shooter.Units(bullets[i].Pos)
		s.emit(BulletCancelled, i, x, y, s.Rules.Score.Bullet)
	}
	s.earnAll(s.Bullets.Clear(nil) * s.Rules.Score.Bullet)
}
