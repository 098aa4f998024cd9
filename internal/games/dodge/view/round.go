package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/locale"
)

var partyRound = cabinet.Round{
	Goal: locale.T(
		"One hit and you are out, and you have one missile. Be the last plane flying.",
		"中弹即出局，导弹只有一枚。坚持到最后的人获胜。"),
}
