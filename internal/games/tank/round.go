package tank

import (
	_ "embed"

	"gamebox/internal/sim"
)

//go:embed round.toml
var roundFile string

// partyRound is a scramble for points on one field. It stops with the last enemy, or with the base.
var partyRound = sim.Round{
	Ticks: 75 * sim.TicksPerSecond, RulesFile: roundFile, Mode: sim.Always(ModeClassic),
	Stages: []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12},
	Merit: func(state sim.State, seat int) sim.Merit {
		player := &state.(*State).Players[seat]
		score := int(player.Score)
		return sim.Merit{Rank: [3]int{score, int(player.Lives)}, Score: score}
	},
	Decided: func(state sim.State) bool { return state.(*State).Phase > Battle },
}
