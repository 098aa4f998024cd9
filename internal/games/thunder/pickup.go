package thunder

import (
	"gamebox/internal/games/shooter"
	"gamebox/internal/games/thunder/stages"
)

const (
	// A pickup pops up, and then sinks.
	popSpeed, sinkSpeed, pickupGravity = 2 * pixel, pixel * 5 / 4, pixel / 16

	pullSpeed   = 7 * pixel
	takeReach   = 20 * pixel
	pickupSpace = 40 * pixel // between those dropped together
)

// drop leaves an enemy's item: a medal to race for, or one of anything else for each ship.
func (s *State) drop(e *Enemy) {
	count := int32(s.shipsLeft())
	if e.Drop == stages.Medal {
		count = 1
	}
	for i := int32(0); i < count && e.Drop != stages.NoItem && s.pickupCount < maxPickups; i++ {
		x, y := Bounds.Clamp(e.X+(2*i+1-count)*pickupSpace/2, e.Y)
		s.pickups[s.pickupCount] = Pickup{X: x, Y: y, Item: e.Drop}
		s.pickupCount++
	}
}

// movePickups gives a ship at most one item a tick, so that each is heard.
func (s *State) movePickups() {
	var busy [MaxSeats]bool
	kept := int32(0)
	for _, p := range s.Pickups() {
		if seat := s.movePickup(&p); seat != nobody && !busy[seat] {
			busy[seat] = true
			s.take(seat, p.Item)
		} else if p.Y < field.Bottom+takeReach {
			s.pickups[kept] = p
			kept++
		}
	}
	s.pickupCount = kept
}

// movePickup returns the seat that it has reached, or nobody. In a lull, a lone ship draws pickups from anywhere.
func (s *State) movePickup(p *Pickup) (seat int) {
	p.Age = min(p.Age+1, maxTimerTicks)
	reach := int32(s.Rules.Item.MagnetPixels) * pixel
	if s.Phase == Cleared || s.Seats == 1 && (s.Fight.Step == Shifting || s.Fight.Step == Falling) {
		reach = (FieldWidth + FieldHeight) * pixel
	}
	seat, ship := s.nearestShip(p.X, p.Y)
	if ship == nil || !shooter.Within(ship.X-p.X, ship.Y-p.Y, max(reach, takeReach)) {
		p.Y += min(int32(p.Age)*pickupGravity-popSpeed, sinkSpeed)
		return nobody
	}
	dx, dy := shooter.Limit(ship.X-p.X, ship.Y-p.Y, pullSpeed)
	if p.X, p.Y = p.X+dx, p.Y+dy; !shooter.Within(ship.X-p.X, ship.Y-p.Y, takeReach) {
		return nobody
	}
	return seat
}

// take gives a ship an item. One that it has no room for is worth a medal's points.
func (s *State) take(seat int, item stages.Item) {
	switch ship := &s.Ships[seat]; {
	case item == stages.Power && ship.Power < MaxPower:
		ship.Power++
	case item == stages.Bomb && ship.Bombs < MaxBombs:
		ship.Bombs++
	case item == stages.Repair && int(ship.Health) < s.Rules.Ship.Health:
		s.repair(ship)
	default:
		ship.earn(s.Rules.Item.Points * s.Multiplier(seat))
	}
	s.emitAtShip(ItemTaken, seat, int(item))
}

func (s *State) repair(ship *Ship) {
	ship.Health = int16(min(max(int(ship.Health)+s.Rules.Item.Repair, 1), s.Rules.Ship.Health))
}
