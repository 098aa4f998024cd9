package thunder

import "slices"

const (
	muzzleY      = -14 * pixel // from the middle of the ship
	shotReach    = 4 * pixel   // how far from an enemy's box a shot still strikes it
	flashTicks   = 2
	hitWaitTicks = 6
)

// barrel is one shot of a volley. Its offset and velocity are in pixels.
type barrel struct {
	kind      ShotKind
	power     int16 // the least that has it
	x, vx, vy int32
}

var (
	spreadBarrels = []barrel{
		{Spread, 0, -6, -1, -7}, {Spread, 0, 0, 0, -8}, {Spread, 0, 6, 1, -7},
		{Wing, 2, -14, -2, -7}, {Wing, 2, 14, 2, -7},
		{Wing, 4, -20, -3, -6}, {Wing, 4, 20, 3, -6},
	}
	beamBarrels = []barrel{{Beam, 0, 0, 0, -BeamLength / 2}}
)

func (s *State) fireShips() {
	for seat := range s.Seats {
		ship := &s.Ships[seat]
		countDown(&ship.reload)
		switch {
		case ship.Life != Flying || s.Mode == Pattern:
		case ship.buttons.Has(BeamButton):
			// The beam does not wait for the spread's slower reload.
			if ship.reload == 0 || ship.pressed.Has(BeamButton) && int(ship.reload) > s.Rules.Beam.Ticks {
				s.volley(seat, beamBarrels, s.Rules.Beam.Ticks)
				s.emitAtShip(BeamFired, seat, 0)
			}
		case ship.buttons.Has(SpreadButton) && ship.reload == 0:
			s.volley(seat, spreadBarrels, s.Rules.Spread.Ticks)
			s.emitAtShip(SpreadFired, seat, 0)
		}
	}
}

func (s *State) volley(seat int, barrels []barrel, reloadTicks int) {
	ship := &s.Ships[seat]
	ship.reload = int16(reloadTicks)
	for _, b := range barrels {
		if ship.Power >= b.power && s.shotCount < maxShots {
			s.shots[s.shotCount] = Shot{
				X: ship.X + b.x*pixel, Y: ship.Y + muzzleY, VX: b.vx * pixel, VY: b.vy * pixel,
				Kind: b.kind, Seat: uint8(seat), Power: uint8(ship.Power),
			}
			s.shotCount++
		}
	}
}

func (s *State) moveShots() {
	for i := range s.Shots() {
		s.shots[i].X += s.shots[i].VX
		s.shots[i].Y += s.shots[i].VY
	}
	for i := range s.Enemies() {
		if e := &s.enemies[i]; s.Vulnerable(e) {
			s.absorbShots(e)
		}
	}
	sky := field.Inset(-BeamLength / 2 * pixel)
	s.shotCount = int32(len(slices.DeleteFunc(s.Shots(), func(shot Shot) bool { return !sky.Holds(shot.X, shot.Y) })))
}

func (s *State) absorbShots(e *Enemy) {
	box := e.Box().Inset(-shotReach)
	for i := range s.Shots() {
		shot := &s.shots[i]
		if e.Health == 0 || !box.Holds(shot.X, shot.Y) {
			continue
		}
		if e.hitWait == 0 {
			e.hitWait, e.FlashTicks = hitWaitTicks, flashTicks
			s.emit(EnemyHit, int(e.ID), shot.X, shot.Y, 0)
		}
		s.sustainChain(&s.Ships[shot.Seat])
		s.damage(e, int(shot.Seat), s.Rules.damageOf(shot))
		shot.Y = spentY
	}
}

// A shot that has struck is put out of the field, where nothing else can meet it.
const spentY = -1000 * pixel

func (r *Rules) damageOf(shot *Shot) int {
	switch shot.Kind {
	case Beam:
		return r.Beam.Damage + int(shot.Power)*r.Beam.DamagePerPower
	case Wing:
		return r.Spread.WingDamage
	default:
		return r.Spread.Damage + int(shot.Power)*r.Spread.DamagePerPower
	}
}
