package match3

import (
	_ "embed"

	"gamebox/internal/sim"
)

//go:embed round.toml
var roundFile string

// partyRound is a race from the same board. The deepest cascade parts equal scores.
var partyRound = sim.Round{
	Ticks: 100 * sim.TicksPerSecond, RulesFile: roundFile, Mode: sim.Always(Versus),
	Merit: func(state sim.State, seat int) sim.Merit {
		s := state.(*State)
		board := &s.Boards[seat]
		return sim.Merit{Rank: [3]int{-s.Place(seat), int(board.BestCascade)}, Score: int(board.Score)}
	},
}
