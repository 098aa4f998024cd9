package bot

import (
	"testing"

	"gamebox/internal/games/tank"
	"gamebox/internal/sim"
)

// A stage that lasts this long is a stalemate.
const stalemateTicks = 10 * 60 * sim.TicksPerSecond

var game = tank.NewGame(New)

// match is a game under way, with a bot in each seat that is not idle.
type match struct {
	*tank.State
	t      testing.TB
	seed   uint64
	bots   []sim.Bot
	inputs []sim.Input
	events sim.Events

	counts  [256]int // of each kind of event
	changes int      // of the first seat's input
}

// start seats a bot of each level given. Any further seats are idle.
func start(t testing.TB, options sim.Options, levels ...sim.Difficulty) *match {
	t.Helper()
	options.Seats = max(options.Seats, len(levels))
	setup, err := game.Setup(options)
	if err != nil {
		t.Fatal(err)
	}
	state, err := game.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	m := &match{State: state.(*tank.State), t: t, seed: options.Seed, inputs: make([]sim.Input, setup.Seats)}
	for seat, level := range levels {
		m.bots = append(m.bots, New(level, seat, options.Seed))
	}
	return m
}

// step plays a tick, and checks what must hold in every match.
func (m *match) step() {
	for seat, bot := range m.bots {
		input := bot.Input(m.State)
		if input != (sim.Input{}) && m.Phase != tank.Battle && m.Phase != tank.Winning {
			m.t.Fatalf("%s, seed %d: seat %d gave input in phase %d", m.name(), m.seed, seat, m.Phase)
		}
		if seat == 0 && input != m.inputs[0] {
			m.changes++
		}
		m.inputs[seat] = input
	}
	m.events = m.events[:0]
	m.Step(m.inputs, &m.events)
	for _, event := range m.events {
		m.counts[event.Kind]++
		if event.Kind == tank.BaseDestroyed && event.Source < tank.FirstEnemy && m.TeamOf(event.Source) == event.Value {
			m.t.Errorf("%s, seed %d: seat %d shot its own base on tick %d", m.name(), m.seed, event.Source, event.Tick)
		}
	}
}

func (m *match) name() string { return m.Stage().Title[0] }

func (m *match) decided() bool { return m.Phase > tank.Winning }

func (m *match) run(ticks int) {
	for ; ticks > 0 && !m.decided(); ticks-- {
		m.step()
	}
}

// win plays the stage out, and reports whether it was won.
func (m *match) win() bool {
	if m.run(stalemateTicks); !m.decided() {
		m.t.Errorf("%s, seed %d: no end after ten minutes", m.name(), m.seed)
	}
	return m.decided() && !m.Lost
}

// record sums up many matches.
type record struct{ runs, wins, ticks, changes, items, loot, stuns int }

func (r record) percent() int { return 100 * r.wins / r.runs }

// add plays a stage out, and counts it.
func (r *record) add(m *match) {
	if m.win() {
		r.wins++
	}
	r.runs++
	r.ticks += m.Tick()
	r.changes += m.changes
	r.items += m.counts[tank.ItemTaken]
	r.stuns += m.counts[tank.Stunned]
	for kind := tank.EnemiesArmoured; kind <= tank.EnemyTookBoat; kind++ {
		r.loot += m.counts[kind]
	}
}

// playAll plays each stage once for each of some rounds, every run with a seed of its own.
func playAll(t testing.TB, all []sim.Level, rounds int, options sim.Options, levels ...sim.Difficulty) (r record) {
	t.Helper()
	for range rounds {
		for i := range all {
			options.Levels = all[i : i+1]
			options.Seed++
			r.add(start(t, options, levels...))
		}
	}
	return r
}
