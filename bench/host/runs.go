package main

import (
	"errors"
	"slices"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// soloGames rank runs of their main mode.
var soloGames = slices.DeleteFunc(slices.Clone(games.All), func(game *sim.Game) bool { return game.Modes[0].Rivals() })

// playRun has a bot play a ticket in a person's name, and give up after some ticks.
func playRun(game *sim.Game, ticket api.Ticket, ticks int) (api.File, error) {
	setup, err := game.Setup(sim.Options{
		Mode: ticket.Mode, Difficulty: sim.Normal, Stage: ticket.Stage, Seed: ticket.Seed,
	})
	if err != nil {
		return nil, err
	}
	recorder, err := replay.Record(game, setup)
	if err != nil {
		return nil, err
	}
	recorder.SetTicket(ticket.Ticket)
	recorder.Hand(0, replay.Human, "")
	for bot := game.NewBot(sim.Normal, 0, ticket.Seed); !recorder.Done(); {
		input := sim.Input{Command: sim.Command{Kind: sim.Forfeit}}
		if recorder.State.Tick() < ticks {
			input = bot.Input(recorder.State)
		}
		recorder.Step([]sim.Input{input}, nil)
	}
	return recorder.Replay().Encode(), nil
}

// upload waits if the run has outlasted its ticket's age. A short run may well score nothing, or be like another.
func (v *visitor) upload(run api.File) error {
	err := try(v, api.SendRun, run)
	for deadline := time.Now().Add(patience); errors.Is(err, api.ErrHastyRun) && time.Now().Before(deadline); {
		time.Sleep(3 * time.Second)
		err = try(v, api.SendRun, run)
	}
	if errors.Is(err, api.ErrNoScore) || errors.Is(err, api.ErrCopiedRun) {
		return nil
	}
	return err
}
