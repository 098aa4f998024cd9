package thunder

import "gamebox/internal/games/thunder/stages"

func (ship *Ship) earn(points int) { ship.Score = int32(min(int(ship.Score)+points, maxScore)) }

func (s *State) earnAll(points int) {
	for seat := range s.Seats {
		if ship := &s.Ships[seat]; ship.present() {
			ship.earn(points)
		}
	}
}

// creditKill lengthens a ship's chain, and returns the points that it earned.
func (s *State) creditKill(seat int, kind stages.Kind) int {
	ship := &s.Ships[seat]
	ship.Kills++
	ship.Chain++
	ship.BestChain, ship.ChainTicks = max(ship.BestChain, ship.Chain), int16(s.Rules.Score.ChainTicks)
	points := s.Rules.Kinds[kind].Points * s.Multiplier(seat)
	ship.earn(points)
	return points
}

// sustainChain keeps a chain alive, as a shot that strikes or a graze does.
func (s *State) sustainChain(ship *Ship) {
	if ship.Chain > 0 {
		ship.ChainTicks = max(ship.ChainTicks, int16(s.Rules.Score.ChainTicks/2))
	}
}

// runChains lets chains lapse, but only while there could be something to shoot.
func (s *State) runChains() {
	if s.Phase != Battle || s.Fight.Step != NoFight && s.Fight.Step != Attacking {
		return
	}
	for seat := range s.Seats {
		if countDown(&s.Ships[seat].ChainTicks) {
			s.breakChain(seat)
		}
	}
}

func (s *State) breakChain(seat int) {
	if ship := &s.Ships[seat]; ship.Chain > 0 {
		s.emitAtShip(ChainBroken, seat, int(ship.Chain))
		ship.Chain, ship.ChainTicks = 0, 0
	}
}
