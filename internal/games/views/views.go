// Package views lists the cabinets of the home screen, in order.
package views

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/games"
	artilleryview "gamebox/internal/games/artillery/view"
	dodgeview "gamebox/internal/games/dodge/view"
	sokobanview "gamebox/internal/games/sokoban/view"
	tankview "gamebox/internal/games/tank/view"
	thunderview "gamebox/internal/games/thunder/view"
	"gamebox/internal/locale"
)

// Cabinets returns one for each game of the box, present or to come.
func Cabinets() []cabinet.Cabinet {
	return []cabinet.Cabinet{
		tankview.Cabinet(games.Tank),
		thunderview.Cabinet(games.Thunder),
		dodgeview.Cabinet(games.Dodge),
		artilleryview.Cabinet(games.Artillery),
		sokobanview.Cabinet(games.Sokoban),
		{Title: locale.T("Match Three", "对对碰")},
	}
}
