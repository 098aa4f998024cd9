package bot

import (
	"testing"

	"gamebox/internal/games/thunder"
	"gamebox/internal/sim"
	"gamebox/internal/sim/simtest"
)

var game = thunder.NewGame(New)

// match is a match played by bots, with a tally of what happened to them.
type match struct {
	*thunder.State
	bots   []sim.Bot // seats beyond them are idle
	inputs []sim.Input

	counts  map[sim.EventKind]int
	changes int // of input
	focused int // ticks
	attacks []attack
}

// attack is how one of a boss's attacks went.
type attack struct {
	name             string
	struck, timedOut bool // a bomb counts as being struck
}

func start(t testing.TB, options sim.Options, skills ...sim.Difficulty) *match {
	t.Helper()
	options.Seats = max(options.Seats, len(skills))
	s := simtest.Start[*thunder.State](t, game, options)
	m := &match{State: s, inputs: make([]sim.Input, s.Seats), counts: map[sim.EventKind]int{}}
	for seat, skill := range skills {
		m.bots = append(m.bots, New(skill, seat, options.Seed))
	}
	return m
}

// run plays some ticks, or to the end.
func (m *match) run(ticks int) *match {
	var events sim.Events
	for ; ticks > 0 && !m.Over(); ticks-- {
		for seat, b := range m.bots {
			if input := b.Input(m.State); input != m.inputs[seat] {
				m.inputs[seat] = input
				m.changes++
			}
		}
		events = events[:0]
		m.Step(m.inputs, &events)
		for _, event := range events {
			m.note(event)
		}
		if m.Ships[0].Focused {
			m.focused++
		}
	}
	return m
}

func (m *match) note(event sim.Event) {
	m.counts[event.Kind]++
	switch last := len(m.attacks) - 1; {
	case event.Kind == thunder.AttackBegan:
		m.attacks = append(m.attacks, attack{name: m.Attack().Name[0], struck: m.Ships[0].SafeTicks > 0})
	case event.Kind == thunder.AttackEnded:
		m.attacks[last].timedOut = event.Value < 0
	case (event.Kind == thunder.ShipStruck || event.Kind == thunder.Bombed) && m.Fight.Step == thunder.Attacking:
		m.attacks[last].struck = true
	}
}

func (m *match) won() bool { return m.run(sim.MaxTicks).Result().Outcome(0) == sim.Won }
