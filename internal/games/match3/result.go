package match3

import "gamebox/internal/sim"

// Stars is a puzzle's one to three stars at its present score. It is 0 until the puzzle is solved.
func (s *State) Stars() int {
	if s.Reason != Solved {
		return 0
	}
	stars := 1
	for _, score := range s.Level.Stars {
		if int(s.Boards[0].Score) >= score {
			stars++
		}
	}
	return stars
}

func (s *State) teams() int { return s.Team(s.Seats-1) + 1 }

// present reports whether any seat of a team is still in the match.
func (s *State) present(team int) bool {
	for seat := range s.Boards {
		if s.Team(seat) == team && !s.Boards[seat].Left {
			return true
		}
	}
	return false
}

// rank orders teams by score, with those that have left below all others.
func (s *State) rank(team int) int {
	if !s.present(team) {
		return -1
	}
	return s.TeamScore(team)
}

// Place is where a seat stands, from 1. Alone, it is 2 for a puzzle that is lost or a game that is given up.
func (s *State) Place(seat int) int {
	if !s.Racing() && (s.Boards[0].Left || s.Mode == Puzzle && s.Reason != Solved) {
		return 2
	}
	place := 1
	for team := range s.teams() {
		if s.rank(team) > s.rank(s.Team(seat)) {
			place++
		}
	}
	return place
}

// Result implements sim.State. The tie-break is a puzzle's stars, and elsewhere the deepest cascade.
func (s *State) Result() sim.Result {
	result := make(sim.Result, s.Seats)
	for seat := range result {
		b := &s.Boards[seat]
		result[seat] = sim.Standing{Team: s.Team(seat), Score: int(b.Score), TieBreak: int(b.BestCascade)}
		if s.Mode == Puzzle {
			result[seat].TieBreak = s.Stars()
		}
		if s.Over() {
			result[seat].Place = s.Place(seat)
		}
	}
	return result
}
