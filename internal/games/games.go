// Package games is the catalog: the rules and bots of every game in the box. It imports no view.
package games

import (
	"fmt"
	"slices"
	"strings"

	"gamebox/internal/cup"
	"gamebox/internal/games/artillery"
	artillerybot "gamebox/internal/games/artillery/bot"
	"gamebox/internal/games/dodge"
	dodgebot "gamebox/internal/games/dodge/bot"
	"gamebox/internal/games/match3"
	match3bot "gamebox/internal/games/match3/bot"
	"gamebox/internal/games/sokoban"
	sokobanbot "gamebox/internal/games/sokoban/bot"
	"gamebox/internal/games/tank"
	tankbot "gamebox/internal/games/tank/bot"
	"gamebox/internal/games/thunder"
	thunderpilot "gamebox/internal/games/thunder/bot"
	"gamebox/internal/sim"
)

// The games.
var (
	Tank      = tank.NewGame(tankbot.New)
	Thunder   = thunder.NewGame(thunderpilot.New)
	Dodge     = dodge.NewGame(dodgebot.New)
	Artillery = artillery.NewGame(artillerybot.New)
	Sokoban   = sokoban.NewGame(sokobanbot.New)
	Match3    = match3.NewGame(match3bot.New)

	All = []*sim.Game{Tank, Thunder, Dodge, Artillery, Sokoban, Match3}

	// Cup is made of a round from each. Playable is whatever a room or a replay can hold.
	Cup      = cup.NewGame(All)
	Playable = append(slices.Clip(All), Cup)
)

// Find returns the game with an id.
func Find(id string) (*sim.Game, error) {
	var ids []string
	for _, game := range Playable {
		if game.ID == id {
			return game, nil
		}
		ids = append(ids, game.ID)
	}
	return nil, fmt.Errorf("there is no game %q; the box has %s", id, strings.Join(ids, ", "))
}
