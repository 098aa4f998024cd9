package simtest

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"gamebox/internal/sim"
)

// The deepest rewind, in ticks.
const rewindTicks = 8

// match is one playing of a setup, against which others are compared.
type match struct {
	game    *sim.Game
	setup   sim.Setup
	players players

	start  sim.State // a clone from before the first tick
	ticks  []tick
	result sim.Result
}

type tick struct {
	inputs []sim.Input
	events sim.Events
	hash   uint64 // after it
}

func record(game *sim.Game, setup sim.Setup, players players) (*match, error) {
	state, err := game.Start(setup)
	if err != nil {
		return nil, err
	}
	m, first := &match{game: game, setup: setup, players: players, start: state.Clone()}, state.Hash()
	seats := make([]sim.Bot, setup.Seats)
	for seat := range seats {
		seats[seat] = players.seat(game, seat, setup.Seed)
	}
	hash := first
	for n := 0; n < matchTicks && !state.Over(); n++ {
		var t tick
		for _, bot := range seats {
			t.inputs = append(t.inputs, bot.Input(state))
		}
		if state.Hash() != hash {
			return nil, fmt.Errorf("tick %d: a bot changed the state", n)
		}
		state.Step(t.inputs, &t.events)
		if t.hash = state.Hash(); t.hash == hash || state.Tick() != n+1 {
			return nil, fmt.Errorf("tick %d: Step must advance Tick by one, and so change the hash", n)
		}
		m.ticks, hash = append(m.ticks, t), t.hash
	}
	if m.start.Hash() != first {
		return nil, errors.New("a clone changed with its original")
	}
	m.result = state.Result()
	return m, checkEnd(state, setup.Seats)
}

func checkEnd(state sim.State, seats int) error {
	result := state.Result()
	if len(result) != seats {
		return fmt.Errorf("the result has %d seats, not %d", len(result), seats)
	}
	for _, standing := range result {
		if (standing.Place > 0) != state.Over() {
			return fmt.Errorf("a seat has place %d when Over is %v", standing.Place, state.Over())
		}
	}
	if state.Over() {
		var events sim.Events
		hash := state.Hash()
		if state.Step(make([]sim.Input, seats), &events); state.Hash() != hash || len(events) > 0 {
			return errors.New("the match went on after it was over")
		}
	}
	return nil
}

// checkRepeat plays the setup afresh.
func (m *match) checkRepeat() error {
	again, err := record(m.game, m.setup, m.players)
	if err != nil {
		return err
	}
	for n := range min(len(m.ticks), len(again.ticks)) {
		a, b := m.ticks[n], again.ticks[n]
		if !slices.Equal(a.inputs, b.inputs) {
			return fmt.Errorf("tick %d: the same states gave a bot different inputs", n)
		}
		if a.hash != b.hash || !slices.Equal(a.events, b.events) {
			return fmt.Errorf("tick %d: the same inputs gave a different hash or different events", n)
		}
	}
	if !slices.Equal(m.result, again.result) {
		return errors.New("the same inputs gave a different result")
	}
	return nil
}

// checkRewind does on every tick what a client does after a wrong prediction: it
// plays other inputs, with nobody listening, then goes back and plays the true ones.
func (m *match) checkRewind() error {
	state := m.start.Clone()
	var saved [rewindTicks]sim.State
	for i := range saved {
		saved[i] = state.Clone()
	}
	var events sim.Events
	for now := range m.ticks {
		saved[now%rewindTicks].CopyFrom(state)
		state.Step(m.ticks[now/2].inputs, nil)
		from := now - now/3%rewindTicks
		state.CopyFrom(saved[from%rewindTicks])
		for n := from; n <= now; n++ {
			events = events[:0]
			state.Step(m.ticks[n].inputs, &events)
			if state.Hash() != m.ticks[n].hash || !slices.Equal(events, m.ticks[n].events) {
				return fmt.Errorf("tick %d: a rewind to tick %d gave a different hash or different events", n, from)
			}
		}
	}
	// Listening must make no difference.
	state.CopyFrom(m.start)
	for n, t := range m.ticks {
		if state.Step(t.inputs, nil); state.Hash() != t.hash {
			return fmt.Errorf("tick %d: a rewind to the start, with no events kept, gave a different hash", n)
		}
	}
	return nil
}

// checkAllocations counts over the whole match, after playing it once to warm up.
func (m *match) checkAllocations() error {
	state, saved := m.start.Clone(), m.start.Clone()
	var events sim.Events
	play := func() {
		state.CopyFrom(m.start)
		for _, t := range m.ticks {
			events = events[:0]
			state.Step(t.inputs, &events)
			saved.CopyFrom(state)
			saved.Hash()
		}
	}
	// The count is of the whole process, so the runtime's own work can spoil one try.
	var count float64
	for range 3 {
		if count = testing.AllocsPerRun(1, play); count == 0 {
			return nil
		}
	}
	return fmt.Errorf("%v allocations in %d ticks of Step, CopyFrom and Hash", count, len(m.ticks))
}
