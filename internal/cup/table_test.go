package cup_test

import (
	"testing"

	"gamebox/internal/cup"
	"gamebox/internal/sim"
	"gamebox/internal/sim/simtest"
)

// table is a cup being played in a test.
type table struct {
	*cup.State
	t      testing.TB
	game   *sim.Game
	bots   []sim.Bot
	events sim.Events
}

func begin(t testing.TB, game *sim.Game, options sim.Options) *table {
	t.Helper()
	return &table{State: simtest.Start[*cup.State](t, game, options), t: t, game: game}
}

func (m *table) withBots(skill sim.Difficulty) *table {
	for seat := range m.Seats {
		m.bots = append(m.bots, m.game.NewBot(skill, seat, m.Round().Setup.Seed))
	}
	return m
}

// command plays a tick in which the first seats give commands, and any bots play the rest.
func (m *table) command(kinds ...sim.CommandKind) {
	var inputs [sim.MaxSeats]sim.Input
	for seat, bot := range m.bots {
		inputs[seat] = bot.Input(m.State)
	}
	for seat, kind := range kinds {
		inputs[seat] = sim.Input{Command: sim.Command{Kind: kind}}
	}
	m.Step(inputs[:m.Seats], &m.events)
}

func (m *table) wait(ticks int) {
	for range ticks {
		m.command()
	}
}

// until plays on to a phase, and returns how many ticks that took.
func (m *table) until(phase cup.Phase) (ticks int) {
	m.t.Helper()
	for ; m.Phase != phase; ticks++ {
		if m.Over() {
			m.t.Fatalf("the cup ended before phase %d", phase)
		}
		m.command()
	}
	return ticks
}
