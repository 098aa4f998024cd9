// Package rankingtest makes ranked runs for tests, without waiting as long as they last.
package rankingtest

import (
	"testing"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/replay"
	"gamebox/internal/server/ranking"
	"gamebox/internal/server/servertest"
	"gamebox/internal/sim"
)

// Ticket is one that a player got a day ago.
func Ticket(t testing.TB, p servertest.Player, course api.Course) api.Ticket {
	t.Helper()
	ticket, err := p.Server.Scores.Ticket(t.Context(), p.ID, course, time.Now().Add(-24*time.Hour))
	if err != nil {
		t.Fatal(err)
	}
	return ticket
}

// Hands give the input for each tick.
type Hands func(sim.State) sim.Input

// Idle does nothing.
func Idle(sim.State) sim.Input { return sim.Input{} }

// Play plays a ticket's run to its end, as a person. Each change is first made to the setup.
func Play(t testing.TB, game *sim.Game, ticket api.Ticket, hands Hands, changes ...func(*sim.Setup)) *replay.Replay {
	t.Helper()
	_, board, err := ranking.FindBoard([]*sim.Game{game}, ticket.Course, api.ErrNotRanked)
	if err != nil {
		t.Fatal(err)
	}
	setup, err := game.Setup(sim.Options{
		Mode: board.Mode, Difficulty: board.Difficulty, Stage: ticket.Stage, Seed: ticket.Seed,
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, change := range changes {
		change(&setup)
	}
	run := Record(t, game, setup, hands)
	run.Ticket = ticket.Ticket
	return run
}

// Record plays a solo match to its end, as a person.
func Record(t testing.TB, game *sim.Game, setup sim.Setup, hands Hands) *replay.Replay {
	t.Helper()
	recorder, err := replay.Record(game, setup)
	if err != nil {
		t.Fatal(err)
	}
	for recorder.Hand(0, replay.Human, ""); !recorder.Done(); {
		recorder.Step([]sim.Input{hands(recorder.State)}, nil)
	}
	return recorder.Replay()
}

// Send plays a run of a game's main mode for a player, and sends it.
func Send(t testing.TB, p servertest.Player, game *sim.Game, hands Hands) api.Ranked {
	t.Helper()
	return servertest.Must(p, api.SendRun, Play(t, game, Ticket(t, p, api.Course{Game: game.ID}), hands).Encode())
}

// Unranked is the first ticks of a match, in which someone who claims a name does nothing.
func Unranked(t testing.TB, game *sim.Game, name string, ticks int) *replay.Replay {
	t.Helper()
	setup, err := game.Setup(sim.Options{Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	recorder, err := replay.Record(game, setup)
	if err != nil {
		t.Fatal(err)
	}
	recorder.Hand(0, replay.Human, name)
	for range ticks {
		recorder.Step(make([]sim.Input, setup.Seats), nil)
	}
	return recorder.Replay()
}
