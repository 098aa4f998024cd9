package artillery

import (
	"math"

	"gamebox/internal/sim"
)

// credit gives the seat whose turn it is the health that another has lost, if that is a foe.
func (s *State) credit(victim, damage int) {
	if s.Team(victim) == s.Team(int(s.Turn)) {
		return
	}
	f := s.Active()
	f.Damage += int32(damage)
	if !s.struck && f.Hits < f.Shots {
		s.struck = true
		f.Hits++
	}
}

func (s *State) defeat(seat int, fate Fate) {
	if f := &s.Fighters[seat]; f.Fate == Alive {
		f.Fate, f.Health, f.OutTick, f.outTurn = fate, 0, s.tick, s.Turns
		s.emitAt(Defeated, seat, int(fate))
	}
}

// decided reports whether at most one team still stands.
func (s *State) decided() bool {
	standing := NoWinner
	for seat := range s.Seats {
		if s.Fighters[seat].Fate == Alive {
			if standing != NoWinner && standing != s.Team(seat) {
				return false
			}
			standing = s.Team(seat)
		}
	}
	return true
}

// lasted ranks a team by the turn in which its last fighter fell. Within a turn, giving up is worse than falling.
func (s *State) lasted(team int) (rank int) {
	for seat := range s.Seats {
		switch f := &s.Fighters[seat]; {
		case s.Team(seat) != team:
		case f.Fate == Alive && s.isTarget(seat):
			rank = math.MaxInt32 - 1
		case f.Fate == Alive:
			return math.MaxInt32
		case f.Fate == Forfeited:
			rank = max(rank, 2*int(f.outTurn))
		default:
			rank = max(rank, 2*int(f.outTurn)+1)
		}
	}
	return rank
}

// Place is where a seat's team stands, from 1. Teams that fell in the same turn share a place.
func (s *State) Place(seat int) int {
	place, own := 1, s.lasted(s.Team(seat))
	for team := range s.Team(s.Seats-1) + 1 {
		if s.lasted(team) > own {
			place++
		}
	}
	return place
}

func (s *State) end() {
	for seat := range s.Seats {
		if s.Place(seat) > 1 || int(s.Winner) == s.Team(seat) {
			continue
		}
		if s.Winner != NoWinner {
			s.Winner = NoWinner
			break
		}
		s.Winner = int8(s.Team(seat))
	}
	s.enter(Ending)
	s.emit(Ended, 0, 0, 0, int(s.Winner))
}

// Accuracy is the share of a seat's shots that hurt a foe, in percent.
func (s *State) Accuracy(seat int) int {
	f := &s.Fighters[seat]
	return 100 * int(f.Hits) / max(int(f.Shots), 1)
}

// Score is a seat's score so far, from damage, accuracy and the win.
func (s *State) Score(seat int) int {
	points := &s.Rules.Score
	score := int(s.Fighters[seat].Damage)*points.Damage + s.Accuracy(seat)*points.Accuracy/100
	if int(s.Winner) == s.Team(seat) && s.Fighters[seat].Fate != Forfeited && !s.walkover() {
		score += points.Win
	}
	return score
}

// walkover reports whether the winners' foes all gave up before taking any harm from them.
func (s *State) walkover() bool {
	for seat := range s.Seats {
		f, won := &s.Fighters[seat], int(s.Winner) == s.Team(seat)
		if won && f.Damage > 0 || !won && f.Fate != Forfeited {
			return false
		}
	}
	return true
}

// Result implements sim.State. Of equal scores, the one with more health left is better.
func (s *State) Result() sim.Result {
	result := make(sim.Result, s.Seats)
	for seat := range result {
		result[seat] = sim.Standing{Team: s.Team(seat), Score: s.Score(seat), TieBreak: int(s.Fighters[seat].Health)}
		if s.Over() {
			result[seat].Place = s.Place(seat)
		}
	}
	return result
}
