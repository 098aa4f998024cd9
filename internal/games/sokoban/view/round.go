package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/locale"
)

var partyRound = cabinet.Round{
	Goal: locale.T(
		"The same puzzle for everybody. Be the first to push every crate onto a goal.",
		"大家解同一道题，最先把所有箱子推到目标点的人获胜。"),
	Score: locale.T("# to go", "还差 # 个"),
}
