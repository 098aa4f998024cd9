package artillery

import (
	_ "embed"

	"gamebox/internal/sim"
)

//go:embed round.toml
var roundFile string

// roundTurns is how many turns each seat has in a party cup, by the number of seats.
var roundTurns = [sim.MaxSeats + 1]int16{2: 4, 3: 3, 4: 2}

// partyRound gives each seat as many turns. The most damage wins, and then the most health.
var partyRound = sim.Round{
	Ticks: sim.MaxRoundTicks, RulesFile: roundFile,
	Stages: []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14},
	Mode: func(seats int) string {
		if seats == 2 {
			return Duel
		}
		return Free
	},
	Merit: func(state sim.State, seat int) sim.Merit {
		f := &state.(*State).Fighters[seat]
		return sim.Merit{Rank: [3]int{int(f.Damage), int(f.Health)}, Score: int(f.Damage), Out: f.Fate != Alive}
	},
	Decided: func(state sim.State) bool { return state.(*State).turnsAreSpent() },
}

// RoundTurnsLeft is how many turns the seat to play has left in a party cup's round, this one included.
func (s *State) RoundTurnsLeft() int { return int(roundTurns[s.Seats] - max(s.Round, 1) + 1) }

// turnsAreSpent is true from the tick before a turn too many would be announced.
func (s *State) turnsAreSpent() bool {
	if s.Round != roundTurns[s.Seats] {
		return s.Round > roundTurns[s.Seats]
	}
	for _, seat := range s.order[s.place+1:] {
		if s.Fighters[seat].Fate == Alive {
			return false
		}
	}
	return s.Phase == Settling && int(s.stillTicks)+1 >= s.Rules.Turn.RestTicks
}
