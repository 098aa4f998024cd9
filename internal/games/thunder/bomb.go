package thunder

func (s *State) runBombs() {
	for seat := range s.Seats {
		ship := &s.Ships[seat]
		countDown(&ship.BombTicks)
		if ship.pressed.Has(BombButton) && s.CanBomb(seat) {
			s.bomb(seat)
		}
		if ship.BombTicks == 0 {
			continue
		}
		s.Fight.Spoiled = true
		s.Bullets.Clear(nil)
		for i := range s.Enemies() {
			if e := &s.enemies[i]; s.Vulnerable(e) {
				s.damage(e, seat, s.Rules.Bomb.Damage)
			}
		}
	}
}

// CanBomb reports whether a seat's press of BombButton would set one off.
func (s *State) CanBomb(seat int) bool {
	ship := &s.Ships[seat]
	return ship.Bombs > 0 && (ship.Life == Struck || ship.Life == Flying && ship.BombTicks == 0) && s.Phase.InBattle()
}

func (s *State) bomb(seat int) {
	ship, rescued := &s.Ships[seat], 0
	if ship.Life == Struck {
		ship.become(Flying)
		rescued = 1
	}
	ship.Bombs--
	ship.BombX, ship.BombY, ship.BombTicks = ship.X, ship.Y, int16(s.Rules.Bomb.Ticks)
	ship.SafeTicks = max(ship.SafeTicks, int16(s.Rules.Bomb.SafeTicks))
	s.emitAtShip(Bombed, seat, rescued)
	s.cancelBullets()
}
