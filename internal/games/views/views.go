// Package views lists the cabinets of the home screen, in order.
package views

import (
	"gamebox/internal/cabinet"
	cupview "gamebox/internal/cup/view"
	"gamebox/internal/games"
	artilleryview "gamebox/internal/games/artillery/view"
	dodgeview "gamebox/internal/games/dodge/view"
	match3view "gamebox/internal/games/match3/view"
	sokobanview "gamebox/internal/games/sokoban/view"
	tankview "gamebox/internal/games/tank/view"
	thunderview "gamebox/internal/games/thunder/view"
)

// Cabinets returns one for each game of the box.
func Cabinets() []cabinet.Cabinet {
	return []cabinet.Cabinet{
		tankview.Cabinet(games.Tank),
		thunderview.Cabinet(games.Thunder),
		dodgeview.Cabinet(games.Dodge),
		artilleryview.Cabinet(games.Artillery),
		sokobanview.Cabinet(games.Sokoban),
		match3view.Cabinet(games.Match3),
	}
}

// Playable returns those and the party cup's: one for whatever a replay can hold.
func Playable() []cabinet.Cabinet { return append(Cabinets(), cupview.Cabinet(Cabinets())) }
