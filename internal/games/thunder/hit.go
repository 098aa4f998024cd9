package thunder

import (
	"gamebox/internal/bulletml"
	"gamebox/internal/games/shooter"
	"gamebox/internal/games/thunder/stages"
)

// A hurt ship is cleared of the bullets this near, so that it has somewhere to be when its safety ends.
const breathingRoom = 90 * pixel

func (s *State) touchShips() {
	for seat := range s.Seats {
		ship := &s.Ships[seat]
		if ship.Life == Flying && ship.SafeTicks == 0 && s.Phase.InBattle() {
			if shot, rammed := s.touchBullets(seat), s.touchEnemies(seat); shot || rammed {
				ship.become(Struck)
				s.emitAtShip(ShipStruck, seat, 0)
			}
		}
		if ship.Life == Struck && int(ship.LifeTicks) >= s.Rules.Ship.RescueTicks {
			s.hurt(seat)
		}
	}
}

func (s *State) touchBullets(seat int) (hit bool) {
	ship, grazes := &s.Ships[seat], 0
	index := s.Bullets.Touch(bulletml.Probe{
		Pos: shooter.Vec(ship.X, ship.Y), Seat: seat,
		Hit: bulletml.Int(s.Rules.Ship.HitRadius), Graze: bulletml.Int(s.Rules.Ship.GrazeRadius),
	}, func(bulletml.Bullet) { grazes++ })
	if grazes > 0 {
		ship.Grazes += int32(grazes)
		ship.earn(grazes * s.Rules.Score.Graze)
		s.sustainChain(ship)
		s.emitAtShip(Grazed, seat, grazes)
	}
	return index >= 0
}

func (s *State) touchEnemies(seat int) (hit bool) {
	ship := &s.Ships[seat]
	for i := range s.Enemies() {
		e := &s.enemies[i]
		if s.Solid(e) && e.Body().Inset(-int32(s.Rules.Ship.HitRadius)*pixel).Holds(ship.X, ship.Y) {
			if hit = true; stages.Builds[e.Kind].Class == stages.Small {
				s.damage(e, seat, int(e.Health))
			}
		}
	}
	return hit
}

func (s *State) hurt(seat int) {
	ship, rules := &s.Ships[seat], &s.Rules.Ship
	ship.become(Flying)
	ship.Hits++
	ship.SafeTicks = int16(rules.SafeTicks)
	if s.Mode == Pattern {
		s.emitAtShip(ShipHurt, seat, int(ship.Health))
		return
	}
	ship.Health = max(0, ship.Health-int16(rules.Damage))
	ship.Power = max(min(ship.Power, int16(rules.Power)), ship.Power-int16(rules.PowerLost))
	s.Fight.Spoiled = true
	s.breakChain(seat)
	s.Bullets.ClearAround(shooter.Vec(ship.X, ship.Y), shooter.Fine(breathingRoom), nil)
	s.emitAtShip(ShipHurt, seat, int(ship.Health))
	if ship.Health == 0 {
		ship.become(Down)
		s.emitAtShip(ShipDown, seat, 0)
	}
}
