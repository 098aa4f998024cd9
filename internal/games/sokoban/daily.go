package sokoban

import (
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// dailyChallenge is a level made from the day's seed, with three or four crates.
var dailyChallenge = sim.Daily{
	Mode: Endless, Stages: []int{6, 7, 8, 9, 10, 11, 12},
	Goal: locale.T("A new level, in the fewest moves.", "全新关卡，步数越少越好。"),
}
