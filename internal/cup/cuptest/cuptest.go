// Package cuptest makes cups that are over in seconds. It is for tests only, and names no game.
package cuptest

import (
	"fmt"

	"gamebox/internal/cup"
	"gamebox/internal/sim"
)

const quickRules = `
[cup]
rounds = %d
[points]
first = 10
second = 6
third = 3
fourth = 1
last_round_times = 2
[ticks]
card = 25
whistle = 5
table = 10
podium = 10
`

// Quick is a cup with one round of each game, of so many ticks, and little between them.
// The ordinary cup can play its setups.
func Quick(games []*sim.Game, ticks int) *sim.Game {
	var cut []*sim.Game
	for _, game := range games {
		short, round := *game, *game.Round
		round.Ticks, short.Round = ticks, &round
		cut = append(cut, &short)
	}
	quick := cup.NewGame(cut)
	quick.RulesFile = fmt.Sprintf(quickRules, len(games))
	return quick
}
