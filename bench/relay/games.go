package main

import (
	"context"
	"fmt"
	"math"

	"gamebox/internal/games"
)

const (
	// One core has time for the bots of this many rooms, in any game.
	botRooms = 20

	firstLightRooms = 1200
)

// measureGames lets hard bots play each game, and then fills the server with light clients that are as busy.
func measureGames(ctx context.Context) error {
	for _, game := range games.All {
		bots, err := load{game: game.ID}.run(ctx, botRooms, *seconds)
		if err != nil {
			return fmt.Errorf("%s: %w", game.ID, err)
		}
		rate := float64(bots.Inputs) / float64(2*botRooms**seconds)
		light := load{game.ID, min(max(int(math.Ceil(rate)), 1), fullRate)}
		_, holds, err := contender{name: game.ID, run: light.run, firstRooms: firstLightRooms}.measure(ctx)
		if err != nil {
			return fmt.Errorf("%s: %w", game.ID, err)
		}
		fmt.Printf("%-9s a bot gives %.1f inputs a second; at %d it holds %d rooms\n",
			game.ID, rate, light.changes, holds)
	}
	return nil
}
