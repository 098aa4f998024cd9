package thunder

import (
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// dailyChallenge is the whole of one stage.
var dailyChallenge = sim.Daily{
	Mode: Practice, Stages: []int{1, 1 + levelsPerStage, 1 + 2*levelsPerStage},
	RulesFile: "ship.continues = 0",
	Goal:      locale.T("One stage, one ship, for points.", "一关，一架战机，争取高分。"),
}
