package thunder

import "gamebox/internal/sim"

// How long a wreck burns before a continue can be offered or taken, so that a finger still firing takes none.
const wreckTicks = 100

// CanContinue reports whether a seat's press of SpreadButton would spend a continue: in an Offer,
// or while its partner flies on.
func (s *State) CanContinue(seat int) bool {
	return s.Ships[seat].wrecked() && s.Continues > 0 && (s.Phase == Offer || s.Phase.InBattle())
}

func (ship *Ship) wrecked() bool { return ship.Life == Down && ship.LifeTicks >= wreckTicks }

func (s *State) allWrecked() bool {
	for seat := range s.Seats {
		if ship := &s.Ships[seat]; ship.Life != Absent && !ship.wrecked() {
			return false
		}
	}
	return true
}

func (s *State) offer() {
	if s.Continues == 0 {
		s.lose()
		return
	}
	s.resume = s.Phase
	s.enter(Offer)
}

func (s *State) countOffer() {
	const second = sim.TicksPerSecond
	for seat := range s.Seats {
		if ship := &s.Ships[seat]; ship.Life == Down && ship.pressed.Has(BombButton) {
			s.PhaseTicks = (s.PhaseTicks/second + 1) * second
		}
	}
	if int(s.PhaseTicks) >= s.Rules.Flow.OfferTicks {
		s.lose()
	} else if s.PhaseTicks%second == 0 {
		s.emit(Counted, 0, 0, 0, s.SecondsToContinue())
	}
}

// takeContinues gives a new ship, with no score, to each seat that asks.
func (s *State) takeContinues() {
	for seat := range s.Seats {
		ship := &s.Ships[seat]
		if !ship.pressed.Has(SpreadButton) || !s.CanContinue(seat) {
			continue
		}
		s.Continues--
		fresh := s.newShip()
		fresh.Hits, fresh.buttons = ship.Hits, ship.buttons
		fresh.Power = max(fresh.Power, MaxPower/2) // enough to fight on where it fell
		*ship = fresh
		s.launch(seat)
		if s.Phase == Offer {
			s.Bullets.Clear(nil)
			s.enter(s.resume)
		}
	}
}
