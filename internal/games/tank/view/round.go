package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/games/tank"
	"gamebox/internal/locale"
)

var partyRound = cabinet.Round{
	Goal: locale.T(
		"Every tank for itself! Destroy enemies and grab items before your rivals do. The most points win.",
		"各自为战！抢在对手之前消灭敌人、拾取道具，得分最高者获胜。"),
	Score:  locale.T("# points", "# 分"),
	Absent: []locale.Text{itemNames[tank.Grenade]},
	Timed:  true,
}
