package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/locale"
)

var partyRound = cabinet.Round{
	Goal: locale.T(
		"Everybody flies the same sky, with one ship. Chain your kills: the highest score wins.",
		"同样的敌人，每人一架战机。保持连击，得分最高者获胜。"),
	Score: locale.T("# points", "# 分"),
	Timed: true,
}
