package match3

import (
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

var dailyChallenge = sim.Daily{
	Mode: Timed,
	Goal: locale.T("The day's board, against the clock.", "今日棋盘，限时争分。"),
}
