package dodge

import (
	_ "embed"

	"gamebox/internal/sim"
)

//go:embed round.toml
var roundFile string

// partyRound is won by the last plane flying. Near misses part those that lasted as long.
var partyRound = sim.Round{
	Ticks: 100 * sim.TicksPerSecond, RulesFile: roundFile, Mode: sim.Always(LastStanding),
	Merit: func(state sim.State, seat int) sim.Merit {
		s := state.(*State)
		plane := &s.Planes[seat]
		return sim.Merit{
			Rank: [3]int{-s.Place(seat), int(plane.NearMisses)}, Score: int(plane.Ticks), Time: true, Out: plane.Down,
		}
	},
}
