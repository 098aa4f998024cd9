package view

import (
	"strconv"

	"gamebox/internal/cabinet"
	"gamebox/internal/games/artillery"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

var partyRound = cabinet.Round{
	Goal: locale.T(
		"A few quick shots each. Hold fire for power, and let go. The most damage wins.",
		"每人只有几次快速射击的机会。按住蓄力，松开发射，伤害最高者获胜。"),
	Absent:    []locale.Text{itemNames[artillery.Heal]},
	TurnsLeft: func(state sim.State) int { return state.(*artillery.State).RoundTurnsLeft() },
	Score:     locale.T("# damage", "伤害 #"),
}

func shotsLeft(state sim.State) locale.Text {
	left := strconv.Itoa(state.(*artillery.State).PracticeTurnsLeft())
	return locale.T("Shots left: "+left, "剩余射击："+left)
}
