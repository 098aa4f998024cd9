package thunder

import (
	_ "embed"

	"gamebox/internal/sim"
)

//go:embed round.toml
var roundFile string

// partyRound is a score attack, each in a sky of their own, on the start of a stage or on its boss.
var partyRound = sim.Round{
	Ticks: 70 * sim.TicksPerSecond, RulesFile: roundFile, Mode: sim.Always(Practice), Apart: true,
	Stages: []int{1, 3, 4, 6, 7},
	Merit: func(state sim.State, seat int) sim.Merit {
		ship := &state.(*State).Ships[seat]
		score := int(ship.Score)
		return sim.Merit{Rank: [3]int{score, -int(ship.Hits)}, Score: score, Out: ship.Life == Down}
	},
}
