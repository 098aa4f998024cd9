package sokoban

import (
	_ "embed"

	"gamebox/internal/sim"
)

//go:embed round.toml
var roundFile string

// partyRound is a race on a small level.
var partyRound = sim.Round{
	Ticks: 100 * sim.TicksPerSecond, RulesFile: roundFile, Mode: sim.Always(Race),
	Stages: []int{10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25},
	Merit: func(state sim.State, seat int) sim.Merit {
		s := state.(*State)
		p := &s.Players[seat]
		merit := sim.Merit{Rank: [3]int{-s.Place(seat)}, Score: p.Position.Astray(), Out: !p.Racing()}
		if p.Solved() {
			merit.Score, merit.Time = int(p.SolvedAt), true
		}
		return merit
	},
}
