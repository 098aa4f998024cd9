package main

import (
	"context"
	"fmt"
	"math"

	"gamebox/internal/games"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

const (
	botMatches, botTicks = 5, 3 * 60 * sim.TicksPerSecond

	firstLightRooms = 1600
)

// measureGames fills the server with light clients that are as busy as each game's hard bots.
func measureGames(ctx context.Context) error {
	for _, game := range games.All {
		rate, err := botRate(game)
		if err != nil {
			return fmt.Errorf("%s: %w", game.ID, err)
		}
		light := load{game.ID, min(int(math.Ceil(rate)), fullRate)}
		_, holds, err := contender{name: game.ID, run: light.run, firstRooms: firstLightRooms}.measure(ctx)
		if err != nil {
			return fmt.Errorf("%s: %w", game.ID, err)
		}
		fmt.Printf("%-9s a bot gives %.1f inputs a second; at %d it holds %d rooms\n",
			game.ID, rate, light.changes, holds)
	}
	return nil
}

// botRate is how many times a second each of two hard bots changes its input.
func botRate(game *sim.Game) (float64, error) {
	mode, _ := game.ModeForTwo()
	changes, ticks := 0, 0
	for seed := range uint64(botMatches) {
		setup, err := game.Setup(sim.Options{Mode: mode.ID, Seats: 2, Seed: seed})
		if err != nil {
			return 0, err
		}
		match, err := replay.Record(game, setup)
		if err != nil {
			return 0, err
		}
		first, second := game.NewBot(sim.Hard, 0, seed), game.NewBot(sim.Hard, 1, seed)
		for !match.Done() && match.Log().Ticks < botTicks {
			match.Step([]sim.Input{first.Input(match.State), second.Input(match.State)}, nil)
		}
		changes, ticks = changes+len(match.Log().Changes), ticks+match.Log().Ticks
	}
	return float64(changes) * sim.TicksPerSecond / float64(2*ticks), nil
}
