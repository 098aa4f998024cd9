package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/locale"
)

var partyRound = cabinet.Round{
	Goal: locale.T(
		"Line up three of a kind, and race to 3,000 points. Bigger matches attack the leader.",
		"三个相同的连成一线，先得 3000 分者获胜。大消除会干扰领先的对手。"),
	Score: locale.T("# points", "# 分"),
}
