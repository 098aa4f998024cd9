package dodge

import (
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

var dailyChallenge = sim.Daily{
	Mode: Classic,
	Goal: locale.T("Stay in the air as long as you can.", "坚持得越久越好。"),
}
