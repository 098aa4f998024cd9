package tank

import (
	"fmt"

	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// dailyChallenge is one stage. Every clear earns the same for its tanks, so items and then time part the players.
var dailyChallenge = sim.Daily{
	Mode: ModeClassic,
	Goal: locale.T("One stage. Take every item, and be quick.", "只打一关：多捡道具，速战速决。"),
	ReadScore: func(score, tieBreak int) locale.Text {
		seconds := -tieBreak / sim.TicksPerSecond
		clock := fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
		return locale.T(fmt.Sprintf("%d in %s", score, clock), fmt.Sprintf("%d，用时 %s", score, clock))
	},
}
